# The wording that all pages share, in Spanish. {} takes a value.

needs_script: Las tablas de esta página necesitan JavaScript.
no_match: Nada coincide con la búsqueda.
sort_by: Ordenar por
more: Mostrar más
shown: "{} de {}"
close: Cerrar
previous: Anterior
next: Siguiente
negative: negativas
neutral: neutras
positive: positivas
decimal_point: ","

# An aspect that is not here is shown under its own name.
aspects:
  general: Otros puntos
  format: Formato
  methodology: Metodología
  originality: Originalidad
  references: Referencias
  relevance: Relevancia
  results: Resultados
  structure: Estructura
  writing: Redacción
  ambience: Ambiente
  cleanliness: Limpieza
  drinks: Bebida
  facilities: Instalaciones
  food: Comida
  location: Ubicación
  noise: Ruido
  parking: Aparcamiento
  pool: Piscina
  price: Precio
  room: Habitación
  service: Servicio
  staff: Personal
  acting: Interpretación
  directing: Dirección
  music: Música
  picture: Imagen
  story: Historia
