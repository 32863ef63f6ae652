# The words that name each aspect of a paper. Model-written. They carry no opinion of their own.

references_term:
  nouns: [referencia, bibliografía, cita, citación, referenciación, literatura, antecedente,
    estado del arte, estado de la cuestión, trabajo relacionado, trabajo previo, trabajo anterior,
    estudio previo, fuente primaria, fuente consultada, marco teórico, doi]
  adjectives: [bibliográfico]
  verbs: [citar, referenciar]
  words: [fuentes, et al, related work]

format_term:
  nouns: [formato, plantilla, template, margen, figura, tabla, gráfico, gráfica, diagrama,
    ilustración, leyenda, tipografía, maquetación, diagramación, interlineado, espaciado, sangría,
    numeración, enumeración, paginación, encabezado, pie de figura, pie de página, tamaño de letra,
    tipo de letra, tamaño de fuente, norma editorial, norma de presentación, norma de edición,
    límite de páginas, captura de pantalla, espacio en blanco, negrita, cursiva, viñeta, rótulo,
    imagen, presentación, pie de tabla, aspecto visual]
  verbs: [formatear, maquetar, numerar, diagramar]
  words: [latex, fig]

structure_term:
  nouns: [estructura, estructuración, organización, reorganización, reestructuración, orden,
    desorden, desorganización, hilo conductor, hilo argumental, secuencia lógica, ilación, cohesión,
    introducción, división en secciones, disposición, esquema general, distribución del contenido,
    flujo del texto]
  adjectives: [estructurado, organizado, ordenado, desordenado, desorganizado, desestructurado,
    inconexo, deshilvanado, desarticulado, hilvanado, hilado]
  verbs: [estructurar, reestructurar, organizar, reorganizar, ordenar, reordenar]
  words: [secciones, apartados, capítulos, subsecciones]

writing_term:
  nouns: [redacción, escritura, ortografía, gramática, sintaxis, puntuación, acentuación, estilo,
    prosa, lectura, legibilidad, tilde, acento, concordancia, vocabulario, terminología, traducción,
    frase, oración, tipeo, digitación, mayúscula, sigla, acrónimo, abreviatura, reescritura,
    tiempo verbal]
  adjectives: [ortográfico, gramatical, tipográfico, sintáctico, escrito, reescrito, legible]
  verbs: [redactar, escribir, reescribir, leer, traducir]
  words: [el texto, el inglés, el español, el castellano, el lenguaje, comas]

originality_term:
  nouns: [aporte, aportación, contribución, innovación, originalidad, novedad]
  verbs: [aportar, contribuir, innovar]
  words: [no aporta nada, nada nuevo]

methodology_term:
  nouns: [metodología, método, procedimiento, protocolo, experimento, experimentación, validación,
    hipótesis, muestreo, encuesta, cuestionario, comparación, métrica, demostración, rigor,
    rigurosidad, diseño experimental, diseño del estudio, diseño de la investigación,
    análisis estadístico, prueba estadística, caso de estudio, estudio de caso, grupo de control,
    evaluación experimental, evaluación empírica, técnica, prueba, análisis, diseño,
    enfoque metodológico, instrumento, tamaño muestral, tamaño de la muestra, línea base,
    conjunto de datos, recolección de datos, recogida de datos]
  adjectives: [metodológico, experimental, riguroso]
  verbs: [validar]
  words: [la muestra, una muestra, la evaluación, sin comparación, no tiene comparación]

results_term:
  nouns: [resultado, conclusión, hallazgo, discusión, evidencia, desempeño, rendimiento]

relevance_term:
  nouns: [tema, temática, tópico, importancia, impacto, motivación, audiencia, relevancia,
    pertinencia, interés, utilidad]
  adjectives: [relevante, irrelevante]
