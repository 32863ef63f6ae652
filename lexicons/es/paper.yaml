# Model-written word lists for the published algorithm. Every polar word is at ±0.5, as the paper's
# worked examples assume; `rsrules import` can value them from SentiWordNet instead.

praise:
  words:
    0.5: [bien]
  adjectives:
    0.5: [bueno, excelente, interesante, claro, correcto, adecuado, apropiado, original, novedoso,
          innovador, relevante, importante, útil, valioso, sólido, riguroso, coherente, consistente,
          pertinente, preciso, ordenado, completo, detallado, comprensible, entendible, legible,
          fácil, atractivo, destacable, notable, prometedor, convincente, satisfactorio, positivo,
          aceptable, acertado, didáctico, fluido, conciso, exhaustivo, robusto, significativo,
          suficiente, actualizado, vigente, impecable, perfecto, óptimo, ameno, agradable, oportuno,
          meritorio, sobresaliente, brillante, elegante, eficaz, razonable, cuidadoso, acorde, gran]
  nouns:
    0.5: [aporte, aportación, contribución, acierto, mérito, fortaleza, claridad, originalidad,
          relevancia, interés, utilidad, novedad, solidez, rigor, coherencia, felicitación, logro]
  verbs:
    0.5: [aportar, contribuir, gustar, felicitar, destacar, cumplir, aceptar, valorar]

fault:
  words:
    -0.5: [mal, lamentablemente, desafortunadamente, desgraciadamente]
  adjectives:
    -0.5: [malo, pésimo, deficiente, pobre, débil, confuso, incorrecto, erróneo, inadecuado,
           inapropiado, insuficiente, incompleto, superficial, trivial, irrelevante, incoherente,
           inconsistente, impreciso, ambiguo, vago, desordenado, ilegible, incomprensible, difícil,
           escaso, limitado, obsoleto, antiguo, desactualizado, redundante, repetitivo, excesivo,
           innecesario, dudoso, cuestionable, discutible, básico, preliminar, incipiente, nulo,
           inaceptable, descuidado, engorroso, borroso, grave, equivocado, falso, inútil, peor,
           contradictorio, arbitrario, simplista, negativo, prematuro, inexistente]
  nouns:
    -0.5: [error, problema, falta, falla, fallo, defecto, deficiencia, debilidad, carencia, ausencia,
           errata, confusión, ambigüedad, inconsistencia, contradicción, omisión, falencia, duda,
           imprecisión, plagio, rechazo, limitación]
  verbs:
    -0.5: [faltar, carecer, fallar, confundir, rechazar, omitir, dificultar, adolecer, corregir]

intensifier:
  words: [muy, bastante, demasiado, tan, sumamente, altamente, extremadamente, totalmente,
          completamente, absolutamente, realmente, especialmente, enormemente]
  adjectives: [mucho, numeroso]

mitigator:
  words: [algo, apenas, casi, menos, ligeramente, levemente, relativamente, medianamente,
          parcialmente]
  adjectives: [poco, pequeño, leve]

negator:
  words: [no, ni, nunca, jamás, tampoco, sin, nada, ningún, ninguno, ninguna]

adversative:
  words: [pero, aunque, sino, sin embargo, no obstante, a pesar de, en cambio, pese a]

suggestion:
  words: [debería, deberían, debiera, debieran, podría, podrían, convendría]
  nouns: [sugerencia, recomendación]
  verbs: [sugerir, recomendar, aconsejar]

references_term:
  nouns: [referencia, bibliografía, cita, citación]
  adjectives: [bibliográfico]
  verbs: [citar, referenciar]

format_term:
  nouns: [formato, plantilla, tipografía, maquetación]
  verbs: [formatear]

structure_term:
  nouns: [estructura, organización, estructuración]
  adjectives: [estructural]
  verbs: [estructurar, organizar]

writing_term:
  nouns: [redacción, escritura, ortografía, gramática]
  adjectives: [ortográfico, gramatical]
  verbs: [redactar, escribir]
