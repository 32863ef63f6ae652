# What `rsrules port` needs to know about the language.

# A word that mostly follows one of these is taken for a noun.
articles: [el, la, los, las, del, al]
