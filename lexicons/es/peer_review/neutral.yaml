# Words that sound like opinions and are none in a review of a paper. Model-written.

# What makes an error a quantity that the paper measures: "error cuadrático".
error_kind:
  adjectives: [cuadrático, absoluto, relativo, estándar, medio, típico, promedio, porcentual,
    residual, muestral, humano, aleatorio, numérico, acumulado, máximo, global]

# What a field has errors and problems of: "error de predicción", "problemas de optimización".
technical_task:
  words: [clasificación, predicción, medición, medida, estimación, entrenamiento, generalización,
    aproximación, redondeo, muestreo, transmisión, compilación, ejecución, posición, localización,
    reconstrucción, cuantización, truncamiento, pronóstico, segmentación, desbordamiento,
    sincronización, seguimiento, optimización, investigación, programación, asignación, ruteo,
    planificación, scheduling, decisión, regresión, búsqueda, contorno, valor inicial, prueba,
    software, bit, caché, red, salud, conducta, aprendizaje, mercado, género, gran escala]

# What "calidad" makes a subject of study: "calidad del aire".
managed_thing:
  nouns: [servicio, software, vida, aire, agua, dato]

# Terms and plain words that many fields use.
technical_term:
  nouns:
    0: [error <error_kind>, error de <technical_task>, <two_faced> de <technical_task>,
      error de tipo i, error de tipo ii, barra de error, mensaje de error, término de error,
      ensayo y error, prueba y error, corrección de errores, problema real, problema abierto,
      problema inverso, problema combinatorio, problema complejo, problema matemático,
      problema social, nuevo problema, falso positivo, falso negativo, verdadero positivo,
      verdadero negativo, falsa alarma, hipótesis nula, dato faltante, dato incompleto,
      dato ausente, dato inválido, dato original, algoritmo original, versión original,
      modelo original, método original, búsqueda en profundidad, búsqueda exhaustiva,
      solución factible, solución trivial, peor caso, caso peor, mejor caso, buena práctica,
      mejor práctica, mala práctica, tasa de acierto, número de aciertos, porcentaje de aciertos,
      tasa de interés, región de interés, punto de interés, grupo de interés, conflicto de interés,
      calidad de <managed_thing>, calidad del <managed_thing>, consistencia interna,
      análisis descriptivo, estudio descriptivo, alto nivel, bajo nivel, calidad, ventaja,
      beneficio, éxito, fracaso, mejora, logro, hallazgo, bondad, distinción, habilidad, cualidad,
      prestigio, pureza, riqueza, superioridad, vitalidad, genio, talento, tesoro, anomalía, basura,
      obstáculo, incidencia, saturación, desequilibrio, irregularidad, trampa, culpa, cansancio,
      catástrofe, desastre natural, perjuicio, desperdicio, desecho, vertedero, retroceso, declive,
      impedimento, suspenso, valor nulo, valor faltante, error sistemático, problema dual,
      problema primal, problema de referencia, conjunto vacío, uso eficiente, información imprecisa,
      dato impreciso, paper regular, artículo regular]
  adjectives:
    0: [óptimo, negativo, superior, inferior, mejor, ordinario, dañino, nocivo, perjudicial,
      restrictivo, selecto, privilegiado, constructivo, tolerable, apto, aconsejable, conveniente,
      recomendable, divino, estelar, celestial, catastrófico, atemporal, distinguido, apreciado,
      bien condicionado, mal condicionado, bien formado, mal formado, bien clasificado,
      mal clasificado, correctamente clasificado, incorrectamente clasificado, débilmente acoplado,
      débilmente supervisado, débilmente conexo, np completo, estadísticamente significativo]
  verbs:
    0: [favorecer, lograr, perfeccionar, enriquecer, destacar, bordar, errar, fallar, deformar,
      degenerar, degradar, empeorar, perjudicar, beneficiar, brillar, acertar, decaer, tropezar,
      desperdiciar, trascender, cumplir]
  words:
    0: [fortalezas y debilidades, ventajas y desventajas, ventajas y limitaciones, un fluido,
      del fluido, de fluidos, documentos relevantes, información incompleta, utilidad percibida]

# Adverbs and turns of phrase that resemble a word of praise or blame.
empty_phrase:
  words:
    0: [básicamente, precisamente, justamente, efectivamente, originalmente, simplemente,
      prácticamente, obviamente, lógicamente, antiguamente, preliminarmente, completamente,
      profundamente, notablemente, significativamente, suficientemente, extraordinariamente,
      excepcionalmente, o bien, ya bien, bien sea, pues bien, bien puede, bien podría, buena parte,
      en buena medida, buen número, claro está, en su defecto, por defecto, tal cual, a favor de,
      el mejor, la mejor, los mejores, las mejores, el peor, la peor, los peores, las peores,
      lo mejor, mejores, peores, de calidad, un 10, un 0, un cero, de diez, de 10, de categoría,
      número uno, gracias a, a favor, en contra, en fin, por debajo de, lo único, lo único que,
      de sobra, al detalle, en condiciones, con nota, cómo se puede, cómo pueden, acorde con,
      de relleno, en su punto, solicito, gran, problemáticas, buena intención, buenas intenciones,
      artículo completo, texto completo, secciones completas, párrafos completos,
      documento completo, es suficiente con, tiempo suficiente, es importante <pointing_out>,
      cabe destacar que, vale destacar que, cabe resaltar que]

# Thanks are good manners, whatever the verdict.
courtesy:
  words:
    0: [gracias, muchas gracias, agradezco, agradecemos, estimado, estimada, estimados, estimadas,
      saludos, cordialmente, atentamente, buena suerte, buenos días, buenas tardes,
      con todo respeto]
