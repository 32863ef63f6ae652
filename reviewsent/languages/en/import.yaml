# What `rsrules import` looks for in resources of this language.

# The heading of the column of words in a SentiWordNet table.
word_columns: [word_en, word, lemma]

# Words that stand for a value in a two-column list.
labels:
  1: [positive, pos, "+"]
  0: [neutral, neu]
  -1: [negative, neg, "-"]
