# What `rsrules port` needs to know about the language.

# The grammar's class of the nouns that opinions are about.
topic_class: topic_noun

# The examples of a drafted aspect, and of a word whose sign depends on its topic.
praised: Excelente {topic}.
paired: "{topic} {word}"

# Words that are neither an opinion nor a topic, in any form and wherever they stand.
never:
  months: >-
    enero febrero marzo abril mayo junio julio agosto septiembre setiembre octubre noviembre diciembre
  times: >-
    lunes martes miércoles jueves viernes sábado domingo minuto hora día noche semana mes año vez
    momento rato ocasión
  numbers: primero primer segundo tercero tercer último par mitad euro  # and amounts.yaml
  auxiliaries: haber ser estar poder deber tener hacer querer parecer resultar quedar seguir
  vague nouns: cosa tipo forma manera modo parte resto lado caso verdad general conjunto demás
