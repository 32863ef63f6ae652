# What the columns and values of a file of reviews are called in Spanish.
# `en/columns.yaml` explains each key.

roles:
  id: [identificador, id revisión, id reseña, código]
  paper: [artículo, id artículo, id del artículo, trabajo, id trabajo, ponencia, envío, manuscrito]
  edition: [edición, congreso, conferencia, evento, revista, convocatoria, año]
  title: [título del artículo, título del trabajo, título del envío, título de la ponencia, título]
  headline: [título de la reseña, título de la revisión, título del comentario,
    título de la opinión, título de la crítica, titular]
  abstract: [resumen del artículo, resumen]
  decision: [decisión, decisión final, dictamen, resultado, aceptado]
  reviewer: [revisor, revisora, revisor/a, nombre del revisor, id revisor, evaluador, evaluadora,
    árbitro]
  date: [fecha, fecha de revisión, fecha de la reseña, fecha del comentario, fecha de publicación,
    marca temporal, fecha de estancia, mes, año]
  confidence: [confianza, nivel de confianza, experiencia]
  rating: [puntuación, puntaje, calificación, evaluación, evaluación global, valoración, nota,
    estrellas, recomendación, etiqueta, polaridad, sentimiento, orientación]

unclear_titles: [título]
describe_a_work: [resumen, decisión, autores, palabras clave, director, género, reparto, estreno,
  editorial]
subjects: [nombre del hotel, alojamiento, establecimiento, restaurante, local, producto, película]
shop_headlines: [asunto, encabezado]

other_reviewers: [revisor externo, revisora externa, revisores externos, evaluador externo,
  subrevisor, correvisor, su nombre, correo]
reviewer_labels: [revisor, revisora, evaluador, evaluadora, árbitro, par]
affiliations: [universidad, instituto, facultad, escuela, departamento, laboratorio, centro]
honorifics: [dra, profa, sr, sra, lic, ing]

identities: [correo, correo electrónico, correo del revisor, nombre, apellido, apellidos,
  nombre y apellidos]

text:
  - [texto, texto de la revisión, texto de la reseña, texto revisión]
  - [reseña, reseñas, revisión, crítica, opinión, opiniones]
  - [comentario, comentarios, contenido, cuerpo, frase, oración, mensaje]

headings:
  Fortalezas y debilidades: [fortalezas y debilidades, puntos fuertes y débiles]
  Fortalezas: [fortalezas, puntos fuertes, aspectos positivos]
  Debilidades: [debilidades, puntos débiles, aspectos negativos]
  Pros: [ventajas, a favor]
  Contras: [contras, desventajas, inconvenientes, en contra]
  Lo bueno: [lo mejor, lo bueno, lo positivo, positivo, comentario positivo, comentarios positivos,
    reseña positiva, más gustó, más le gustó, más te gustó, más me gustó, más ha gustado,
    más le ha gustado, más te ha gustado, gustó, le gustó más, te gustó más]
  Lo malo: [lo peor, lo malo, lo negativo, negativo, comentario negativo, comentarios negativos,
    reseña negativa, menos gustó, menos le gustó, menos te gustó, menos me gustó, menos ha gustado,
    menos le ha gustado, menos te ha gustado, no gustó, no le gustó, no te gustó, no me gustó,
    gustó menos, le gustó menos, te gustó menos]
  Preguntas: [preguntas, preguntas para los autores]
  Comentarios: [comentarios para los autores, comentarios a los autores, comentarios para autores,
    comentarios para el autor, comentarios al autor, sugerencias]
summaries:
  Resumen: [resumen del trabajo, síntesis]
one_sided: [Fortalezas, Debilidades, Contras, Lo bueno, Lo malo]
only_whole_names: [positivo, negativo, a favor, en contra]
whole_review: [evaluación, valoración, justifique, justificación, recomendación]
open_fields: [comentario, comentarios, observación, observaciones, notas, sugerencias, opinión]
other_heading: []

