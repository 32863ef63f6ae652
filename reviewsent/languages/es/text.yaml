tagger: es_core_news_sm

# A full stop after one of these does not end the sentence.
# Those with an accent are listed both ways.
abbreviations: >-
  al pág pag págs pags pp fig figs tab sec secc cap caps ec ecs eq ref refs vol núm num nro art ej
  aprox cf cfr vs ed eds dr dra sr sra srta prof ing lic ud uds vd vds depto dpto univ avda av tel
  ee uu párr parr lín lin rev
# After one of these, a single letter names something, so a full stop after it ends the sentence.
labels: >-
  anexo apéndice apartado sección capítulo figura fig. tabla cuadro gráfico panel ecuación teorema
  parte punto paso fase caso grupo modelo método algoritmo matriz variable eje tipo clase categoría
  opción plan serie zona bloque edificio torre planta vitamina revisor evaluador
# Single letters that are words, so that a full stop after them is a real one.
not_initials: ""

# Words of letters alone that are split; each ending that is split off, with the words that it may
# follow; and how the pieces are spelt.
contractions: pal
split_off: {l: pa}
spellings: {}
spellings_after: {}

# A line that ends in one of these goes on in the next.
unfinished: >-
  a al ante con de del desde e el en entre es está hacia hasta la las lo los muy ni no o para pero
  por que se según sin sobre son su sus tan u un una unas unos y

stop_words: >-
  a al algo algunas algunos ante antes aquel aquella aquí así cada como con contra cual cuales
  cuando de del desde donde durante e el él ella ellas ellos en entre era eran es esa esas ese eso
  esos esta está estaba están estar estas este esto estos fue fueron ha había han hasta hay he la las
  le les lo los más me mi mis mucho muchos muy nada ni no nos nosotros nuestra nuestro o os otra
  otras otro otros para pero poco por porque que qué quien quienes se sea sean ser será sería si sí
  sido sin sobre somos son soy su sus también tanto te tenía tener tengo tiene tienen todo todos tu
  tus u un una unas uno unos y ya yo
