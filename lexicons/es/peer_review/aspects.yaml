# What the opinions of a peer review are about. Model-written. These words carry no opinion.
# Each aspect has a class of nouns, which can be topics, inside a class of all its words.

# Any noun that names an aspect of the paper.
aspect_noun:
  is: topic_noun

# Any noun for the method or its results, as against how they are told.
content_noun:

# The bibliography, and how the paper stands to earlier work.
references_noun:
  is: [references_term, aspect_noun]
  nouns: [referencia, bibliografía, cita, citación, referenciación, literatura, antecedente,
    estado del arte, estado de la cuestión, trabajo relacionado, trabajo previo, trabajo anterior,
    trabajo existente, trabajo similar, estudio previo, estudio anterior, investigación previa,
    referencia bibliográfica, revisión bibliográfica, discusión bibliográfica,
    revisión de la literatura, revisión de literatura, fuente primaria, fuente consultada,
    marco teórico, marco conceptual, referente teórico, historiografía, doi, comparación,
    comparativa, análisis comparativo, estudio comparativo, línea base, baseline, autocita,
    revisión del estado del arte, estudio del arte, fuente bibliográfica, base teórica,
    sustento teórico]
  words: [fuentes, et al, related work, background]

# The same, with its verbs and adjectives.
references_term:
  adjectives: [bibliográfico]
  verbs: [citar, referenciar, comparar]

# The template, figures and tables.
format_noun:
  is: [format_term, aspect_noun, evidence, illustration]
  nouns: [formato, plantilla, template, margen, figura, tabla, cuadro, gráfico, gráfica, diagrama,
    ilustración, leyenda, tipografía, maquetación, diagramación, interlineado, espaciado, sangría,
    numeración, enumeración, paginación, encabezado, pie de figura, pie de página, pie de tabla,
    tamaño de letra, tipo de letra, tamaño de fuente, norma editorial, norma de presentación,
    norma de edición, norma apa, límite de páginas, número de páginas, captura de pantalla,
    pantallazo, espacio en blanco, negrita, cursiva, viñeta, rótulo, imagen, fotografía,
    presentación, aspecto visual, aspecto formal, ecuación, letra, resolución de la figura, norma,
    anonimato, espaciamiento, alineación, columna]
  words: [latex, fig, figs]

# The same, with its verbs.
format_term:
  verbs: [formatear, maquetar, numerar, diagramar]

# How the paper is organised.
structure_noun:
  is: [structure_term, aspect_noun]
  nouns: [estructura, estructuración, organización, reorganización, reestructuración, orden,
    hilo argumental, ilación, introducción, división en secciones, disposición, esquema general,
    distribución del contenido, flujo del texto, subsección, hilo, extensión]
  words: [secciones, apartados, capítulos, subsecciones]

# The same, with its verbs and adjectives.
structure_term:
  nouns: [desorden, desorganización, hilo conductor, cohesión]
  adjectives: [estructurado, organizado, ordenado, desordenado, desorganizado, desestructurado,
    inconexo, deshilvanado, desarticulado, hilvanado, hilado]
  verbs: [estructurar, reestructurar, organizar, reorganizar, ordenar, reordenar]

# Style, grammar and spelling.
writing_noun:
  is: [writing_term, aspect_noun]
  nouns: [redacción, escritura, ortografía, gramática, sintaxis, puntuación, acentuación, estilo,
    prosa, lectura, tilde, acento, concordancia, vocabulario, terminología, nomenclatura, notación,
    traducción, frase, oración, párrafo, tipeo, digitación, mayúscula, sigla, acrónimo, abreviatura,
    reescritura, tiempo verbal, primera persona, tercera persona, exposición, explicación, abstract,
    palabra, título, término, expresión, palabra clave, anglicismo, discurso, tono, idioma,
    definición, descripción, significado, edición, subtítulo, signo de puntuación, entendimiento,
    comprensión]
  words: [inglés, castellano, comas, mayúsculas, español, resumen, lenguaje]