for_authors: [texto, texto de la revisión, texto de la reseña, texto revisión, reseña, revisión]
to_authors: [para los autores, a los autores, para autores, para el autor, al autor]

for_committee: [confidencial, confidenciales, privado, privados, privada, privadas, interno,
  internos, interna, internas, oculto, ocultos, comité, editor, editores, organizadores, no visible,
  no visibles, comentarios sobre el envío, reservado, reservados, reservada, reservadas, editora,
  editorial, coordinación, coordinadores, comisión, metarrevisión]
denials: ["no", nunca, sin]
authors: [a los autores, para los autores, por los autores, con los autores, para autores,
  a autores, al autor, para el autor]

not_text: [título, autores, palabras clave, descripción, sinopsis, dirección, respuesta]
not_opinions: [metarrevisión, meta revisión, declaro, nombre del hotel, nombre del producto]
ticks: [verdadero, falso, sí]
ojs_round: [ronda]
ojs_comments: [comentarios sobre el envío]

ladders:
  sign:
    - [negativo, negativa, rechazado, rechazar]
    - [neutro, neutra]
    - [positivo, positiva, aceptado, aceptar]
  strong_sign:
    - [muy negativo, muy negativa]
    - [negativo, negativa]
    - [neutro, neutra]
    - [positivo, positiva]
    - [muy positivo, muy positiva]
  conference:
    - [rechazo fuerte]
    - [rechazar, rechazo]
    - [dudoso, en el límite]
    - [aceptar, aceptación]
    - [aceptación fuerte]
  fine_conference:
    - [rechazo fuerte]
    - [rechazar, rechazo]
    - [rechazo débil]
    - [dudoso, en el límite]
    - [aceptación débil]
    - [aceptar, aceptación]
    - [aceptación fuerte]
  journal:
    - [rechazar, rechazado, no publicable]
    - [revisión mayor, cambios mayores, aceptar con cambios mayores, aceptado con cambios mayores]
    - [revisión menor, cambios menores, aceptar con cambios menores, aceptado con cambios menores]
    - [aceptar, aceptado, aceptar sin cambios, publicable]
  ojs:
    - [no publicable, rechazar envío]
    - [reenviar a otra publicación, reenviar a otra revista]
    - [reevaluable, reenviar para revisión]
    - [publicable con modificaciones, se necesitan revisiones]
    - [aceptar este envío, aceptar envío]
  travel:
    - [pésimo]
    - [malo]
    - [normal]
    - [muy bueno]
    - [excelente]
  quality:
    - [muy malo, muy mala, muy mal]
    - [malo, mala, mal]
    - [regular]
    - [bueno, buena, bien]
    - [muy bueno, muy buena, muy bien, excelente]
missing: [s/d, n/d, "#n/d", ver comentarios]
confidences:
  "1": [muy baja]
  "2": [baja]
  "3": [media]
  "4": [alta]
  "5": [muy alta, experto]
overall: [evaluación global, valoración global, recomendación, global]
out_of: [de, sobre]
units: [estrellas, estrella, puntos]
up_to: [a, al]
before_ends: [de, del, escala, en, una]

empty_answers: [nada, ninguno, ninguna, nada en especial, nada en particular, no aplica,
  sin comentarios, nada que destacar, nada que objetar]

decisions:
  unknown: [sin decisión, pendiente, retirado]
  reject: [rechazado, rechazada, rechazar, rechazo, no aceptado, no aceptada, falso]
  accept: [aceptado, aceptada, aceptar, aprobado, aprobada, verdadero, sí]

scales: {}

months:
  "1": [enero, ene]
  "2": [febrero, feb]
  "3": [marzo, mar]
  "4": [abril, abr]
  "5": [mayo, may]
  "6": [junio, jun]
  "7": [julio, jul]
  "8": [agosto, ago]
  "9": [septiembre, sep, setiembre, set]
  "10": [octubre, oct]
  "11": [noviembre, nov]
  "12": [diciembre, dic]
