# Words that the rules of es_core.rules look for: measures, headings, marks and the like.
# Model-written.

# --- Measures: "consumo bajo" is praise and "resolución baja" is blame ---

# What a thing should have much of.
more_is_better:
  nouns: [calidad, rendimiento, autonomía, potencia, resolución, capacidad, duración de la batería,
    definición, maletero, memoria, visibilidad]
  words: [la calidad de, la calidad del, cobertura, prestaciones]

# What it should have little of.
less_is_better:
  nouns: [precio, consumo, coste, costo, gasto, peso, tarifa, factura, volumen de la música]

# Much.
high_word:
  adjectives: [alto, elevado, disparado]
  words: [enorme, enormes]

# Little.
low_word:
  adjectives: [bajo, bajito, reducido, ajustado, contenido]
  words: [mínimo, mínima]

# These announce the writer's last word.
summing_up_word:
  words: [en resumen, en definitiva, en conclusión, en suma, en síntesis, en conjunto, en general,
    en líneas generales, en pocas palabras, resumiendo, concluyendo, para resumir, para concluir,
    para terminar, para acabar, para finalizar, conclusión, a fin de cuentas, en resumidas cuentas]

# --- Headings of a booking site's columns, whose export may name them in English ---

# Over what was liked.
likes_heading:
  words: [lo mejor, lo bueno, lo positivo, pros, ventajas]

# Over what was disliked.
dislikes_heading:
  words: [lo peor, lo malo, lo negativo, contras, inconvenientes, cons]

# The stars of a mark that is drawn. One alone is no opinion.
full_star:
  words:
    0: ["★", "⭐"]

# The stars that are withheld.
empty_star:
  words:
    0: ["☆"]

# To put a fault right.
remedy:
  verbs:
    1: [arreglar, corregir, reparar, resolver, solucionar, solventar, subsanar]

# These ask for something.
plea:
  words: [el favor de, les pedimos, les pido, por favor, porfa, porfavor, rogamos, rogaría, ruego]

# What a customer tells the staff to do.
staff_command:
  words: [arreglen, contraten, inviertan, limpien, mejoren, poned, pongan, renueven, traten]

# These look back on how things were.
bygone_time:
  words: [antes, antiguamente, hace años, hace tiempo, en su día, en sus inicios, al principio,
    el año pasado]

# Verbs of liking and advice, which are about their object.
pointing_opinion:
  verbs: [recomendar, aconsejar, disfrutar, encantar, gustar]

# To name the only fault praises the whole, and blames the thing that is named.
sole_fault:
  is: overall_remark
  words: [el único pero, la única pega, lo único malo, lo único negativo, por poner alguna pega,
    por poner un pero, por poner una pega, por sacarle algún defecto, única desventaja, única pega,
    única queja, único defecto, único fallo, único inconveniente, único problema,
    único punto negativo]

# Thanks, and the promise to return, are about the whole.
overall_remark:
  words: [gracias, muchas gracias, mil gracias, repetiré, repetiremos, repetiría, nunca más]

# --- Classes that the phrases of the other lexicons name ---

# What a customer does with a thing: "hay que <customer_act>".
customer_act:
  verbs: [alojarse, comprar, conocer, elegir, escuchar, leer, probar, reservar, ver, visitar]

# To be a customer again.
coming_back:
  verbs: [regresar, repetir, volver]

# To get to the end of a book or a film.
finishing:
  verbs: [acabar, terminar]

# What is bought.
goods:
  is: topic_noun
  nouns: [álbum, aparato, canción, coche, disco, lavadora, libro, máquina, modelo, móvil, novela,
    ordenador, película, portátil, teléfono]

# What a thing should do little of.
costly_verb:
  verbs: [abultar, consumir, gastar, ocupar, tardar, vibrar]
  words: [chupa, pesa, pesaba, pesan, traga]

# What it should do much of.
lasting_verb:
  verbs: [aguantar, cundir, durar]

# Much, said of a verb.
a_lot:
  words: [bastante, muchísimo, mucho, un montón, una barbaridad, una eternidad]

# Little, said of a verb.
hardly:
  words: [poca, poco, poquísimo]

# Where a broken thing is taken.
repair_shop:
  words:
    -1: [a arreglar, a reparar, al mecánico, al sat, al taller, al técnico, en el taller,
      por el taller]

# What a gripping story keeps one in.
seat:
  words: [a la butaca, a la pantalla, a sus páginas, al asiento, al sillón]
