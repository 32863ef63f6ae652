# Words that carry little opinion themselves but change the opinion of their neighbours.
# The rules of es_grammar.rules refer to these classes by name.

# --- Denial ---

# These deny the words that follow.
negator:
  words: [no, nunca, jamás, tampoco, ni, sin, nada, nadie, ningún, ninguno, ninguna, ningunos,
    ningunas, apenas, ni siquiera, en absoluto, para nada, de ningún modo, de ninguna manera,
    en ningún momento, en ningún caso, en modo alguno, bajo ningún concepto, ni mucho menos,
    difícilmente, a duras penas, lejos de ser, lejos de resultar, dista de, distan de,
    dista mucho de, distan mucho de, dudo que, dudo mucho que, dudo de que, libre de, libres de,
    todo menos, cualquier cosa menos]

# These deny only the word that follows: "poco claro", "escasa calidad".
near_negator:
  adjectives:
    -2: [nulo]
    -1: [escaso, dudoso, supuesto, presunto, pretendido]
  words: [poco, poca, pocos, pocas, menos, escasamente, cero, supuestamente, presuntamente, anti]

# These say that what follows is not there.
lack_word:
  adjectives:
    -1.5: [carente, desprovisto]
    -0.5: [exento]
  nouns:
    -1.5: [carencia, escasez]
  verbs:
    -1.5: [carecer, echar de menos, echar en falta, echar a faltar]
    -1: [faltar]
  words:
    -1.5: [falta de, falto de, faltos de, faltas de, ausencia de, brilla por su falta de]

# Set phrases that hold a negator, "poco" or "menos" and deny nothing.
false_negator:
  words:
    0: [no solo, no solamente, no únicamente, no tan solo, no simplemente, no en vano, sin más,
      sin ir más lejos, sin parar, sin cesar, sin contar, sin olvidar, sin olvidarnos,
      sin mencionar, sin dejar de, por no hablar, por no decir, por no mencionar,
      ni que decir tiene, no digamos, nada más, nada menos, nada más y nada menos, ni más ni menos,
      antes de nada, antes que nada, más que nada, como nunca, más que nunca, como nadie,
      como pocos, como pocas, cómo no, por qué no, o no, si no, poco a poco, hace poco, por poco,
      al poco, poco después, poco antes, a pocos, a poca, a pocas, unos pocos, unas pocas,
      de los pocos, de las pocas, al menos, por lo menos, más o menos, a menos que, menos de,
      cuando menos, cuanto menos, no es para menos, por supuesto, desde luego, hace falta,
      hacen falta, hacía falta, hizo falta, haga falta, sin falta]

# --- Degree ---

# These strengthen the word after them.
intensifier:
  words: [muy, tan, bastante, mucho, mucha, muchos, muchas, muchísimo, muchísima, muchísimos,
    muchísimas, tanto, tanta, tantos, tantas, súper, mega, hiper, ultra, requete, sumamente,
    extremadamente, realmente, verdaderamente, totalmente, completamente, absolutamente,
    enormemente, tremendamente, increíblemente, altamente, profundamente, francamente,
    especialmente, particularmente, extraordinariamente, excepcionalmente, terriblemente,
    inmensamente, infinitamente, plenamente, rotundamente, sencillamente, notablemente,
    sorprendentemente, asombrosamente, rematadamente, soberanamente, definitivamente, de lo más,
    la mar de, del todo, más que, un montón de, numerosos, numerosas, múltiples, innumerables,
    auténtico, auténtica, verdadero, verdadera, absoluto, absoluta, tremendo, tremenda, sin duda,
    sin dudas, sin duda alguna, sin ninguna duda, sin lugar a dudas, sin lugar a duda, no cabe duda,
    no hay duda, sin dudarlo, indudablemente]

# These strengthen the word before them: "me gustó muchísimo", "un desastre total".
late_intensifier:
  words: [mucho, muchísimo, un montón, de verdad, total, totalmente, absoluto, absoluta,
    por completo, a rabiar, a más no poder, al máximo, con creces, encarecidamente, enormemente,
    donde los haya, donde las haya, monumental, descomunal, mayúsculo, mayúscula, con mayúsculas]

# These soften the word next to them.
mitigator:
  words: [algo, un poco, un poquito, un poquitín, un pelín, un tanto, ligeramente, levemente,
    relativamente, medianamente, moderadamente, parcialmente, mínimamente, más bien, en parte,
    a veces, a ratos, en ocasiones, por momentos, quizá, quizás, tal vez, a lo mejor,
    hasta cierto punto, en cierto modo, en cierta medida, algún, alguna, algunos, algunas, cierto,
    cierta, ciertos, ciertas, casi]

