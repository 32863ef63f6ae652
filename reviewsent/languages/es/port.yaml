# What `rsrules port` needs to know about the language.

# A word that mostly follows one of these is taken for a noun.
articles: [el, la, los, las, del, al]

# For the examples of the rules that leave short texts alone.
three_sentences: Una frase. Otra frase. Y una más
