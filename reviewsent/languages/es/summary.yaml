# The wording of the summary of customers' reviews, in Spanish. {} takes a value.

# Which end of a thing's name says what it is: "cama de matrimonio" is a bed.
head: first
# What an opinion may be about, but tells a reader nothing.
no_topics: [todo, todos, esto, eso, cosa, cosas, verdad, resto, vez]

title: Lo que dicen los clientes
all: Todos
unnamed: (sin indicar)
quarter: T{} {}
scored_with: Los textos se puntuaron con {}.
of: "{} de {}"
between: entre {} y {}
rated: nota {}
review: reseña {}
worse: peor
better: mejor
"yes": sí
none_found: No se encontró nada.
times: "{} frente a {}"
too_few: pocas reseñas
newest_quotes: Las {} más recientes de {} reseñas.
no_quotes: No hay nada que citar.
positive_share: Porcentaje de reseñas positivas
complaint_shares: Porcentaje de reseñas que se quejan de cada aspecto
chart: "{}: de {} a {}. Las cifras están en la tabla siguiente."

counts:
  reviews: reseñas
  positive: positivas
  rating: de nota media, en la escala {}
  no_opinion: sin opinión

findings:
  positive: Reseñas positivas
  complaints: ["Menos quejas: {}", "Más quejas: {}"]
  praise: ["Menos elogios: {}", "Más elogios: {}"]

notes:
  no_rule_file: "Sin puntuar, por estar en un idioma sin reglas: {}."
  no_text: "Sin puntuar, por no tener texto: {}."
  no_date: "Fuera de los periodos, por no tener fecha: {}."
  repeated: "Copias de otra reseña, que hacen parecer más seguras las diferencias: {}."
  no_aspects: Estas reglas no tienen aspectos. Las de un sector, como --rules hotels, los añaden.
  small_groups: Solo se abren los {} grupos mayores. El libro de Excel tiene las cifras de todos.

sections:
  changes: Qué ha cambiado
  differences: Quién se aparta del resto
  complaints: Quejas
  praise: Elogios
  aspects: Aspectos
  groups: Grupos
  periods: Evolución
  disagreements: Nota frente a texto
  method: Cómo leer esta página

about:
  changes: Solo los cambios que el azar no explica.
  no_changes: >-
    Ningún cambio va más allá del azar. Con pocas reseñas, un cambio real puede no verse.
  differences: Solo las diferencias que el azar no explica.
  no_differences: >-
    Ninguna diferencia va más allá del azar. Con pocas reseñas, una diferencia real puede no verse.
  complaints: Abra un tema para leer sus citas. Una flecha marca un cambio que el azar no explica.
  praise: Abra un tema para leer sus citas. Una flecha marca un cambio que el azar no explica.
  aspects: >-
    Un aspecto reúne varios temas. Su saldo va de −100, si todos los que lo juzgan se quejan, a
    +100, si todos lo elogian.
  balances: >-
    Bajo cada aspecto están su saldo y cuántas reseñas lo elogian (+) y se quejan de él (−). Un
    saldo solo lleva color si hay reseñas suficientes para estar seguros de su signo.
  disagreements: >-
    En {} reseñas la nota y el texto apuntan en sentidos opuestos: la nota puede ser un descuido, o
    las reglas pueden haber leído mal el texto. Primero van los casos más claros.

method:
  - >-
    Una reseña es positiva o negativa por la puntuación de su texto, no por su nota. Si las reglas
    no encuentran en ella ninguna opinión, no es ni lo uno ni lo otro, y queda fuera del porcentaje
    de reseñas positivas.
  - >-
    Una reseña cuenta una vez para cada tema o aspecto: como queja si lo que opina de él es negativo
    en conjunto, y como elogio si es positivo. Un tema que solo tiene nombre en un idioma se cuenta
    sobre las reseñas de ese idioma.
  - >-
    La línea o banda que rodea una cifra es su intervalo del 95 %: el margen en el que probablemente
    está la cifra de todos los clientes que escriben reseñas. Con pocas reseñas es ancho.
  - >-
    Se compara cada periodo con el anterior, la segunda mitad de los periodos con la primera y cada
    grupo con el resto, si ambos lados tienen al menos {} reseñas. Entre tantas comparaciones siempre
    hay alguna llamativa, así que la prueba tiene en cuenta cuántas son: si nada hubiera cambiado,
    menos de uno de cada veinte resúmenes señalaría un cambio, y lo mismo vale para las diferencias.
  - >-
    Las reglas pasan por alto algunas opiniones y leen mal otras, y los intervalos no lo recogen. Lea
    las citas antes de actuar. Un cambio también puede deberse a la temporada o a otro tipo de cliente.

sheets:
  totals: Totales
  aspects: Aspectos
  complaints: Quejas
  praise: Elogios
  periods: Periodos
  aspects_by_period: Aspectos por periodo
  changes: Cambios
  differences: Diferencias
  disagreements: Nota frente a texto
  quotes: Citas
  notes: Notas

columns:
  period: Periodo
  reviews: Reseñas
  positive: Positivas
  negative: Negativas
  no_opinion: Sin opinión
  no_rule_file: Sin reglas
  no_text: Sin texto
  positive_share: "% positivas"
  low: Desde (95 %)
  high: Hasta (95 %)
  mean_rating: Nota media
  aspect: Aspecto
  topic: Tema
  complaints: Quejas
  praise: Elogios
  balance: Saldo
  balance_low: Desde (95 %)
  balance_high: Hasta (95 %)
  of: De un total de
  share: Porcentaje
  before: Periodo anterior
  before_of: Total del periodo anterior
  latest: Último periodo
  latest_of: Total del último periodo
  changed: Más allá del azar
  said: Lo que se dice
  later: Cuándo
  earlier: Frente a
  measure: Qué
  direction: Sentido
  against: Comparado con
  against_of: Total comparado
  against_share: Porcentaje comparado
  p_value: Valor p
  was: Antes
  now: Después
  own: Aquí
  rest: El resto
  id: Reseña
  rating: Nota
  score: Puntuación
  opinion: Opinión
  text: Texto
