# The Spanish words of es_quoting.rules. Model-written.

# Others put forward what may not be so.
claiming:
  words: [afirma, afirman, sostiene, sostienen, asegura, aseguran, argumenta, argumentan, alega,
    alegan, pretende, pretenden, dice, dicen]

# Words that set one thing against another.
contrast:
  words: [pero, sino, sin embargo, no obstante, aunque, si bien, a pesar, pese, mientras que,
    en cambio, aun así]

# Words that hold something back from the praise beside them.
reservation:
  words: [solo, solamente, únicamente, salvo, excepto, en lugar de, en vez de, lamentablemente,
    todavía, aún, demasiado, poco, falta, faltan]

# Words that deny.
negator:
  words: ["no", nunca, tampoco, ni, nada, ningún, ninguna, apenas]

# Words for what is not yet so.
supposing:
  words: [si, quizá, quizás, tal vez, ojalá, por favor, hubiera, hubiese, debe, deben, debiera,
    debieran, hay que]

# Verbs whose conditional makes a wish: "sería útil", "mejoraría mucho".
wished:
  verbs: [ser, estar, haber, poder, deber, quedar, dejar, resultar, mejorar, ganar, ayudar,
    permitir, hacer, dar, tener, gustar, aportar, enriquecer, facilitar, fortalecer]

# To ask for something.
requesting:
  verbs: [sugerir, recomendar, necesitar, requerir, esperar, convenir]

# Said of what ought to be done.
advisable:
  words: [importante, necesario, conveniente, recomendable, deseable, mejor, bueno, útil,
    fundamental]

# Words that open a further step of an argument.
continuing:
  words: [por ejemplo, de hecho, de nuevo, es decir, o sea, por tanto, por lo tanto, entonces, aquí,
    véase, ver]

# What a reviewer may have against a paper.
complaint:
  nouns: [queja, objeción, crítica, reparo, observación, comentario, sugerencia, pregunta]
