# What `rsrules import` looks for in resources of this language.

# The heading of the column of words in a SentiWordNet table.
word_columns: [word_sp, word_es, palabra]

# Words that stand for a value in a two-column list.
labels:
  1: [positivo, positiva]
  0: [neutro, neutra]
  -1: [negativo, negativa]
