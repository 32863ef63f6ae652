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

other_reviewers: [revisor externo, revisora externa, revisores externos, evaluador externo,
  subrevisor, correvisor, su nombre, correo]
reviewer_labels: [revisor, revisora, evaluador, evaluadora, árbitro, par]
affiliations: [universidad, instituto, facultad, escuela, departamento, laboratorio, centro,
  estudiante]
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
  Debilidades: [debilidades, puntos débiles, aspectos negativos, contras]
  Preguntas: [preguntas, preguntas para los autores]
  Comentarios: [comentarios para los autores, comentarios a los autores, comentarios para autores,
    comentarios para el autor, comentarios al autor, sugerencias]
summaries:
  Resumen: [resumen del trabajo, síntesis]
other_heading: []

for_authors: [texto, texto de la revisión, texto de la reseña, texto revisión, reseña, revisión]
to_authors: [para los autores, a los autores, para autores, para el autor, al autor]

for_committee: [confidencial, confidenciales, privado, privados, privada, privadas, interno,
  internos, interna, internas, oculto, ocultos, comité, editor, editores, organizadores, no visible]

committee_openings: [comentarios confidenciales, comentario confidencial, nota confidencial,
  observaciones confidenciales, "confidencial:", "(confidencial)", "[confidencial]",
  comentarios privados, comentarios para el comité, comentarios al comité, nota para el comité,
  nota al comité, observaciones para el comité, solo para el comité, comentarios para el editor,
  comentarios al editor, observaciones al comité, "para el comité:", "al comité:",
  "para el editor:", "al editor:"]

not_text: [título, autores, palabras clave]

labels:
  "1": [positivo, positiva, aceptado, aceptar]
  "0": [neutro, neutra]
  "-1": [negativo, negativa, rechazado, rechazar]
missing: [s/d, n/d]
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
