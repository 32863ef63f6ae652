# The words by which es_grammar.rules tells what an opinion is about. Model-written.

# The nouns that opinions are often about. A genre's classes join with `is: topic_noun`.
topic_noun:

# What stands before a noun.
determiner:
  words: [el, la, los, las, un, una, unos, unas, al, del, mi, mis, tu, tus, su, sus, nuestro,
    nuestra, nuestros, nuestras, este, estos, estas, ese, esa, esos, esas, cada]

# Words that are never a noun.
grammar_word:
  words: [a, con, de, desde, en, entre, hacia, hasta, para, por, según, sobre, tras, y, e, o, u,
    que, cual, cuales, como, cuando, donde, pero, aunque, porque, si, más, ya, también, me, te, se,
    nos, os, le, les, lo, yo, ella, ellos, todo, toda, todos, todas, otro, otra, otros, otras, mismo,
    misma, he, ha, han, hemos, hay, había, ser, estar, tiene, tienen, tenía, muy, aquí, allí]
