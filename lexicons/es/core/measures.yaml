# The words that the rules of es_core.rules refer to. Model-written.

# --- Measures: "consumo bajo" is praise and "resolución baja" is blame ---

more_is_better:
  words: [calidad, la calidad de, la calidad del, rendimiento, autonomía, potencia, resolución,
    capacidad, duración de la batería, cobertura, prestaciones, definición, maletero]

less_is_better:
  words: [precio, precios, consumo, consumos, coste, costes, costo, gasto, peso, tarifa, tarifas]

high_word:
  words: [alto, alta, altos, altas, altísimo, altísima, altísimos, elevado, elevada, elevados,
    elevadas, elevadísimo, enorme, enormes, disparado]

low_word:
  words: [bajo, baja, bajos, bajas, bajísimo, bajísima, bajísimos, bajito, bajita, reducido,
    reducida, reducidos, reducidas, mínimo, mínima, ajustado, ajustados]

# These announce the writer's last word.
summing_up_word:
  words: [en resumen, en definitiva, en conclusión, en suma, en síntesis, en conjunto, en general,
    en líneas generales, en pocas palabras, resumiendo, concluyendo, para resumir, para concluir,
    para terminar, para acabar, para finalizar, conclusión, a fin de cuentas, en resumidas cuentas]

# --- Headings of a booking site's columns, whose export may name them in English ---

likes_heading:
  words: [lo mejor, lo bueno, lo positivo, pros, ventajas]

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

# These look back on how things were.
bygone_time:
  words: [antes, antiguamente, hace años, hace tiempo, en su día, en sus inicios, al principio]