# The same, with its verbs and adjectives.
writing_term:
  nouns: [legibilidad]
  adjectives: [ortográfico, gramatical, tipográfico, sintáctico, escrito, reescrito, léxico,
    idiomático]
  verbs: [redactar, escribir, reescribir, leer, traducir]

# What is new in the paper.
originality_noun:
  is: [originality_term, aspect_noun]
  nouns: [aporte, aportación, contribución, innovación, originalidad, novedad, avance]

# The same, with its verbs.
originality_term:
  verbs: [aportar, contribuir, innovar, no aportar nada]
  words: [nada nuevo]

# How the work was done and tested.
methodology_noun:
  is: [methodology_term, content_noun, aspect_noun, evidence, other_work]
  nouns: [metodología, método, procedimiento, protocolo, experimento, experimentación, validación,
    hipótesis, muestreo, encuesta, cuestionario, entrevista, métrica, demostración, teorema,
    simulación, rigor, rigurosidad, diseño experimental, diseño del estudio,
    diseño de la investigación, pregunta de investigación, análisis estadístico, prueba estadística,
    caso de estudio, estudio de caso, grupo de control, grupo control, trabajo de campo, evaluación,
    técnica, prueba, análisis, diseño, enfoque, algoritmo, instrumento, tamaño muestral,
    tamaño de la muestra, conjunto de datos, corpus, recolección de datos, recogida de datos,
    formalización, formulación, argumento, argumentación, razonamiento, justificación, sustento,
    fundamento]
  words: [técnicas]

# The same, with its verbs and adjectives.
methodology_term:
  adjectives: [metodológico, experimental, estadístico]
  verbs: [validar, evaluar, reproducir, replicar]

# What the authors built, or worked with. It counts as method, but only as an opinion's topic.
design_noun:
  is: [topic_noun, content_noun]
  nouns: [modelo, solución, implementación, arquitectura, prototipo, dato, criterio, variable,
    indicador, parámetro, objetivo, propósito, cálculo, medición, estrategia, etapa, fase,
    procesamiento, selección, elección, planteamiento]

# What was found, and what is concluded from it.
results_noun:
  is: [results_term, content_noun, aspect_noun, evidence]
  nouns: [resultado, conclusión, hallazgo, discusión, evidencia, desempeño, rendimiento,
    interpretación, análisis de resultados, análisis de los resultados, afirmación, aseveración,
    trabajo futuro, implicancia, logro]

# The same, with its verb.
results_term:
  verbs: [concluir]

# Whether the subject matters to the audience.
relevance_noun:
  is: [relevance_term, aspect_noun]
  nouns: [tema, temática, tópico, asunto, problemática, importancia, impacto, motivación, audiencia,
    relevancia, pertinencia, interés, utilidad]

# The same, with its adjectives.
relevance_term:
  adjectives: [irrelevante]

# --- Topics of no one aspect ---

# The paper as a whole.
paper_word:
  is: [topic_noun, other_work]
  nouns: [artículo, trabajo, paper, manuscrito, documento, ponencia, estudio, propuesta, texto,
    envío, comunicación, póster]
  words: [el escrito]

# Small parts of a paper; a remark about one is a remark about a detail.
paper_part:
  is: topic_noun
  nouns: [figura, tabla, cuadro, gráfico, página, párrafo, parágrafo, línea, ecuación, fórmula,
    frase, oración, palabra, columna, sigla, acrónimo, abreviatura, tilde, acento, título,
    subtítulo, abstract, leyenda, paréntesis, mayúscula, eje, enlace, errata, typo, numeración,
    palabra clave, pie de figura, pie de página, pie de tabla]
  words: [fig, pág, p, coma, comas, mayúsculas, keywords]

# What a paper argues with.
argument_noun:
  is: [topic_noun, evidence]
  nouns: [tesis, idea, modelo, solución, ejemplo, dato, definición, descripción, planteamiento,
    herramienta, pseudocódigo, implementación, resumen]

# Who wrote it.
author_word:
  nouns: [autor, autora, investigador, investigadora]

# Where it was sent.
venue:
  nouns: [congreso, conferencia, revista, evento, jornada, simposio, workshop, foro, track,
    convocatoria]
