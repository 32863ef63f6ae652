# What `rsrules port` needs to know about the language.

# A word that mostly follows one of these is taken for a noun.
articles: [the]

# For the examples of the rules that leave short texts alone.
three_sentences: One sentence. A second. And a third
