# What `rsrules port` needs to know about the language.

# A word that mostly follows one of these is taken for a noun.
articles: [the]

# The example of a rule of leanings, which do not apply to a lone sentence.
two_sentences: "One sentence. Another: {}"
