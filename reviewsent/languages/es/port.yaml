# What `rsrules port` needs to know about the language.

# A word that mostly follows one of these is taken for a noun.
articles: [el, la, los, las, del, al]

# The example of a rule of leanings, which do not apply to a lone sentence.
two_sentences: "Una frase. Y otra: {}"