# These say how big a fault is, from either side: "un error grave", "un pequeño error".
big_fault_word:
  adjectives:
    -1: [grave, severo, garrafal]
  words: [serio, seria, serios, serias, gran, grande, grandes, enorme, enormes, importante,
    importantes, fundamental, fundamentales, mayor, mayores, constante, constantes, continuos,
    continuas, evidente, evidentes, considerable, considerables]

# These say that a fault is small.
small_fault_word:
  words: [menor, menores, pequeño, pequeña, pequeños, pequeñas, leve, leves, ligero, ligera,
    ligeros, ligeras, mínimo, mínima, mínimos, mínimas, puntual, puntuales, ocasional, ocasionales,
    único, única, sin importancia, subsanable, subsanables]

# These say that there is too much of something.
excess_word:
  words:
    -1: [demasiado, demasiada, demasiados, demasiadas, excesivamente, exageradamente, exceso de,
      en exceso, en demasía]

# --- Links between clauses ---

# What follows these outweighs what came before.
adversative:
  words: [pero, sin embargo, no obstante, aun así, en cambio, por el contrario, por contra]

# What follows these is granted, and set aside.
concessive:
  words: [aunque, si bien, a pesar de, a pesar del, pese a, pese al, aun cuando, aun siendo,
    por más que, por mucho que, salvo, excepto, exceptuando, a excepción de, al margen de]

# Other words that open a new clause.
clause_opener:
  words: [sino, porque, pues, ya que, puesto que, dado que, así que, por lo que, por lo tanto,
    por eso, mientras, mientras que, cuando, donde, además, eso sí]

# --- What is not the case ---

# These speak of what might or should have been.
wish_word:
  words: [serían, estaría, estarían, quedaría, resultaría, podría, podrían, debería, deberían,
    debiera, debieran, debiese, debió, tendría que, tendrían que, habría, habrían, hubiera,
    hubieran, hubiese, hubiesen, hubiéramos, habríamos, ojalá, convendría, quisiera, desearía,
    podía haber, podían haber, pudo haber, pudo ser, pudiera, pudiendo, esperaba, esperábamos,
    esperaría, cabría esperar, se supone, se suponía, en teoría, creía que, pensaba que,
    creíamos que, pensábamos que, pensando que, prometía, sería]

# These say what a thing only tries to be.
attempt_word:
  words: [intenta, intentan, intentando, intento de, pretende, pretenden, pretendía, pretendiendo,
    trata de ser, quiere ser, aspira a, presume de, presumen de, se las da de]

# These bring in what others say.
hearsay_word:
  words: [dicen que, decían que, me dijeron que, nos dijeron que, me habían dicho que,
    me aseguraron que, había oído que, había leído que, lo venden como, la venden como,
    se vende como, se anuncia como, en apariencia, a primera vista, a simple vista]

# --- Small grammatical classes ---

# The pronouns that stand before a verb.
pronoun:
  words: [me, te, se, nos, os, le, les, lo, la, los, las]

# The verbs that link a thing to what is said of it.
copula:
  words: [es, son, era, eran, fue, fueron, está, están, estaba, estaban, estuvo, estuvieron, parece,
    parecen, parecía, pareció, resulta, resultan, resultó, queda, quedan, quedó]
  exact: [está]  # or the same spelling in topics.yaml would take it away

# These answer a question with yes.
assent:
  words: [si, claro, claro que sí, creo que sí, por supuesto, por supuesto que sí, desde luego,
    desde luego que sí, sin duda, sin dudas, sin duda alguna, sin lugar a dudas, absolutamente,
    totalmente, ciertamente, definitivamente, mucho, muchísimo, seguro que sí, sin dudarlo,
    obviamente, rotundamente sí]

# These answer it with no.
dissent:
  words: [de ninguna manera, en absoluto, jamás, ni mucho menos, ninguna, ninguno, no, nunca,
    para nada]

# "Sí" is not the "si" of a condition.
affirmation:
  is: assent
  exact: [sí]

# --- Classes that each genre fills ---

# An opinion that has its own "no", such as "no tiene precio", and is not denied again.
denial_phrase:

# Advice to buy, go or accept.
advice_for:
