tagger: en_core_web_sm

# A full stop after one of these does not end the sentence.
abbreviations: >-
  al fig figs tab sec sect secs eq eqs eqn eqns ref refs vol pp pg ch chap alg algo thm def prop lem
  app approx cf vs resp wrt eg ie viz incl esp dr mr mrs ms prof proc conf rev
# After one of these, a single letter names something, so a full stop after it ends the sentence.
labels: >-
  appendix appendices annex supplement section sec. app. chapter figure fig. table panel equation
  theorem lemma assumption part point step phase case group model method algorithm matrix vector set
  variable axis type class category grade option plan series zone block building tower vitamin reviewer
# Single letters that more often close a sentence, as a symbol, than stand for a name.
not_initials: x y z k n

# Words of letters alone that are split, as those with an apostrophe are.
contractions: >-
  cannot cant dont doesnt didnt isnt arent wasnt werent wont wouldnt couldnt shouldnt hasnt havent
  hadnt aint im ive thats
# Each ending that is split off, with the words that it may follow. With none, it follows any.
split_off:
  "n't": &auxiliaries >-
    ai are ca could dare did do does had has have is may might must need ought sha should was were wo
    would
  nt: *auxiliaries
  not: can
  "'s": ""
  s: that
  "'d": &subjects i you he she it we they this that these those there who what when where why how
  "'ll": *subjects
  "'re": *subjects
  "'m": i
  m: i
  "'ve": >-
    i you we they these those there who what when where why how could might must should would not
    n't 'd 'll
  ve: i
  all: y'
  on: c'm
# How the pieces are spelt.
spellings:
  "n't": not
  nt: not
  ca: can
  wo: will
  sha: shall
  ai: is
  "'d": would
  "'ll": will
  "'m": am
  m: am
  "'re": are
  "'ve": have
  ve: have
# After these words, a piece has the spelling given; after others it stays as it is.
spellings_after:
  "'s": {as: is, after: it that there here what who he she this}

# A line that ends in one of these goes on in the next.
unfinished: >-
  a an and are as at be but by for from in is no nor not of on or than that the their to very was
  were which with

stop_words: >-
  a about above after again against all am an and any are as at be because been before being below
  between both but by can could did do does doing down during each few for from further had has have
  having he her here him his how i if in into is it its just me more most my no nor not now of off on
  once only or other our out over own same she should so some such than that the their them then there
  these they this those through to too under until up very was we were what when where which while who
  whom why will with would you your
