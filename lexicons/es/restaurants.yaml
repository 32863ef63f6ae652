# Restaurants: the place and its room. Food, staff and prices are in hospitality.yaml. Model-written.

# The restaurant as a whole.
venue_term:
  is: topic_noun
  nouns: [asador, bar, cafetería, chiringuito, establecimiento, lugar, marisquería, mesón, pizzería,
    restaurante, restaurant, restaurate, sitio, taberna, tasca, cervecería, arrocería, sidrería,
    experiencia]

# The room, and how it feels.
ambience_term:
  is: topic_noun
  nouns: [aseo, ambiente, ambientación, atmósfera, baño, barra, climatización, comedor, cubertería,
    decoración, espacio, iluminación, instalación, jardín, lavabo, local, luz, mantel, mesa,
    mobiliario, música, patio, sala, salón, silla, terraza, vajilla, actuación, aire acondicionado,
    cubierto, decorado, espectáculo, intimidad, mantelería, servilleta, show, ventanal]

# Where it stands.
location_term:
  is: topic_noun
  nouns: [aparcamiento, emplazamiento, enclave, entorno, localización, parking, situación,
    ubicación]
  words: [vistas]

# Opinion words that are about where it stands.
nearness:
  adjectives: [céntrico]

# The wait for a table or a dish.
wait_term:
  is: topic_noun
  nouns: [tiempo de espera]

# What a diner says of a meal.
diner_praise:
  adjectives:
    1: [romántico]
  verbs:
    2: [comer de maravilla]

# The occasion, which is no one thing.
empty_noun:
  nouns: [velada, opción, elección, estancia, sorpresa, reserva, celebración]

# Words that tell what a dish is like, and are no opinion of it.
menu_word:
  adjectives:
    0: [meloso, típico, ecológico]

# Words that name a set menu: "menú de temporada".
menu_kind:
  is: kind_word
  words: [de fin de semana, de grupo, de grupos, de mediodía, de noche, de temporada, desgustación,
    para niños]
