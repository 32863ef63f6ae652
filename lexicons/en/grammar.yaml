# English words that change the opinions around them, for en_grammar.rules. Model-written.
# Contractions are spelt out ("is not", "can not") and hyphens are spaces.

# Negators that sound like a complaint even when they deny no opinion word.
denial:
  is: negator
  words: [not, no, never, neither, nor, none, nothing, nowhere, nobody, hardly, barely, scarcely,
    by no means, in no way, no longer, far from, anything but, nowhere near, not at all, not even,
    unable to, yet to]

# Contractions typed with a stray space, as in text that has been through another program.
broken_denial:
  is: denial
  words: [aren 't, can 't, couldn 't, didn 't, doesn 't, don 't, hadn 't, hasn 't, haven 't, isn 't,
    shouldn 't, wasn 't, weren 't, won 't, wouldn 't]

# Other words that deny what follows.
negator:
  words: [without, few of, rarely, seldom, free of, free from, instead of being, rather than being]

# Words that deny only the word or two after them: "less convincing", "few mistakes".
scarcity:
  words: [less, less than, little, few, fewer, least, zero, insufficiently, not so]

# Phrases that hold a negator and deny nothing. Listing them hides the negator from the rules.
false_negator:
  words:
    0: [not only, not just, not merely, not simply, no doubt, without doubt, without a doubt,
      without question, no question that, no wonder, whether or not, or not, if not, no matter,
      not to mention, not least, last but not least, at least, at the very least, more or less,
      no less, no less than, no more than, no fewer than, none the less, nothing short of,
      nothing less than, nothing if not, can not help, could not help, can not deny, no denying,
      a few, the few, first few, last few, quite a few, few shot, zero shot, little by little,
      not an expert, no expert, not a specialist, not an specialist, not familiar,
      not very familiar, not too familiar, not my area, not my field, not in my area, not aware,
      not mistaken, not necessarily, but also, not doubt, not without, not uncommon, not matter,
      yes or no, so far from, no regret, without loss of generality, without having to,
      without the need, without requiring, nothing to add,
      nothing more to add, nothing further to add]

# Words that strengthen the opinion after them.
intensifier:
  words:
    0: [very, really, highly, truly, so, particularly, especially, deeply, strongly, greatly,
      significantly, substantially, considerably, seriously, severely, heavily, much, far, most,
      quite, super, totally, completely, entirely, fully, absolutely, definitely, certainly,
      genuinely, fundamentally, notably, decidedly, markedly, vastly, hugely, largely, overly, many,
      numerous, a lot of, lots of, plenty of, full of, a great deal, a good deal, a great many,
      a good number, way more, consistently, surprisingly, undoubtedly, unquestionably, obviously,
      plainly, such a, such an, downright, frankly, dramatically, drastically]

# Words that strengthen it more still.
extreme_intensifier:
  is: intensifier
  words:
    0: [extremely, incredibly, exceptionally, extraordinarily, remarkably, utterly, terribly,
      awfully, immensely, enormously, tremendously, exceedingly, profoundly, unbelievably, insanely,
      amazingly, wholeheartedly, woefully, grossly, hopelessly, painfully, ridiculously,
      outrageously, supremely]

# Adjectives that make a fault larger, before it or after it.
gravity:
  is: intensifier
  words:
    0: [major, serious, severe, grave, big, bigger, biggest, huge, main, fundamental, critical,
      fatal, glaring, blatant, gross, enormous, massive, countless, frequent]

# Words that weaken the opinion after them.
mitigator:
  words:
    0: [slightly, somewhat, a bit, a little, a little bit, a tad, a touch, fairly, rather, pretty,
      relatively, moderately, mildly, partly, partially, marginally, kind of, sort of, mostly,
      occasionally, sometimes, at times, in places, in part, to some extent, to some degree, almost,
      nearly, some, a couple of, a handful of, somehow]

# Adjectives that make a fault smaller, before it or after it.
smallness:
  is: mitigator
  words:
    0: [minor, small, slight, tiny, occasional, mild, cosmetic, fixable, isolated]

# Words by which the writer stands back from an opinion.
hedge:
  words: [perhaps, maybe, possibly, probably, arguably, apparently, seemingly, presumably,
    potentially, supposedly, allegedly, in principle, at first glance, at first sight, i guess,
    i suppose]
  verbs: [seem, appear]

# What follows these words matters more than what came before.
adversative:
  words: [but, however, yet, nevertheless, nonetheless, that said, that being said,
    having said that, even so, on the other hand]

# These words open a point that the writer grants and then sets aside.
concessive:
  words: [although, though, even though, even if, despite, in spite of, albeit, notwithstanding,
    whilst, admittedly, apart from, aside from, except for, other than, as much as, regardless of]

# Words that open a clause of their own.
subordinator:
  words: [because, since, whereas, while, which, unless, until, so that, therefore, thus, hence,
    whereby, except]

# Words that, after "and", show that a new clause begins.
subject_word:
  words: [the, i, it, we, they, there, this, these, that, its, their, my, he, she, you, is, are,
    was, were, has, have, does, do, would, should, could, can, will]

# Words that open something supposed, not stated.
condition:
  words: [if, whether, unless, provided that, assuming, as long as, in case, suppose, supposing,
    in order to, in order for, only if]

# Words that speak of what might be, or of what the writer would prefer.
wishing:
  words: [would, could have, might have, ideally, hopefully, if only, please, kindly,
    be so kind as to, be so good as to]
  verbs: [wish, hope]

# Words that say what ought to be done.
obligation:
  words: [should, must, ought to, needs, need to, need more, needed, has to be, have to be]

# Verbs that take a fault away.
remedy:
  verbs: [address, fix, resolve, solve, overcome, avoid, alleviate, mitigate, eliminate, remedy,
    prevent, reduce, remove, tackle, circumvent, cure, rectify, dispel, allay, sidestep, bypass,
    combat, counteract, get rid of, sort out, iron out]
  words: [corrected, corrects, cleared up, answered]

# Words that say, after a fault, that it is no more.
put_right:
  words: [gone, disappeared, vanished, corrected, cleared up, dealt with, put right, sorted,
    no longer there, no longer present, no longer apply, no longer applies, no longer exist,
    no longer exists]

# Words that say that something is wanting. The praise beside them names what is missing.
absence:
  verbs:
    -2.5: [lack]
  words:
    0: [in the absence of]
    -1.5: [missing]
    -2: [lacking, absent, absence of, short of, short on, fail to, failed to, failing to,
      failure to, neglects to, neglect to, shortage of, dearth of, paucity of, in need of]
    -2.5: [lack of, devoid of, bereft of]
    -3: [fails to]

# Nouns that are a fault only in some company: "a serious problem", not "a search problem".
trouble:
  nouns:
    0: [problem, error, fault, issue, difficulty, trouble, gap, failure]

# Words after which a "problem" is one that the thing has.
possession:
  words: [has, have, had, contains, contain, contained, found, find, noticed, spotted, there is,
    there are, there were, there was, several, some, any, my, a few, quite a few, a number of,
    another, still]

# Words that point at something already known.
pointer:
  words: [this, these, those]

# Words that say whose something is.
possessive:
  is: pointer
  words: [my, our, your, his, her, its, their]

# Words that answer a question with yes.
assent:
  words: [yes, yeah, yep, absolutely, definitely, certainly, of course, for sure, you bet,
    undoubtedly, without a doubt, no doubt, oh yes, yes indeed, indeed,
    sure, totally]

# Words that answer it with no.
refusal:
  words: [no, nope, none, never, hardly, not at all, no way, by no means, far from it]
