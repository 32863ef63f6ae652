# The English words of en_quoting.rules. Model-written.

# To put forward what may not be so.
claiming:
  verbs: [claim, argue, assert, contend, purport, hypothesize, hypothesise, conjecture]

# What a summary says that a paper does.
presenting:
  verbs: [present, propose, introduce, describe, study, address, tackle, investigate, consider]

# Words that set one thing against another.
contrast:
  words: [but, however, yet, nevertheless, nonetheless, although, though, despite, albeit, while,
    whereas, on the other hand]

# Words that hold something back from the praise beside them.
reservation:
  words: [only, merely, except, instead, rather than, unfortunately, already, still, just, too,
    otherwise, less, minor]

# Words that deny.
negator:
  words: [not, "no", never, neither, nor, none, nothing, hardly, barely]

# Words for what is not yet so.
supposing:
  words: [would, could, should, might, may, must, will, if, whether, unless, maybe, perhaps, please]

# To ask for something.
requesting:
  verbs: [suggest, recommend, encourage, need, require, expect, wish, hope, wonder]

# Said of other people's work.
earlier:
  words: [prior, previous, existing, earlier, recent, other, many, several]

# Words that open a further step of an argument.
continuing:
  words: [for example, for instance, in fact, again, meanwhile, especially, that is, in other words,
    thus, hence, therefore, so, then, here, see, note, another]

# What a reviewer may have against a paper.
complaint:
  nouns: [complaint, concern, objection, criticism, issue, remark, comment, suggestion, question]
