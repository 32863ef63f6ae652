# The wording of the chair's report and of the authors' pages, in Spanish. {} takes a value.

title: Informe para la presidencia del comité
pseudonym: Revisor {}
review_number: Revisión {}
confidential: Confidencial. Esta página contiene las revisiones completas, con las observaciones que haya para el comité.
pseudonyms: Los revisores llevan seudónimo.
scale: Las notas siguen la escala {}, {}.
scale_origins:
  option: indicada con --scale
  format: propia del formato del archivo
  wording: según sus etiquetas
  values: que cubren de extremo a extremo
scored_with: Los textos se puntuaron con {}.
with_model: Su tono procede de un modelo {} entrenado.
not_scored: "Revisiones sin puntuar, por no tener texto o estar en un idioma sin reglas: {}."
search: Buscar artículos, revisores y textos
copy: Copiar para la metarrevisión
copied: Copiado
abstract: Resumen
accept: aceptar
reject: rechazar
strict: severo
lenient: indulgente
harsher: texto más duro
kinder: texto más amable

# Why a sentence is kept from the authors.
withheld:
  committee: para el comité
  score: indica una nota
  verdict: indica una recomendación
  reviewer: nombra a un revisor

# Why a review has no score.
unscored:
  empty: texto vacío
  language: no hay reglas para el {}

sections:
  disagreements: Texto frente a nota
  papers: Artículos
  reviewers: Revisores
  charts: Gráficos
  reviews: Revisiones
  decisions: Decisiones previstas
  aspects: Aspectos
  scatter: Nota frente a sentimiento
  grid: Revisores por aspecto
  contradictions: Dónde se contradicen los revisores
  material: Material para la metarrevisión
  pros: A favor
  cons: En contra

counts:
  reviews: [revisión, revisiones]
  papers: [artículo, artículos]
  flagged: [revisión para releer, revisiones para releer]
  marked: [revisor que se aparta, revisores que se apartan]

about:
  disagreements: >-
    Primero van las revisiones cuya nota encaja peor con su texto. La nota esperada es la que
    recibe un texto así en los demás artículos del congreso. Una revisión marcada merece una
    relectura; no es un error probado.
  papers: Abra un artículo para ver sus revisiones, sus contradicciones y sus pros y contras.
  decisions: >-
    Solo a partir de los textos. El apoyo de una revisión es la probabilidad de que su texto sea el
    de una revisión favorable. El voto acepta con mayoría de revisiones favorables, y las medias a
    partir de un apoyo de 0,6.
  accuracy: "Se conoce la decisión de {} artículos. Dar siempre la más común acierta el {}."
  reviewers: >-
    Diferencias medias con intervalos del 95 %; a la izquierda de la línea, más severidad. Se
    acercan a 0 cuando hay pocas revisiones. Entre muchos revisores, unos pocos de cada cien se
    apartan por azar.
  aspects: Revisiones que mencionan cada aspecto, según lo que dicen de él.
  scatter: Un punto por revisión; pulse uno para leerla. Las revisiones marcadas van en naranja.
  correlation: La correlación de rangos entre la nota esperada y la dada es {}.
  material: Las frases más claras de cada aspecto, sin las que se ocultan a los autores.
  fields_not_quoted: >-
    Estos campos no aportan pros ni contras, porque quizá no sean para los autores: {}. Indique con
    --author-column los que sí pueden leer.

columns:
  rank: "#"
  review: Revisión
  paper: Artículo
  reviewer: Revisor
  rating: Nota
  expected: Esperada
  confidence: Confianza
  sentences: Frases responsables
  text: Texto
  tone: Tono
  reviews: Revisiones
  ratings: Notas
  decision: Decisión
  vote: Voto
  mean: Media
  weighted: Ponderada por confianza
  contradictions: Contradicciones
  rule: Regla
  accuracy: Acierto
  interval: Intervalo del 95 %
  score_vs_others: Nota frente a sus colegas
  score_vs_text: Nota frente a su texto
  tone_vs_others: Tono frente a sus colegas

left_out:
  disagreements: >-
    Se omite la lista de discrepancias: ninguna revisión puntuada tiene nota. Indique su columna
    con --label.
  papers: >-
    Se omiten los artículos y las decisiones: ninguna columna dice de qué artículo es cada
    revisión. Indíquela con --paper-column.
  decision_accuracy: "Se omite el acierto de las decisiones previstas: no se conoce ninguna decisión."
  weighted: "Se omite la decisión ponderada: las revisiones no indican su confianza."
  reviewers: >-
    Se omite la severidad de los revisores: ninguna columna nombra al revisor. Indíquela con
    --reviewer-column.
  strictness: "Se omite la severidad de los revisores: no consta que nadie escribiera dos revisiones."
  years: "Se omite la severidad por año: las revisiones no tienen fecha."
  aspects: "Se omiten los aspectos: ninguna revisión menciona uno que las reglas conozcan."

authors:
  title: Qué mejorar en el artículo {}
  about: >-
    Son algunas frases de los propios revisores, elegidas y agrupadas por un programa, de más a
    menos fuerte. Omite puntos y puede clasificar mal alguno, así que lea también las revisiones.
  faults: Qué mejorar
  smaller: Puntos menores, peticiones y preguntas
  praise: Qué gustó a los revisores
  nothing: >-
    Aquí no se cita ninguna frase, lo que no significa que los revisores no tuvieran críticas. Lea
    sus revisiones.
  unread: "Revisiones en un idioma que no se pudo leer, y que no figuran aquí: {}."
