# Words that sound like opinions and are none in a review of a paper. Model-written.

technical_term:
  nouns:
    0: [error cuadrático, error cuadrático medio, error absoluto, error relativo, error estándar,
      error medio, error típico, error promedio, error porcentual, error residual,
      error de clasificación, error de predicción, error de medición, error de medida,
      error de estimación, error de entrenamiento, error de generalización, error de aproximación,
      error de redondeo, error de muestreo, error de tipo, barra de error, ensayo y error,
      prueba y error, mensaje de error, problema de optimización, problema de investigación,
      problema inverso, problema de clasificación, problema de programación, problema de asignación,
      problema de ruteo, problema de planificación, problema de decisión, problema combinatorio,
      problema de prueba, falso positivo, falso negativo, verdadero positivo, verdadero negativo,
      falsa alarma, noticia falsa, hipótesis nula, valor nulo, valor faltante, dato faltante,
      dato incompleto, dato ausente, valor perdido, correlación positiva, correlación negativa,
      correlación débil, número positivo, entero positivo, valor positivo, clase positiva,
      ejemplo positivo, diferencia significativa, aprendizaje significativo, aprendizaje profundo,
      red profunda, red neuronal profunda, búsqueda en profundidad, búsqueda exhaustiva,
      grafo completo, grafo denso, capa densa, matriz dispersa, matriz densa, estado sólido,
      residuo sólido, mecánica de fluidos, control robusto, estadística robusta, regresión robusta,
      optimización robusta, aprendiz débil, clasificador débil, acoplamiento débil, entidad débil,
      solución factible, región factible, solución trivial, peor caso, caso peor, mejor caso,
      buena práctica, mejor práctica, mala práctica, tasa de acierto, tasa de interés,
      región de interés, punto de interés, grupo de interés, conflicto de interés,
      conflicto de intereses, modelo de madurez, nivel de madurez, calidad de servicio,
      calidad de software, calidad del software, calidad de vida, calidad del aire,
      calidad del agua, calidad de datos, modelo de calidad, control de calidad,
      atributo de calidad, gestión de calidad, aseguramiento de calidad, norma de calidad,
      métrica de calidad, consistencia interna, ventaja competitiva, imagen original,
      señal original, algoritmo original, versión original, artículo original de, dato original,
      modelo original, método original, recurso limitado, capacidad limitada, ciencia básica,
      educación básica, enseñanza básica, algoritmo genérico, desarrollo incremental,
      aprendizaje incremental, costo marginal, coste marginal, distribución marginal,
      tensión superficial, agua superficial, materia oscura, lógica borrosa, conjunto borroso,
      bayes ingenuo, estadística descriptiva, análisis descriptivo, estudio descriptivo,
      par ordenado, lista ordenada, código redundante, sistema caótico, evento discreto,
      tiempo discreto, variable discreta, matemática discreta, transformada discreta,
      inteligencia artificial, vida útil, carga útil, bien público, bien de consumo,
      sistema operativo, sistema experto, alto nivel, bajo nivel, bajo costo, alta resolución,
      alta frecuencia, toma de decisión, ataque, amenaza, vulnerabilidad, riesgo, fraude, ruido,
      pérdida, costo, coste, conflicto, colisión, anomalía, intrusión, virus, enfermedad, cáncer,
      tumor, lesión, fractura, dolor, muerte, mortalidad, accidente, delito, crimen, violencia,
      deserción, abandono, deterioro, daño, retraso, retardo, demora, congestión, contaminación,
      crisis, estrés, ansiedad, depresión, discapacidad, incertidumbre, complejidad, restricción,
      penalización, castigo, recompensa, ganancia, beneficio, ventaja, desventaja, éxito, fracaso,
      precisión, exactitud, eficiencia, eficacia, efectividad, robustez, fiabilidad, confiabilidad,
      confianza, seguridad, estabilidad, rapidez, satisfacción, calidad, valor, solución, mejora,
      ayuda, apoyo, soporte, esfuerzo, desafío, reto, oportunidad, problemática, crítica, detalle,
      interferencia, distorsión, avería, basura, queja, emoción, sentimiento, logro, corrección,
      facilidad, importancia, motivación, preocupación, corrección de errores, código corrector,
      obstáculo, madurez, exhaustividad, bondad, distinción, habilidad, cualidad, competencia,
      prestigio, pureza, riqueza, superioridad, vitalidad, genio, incidencia, saturación,
      desequilibrio, irregularidad, trampa, culpa, cansancio, catástrofe, desastre natural,
      perjuicio, desperdicio, desecho, vertedero, retroceso, declive, impedimento, suspenso,
      hallazgo, tópico, innovación, talento, tesoro, terremoto, señal débil, fuerza bruta,
      el peor caso, la mejor solución, las mejores prácticas, los mejores resultados,
      error de transmisión, error de compilación, error de ejecución, error de posición,
      error de localización, error de reconstrucción, error de cuantización, error de truncamiento,
      error de pronóstico, error de bit, error de lectura, error de prueba, error de validación,
      error humano, error aleatorio, error numérico, error acumulado, error máximo, error global,
      restricción débil, restricción dura, solución débil, supervisión débil, formulación débil,
      función de utilidad, profundidad máxima, excepciones y errores, caso válido, entrada válida,
      entrada inválida, dato inválido, búsqueda local, óptimo local]
  adjectives:
    0: [óptimo, inteligente, crítico, negativo, artificial, seguro, estable, rápido, lento, rígido,
      fuerte, duro, libre, gratuito, barato, caro, costoso, económico, moderno, clásico, típico,
      normal, especial, único, nuevo, real, natural, funcional, profesional, exacto, difícil, fácil,
      malicioso, maligno, benigno, tóxico, peligroso, ruidoso, vulnerable, ciego, voraz, salvaje,
      virtual, superior, inferior, necesario, imposible, popular, conocido, mejor, suave, plano,
      corriente, ordinario, dañino, nocivo, perjudicial, restrictivo, selecto, privilegiado,
      constructivo, tolerable, deformado, organizado, apto, aconsejable, conveniente, recomendable,
      divino, estelar, celestial, fatal, catastrófico, atemporal, distinguido, apreciado, amplio,
      complicado, sencillo, mal condicionado, bien condicionado, bien formado, mal formado,
      bien clasificado, mal clasificado, correctamente clasificado, incorrectamente clasificado,
      débilmente acoplado, débilmente supervisado, débilmente conexo]
  verbs:
    0: [optimizar, solucionar, ganar, perder, atacar, evitar, reducir, aumentar, garantizar,
      asegurar, valorar, afectar, esperar, repetir, volver, cortar, romper, abandonar, degradar,
      penalizar, preferir, aportar, apreciar, arreglar, ayudar, aconsejar, recomendar, facilitar,
      favorecer, formatear, funcionar, innovar, lograr, perfeccionar, enriquecer, resolver,
      destacar, bordar, forzar, restar, errar, fallar, deformar, degenerar, empeorar, perjudicar,
      beneficiar, brillar, acertar, criticar, cuestionar, decaer, tropezar, desperdiciar,
      trascender, cumplir]
  words:
    0: [np completo, np completos, np duro, np difícil, estadísticamente significativo,
      estadísticamente significativa, estadísticamente significativos,
      estadísticamente significativas, nuevo problema, nuevos problemas, fortalezas y debilidades,
      ventajas y desventajas, ventajas y limitaciones, mal de chagas, ambigüedad léxica, un fluido,
      del fluido, de fluidos, documentos relevantes, información incompleta, respuestas correctas,
      respuesta correcta, número de aciertos, porcentaje de aciertos, lenguaje de alto nivel,
      lenguajes de alto nivel, expresión regular, expresiones regulares, malla irregular,
      datos desbalanceados, clases desbalanceadas, conjunto desbalanceado, conjunto balanceado,
      clases balanceadas, árbol balanceado, diferencia es significativa,
      diferencias son significativas, utilidad percibida, problemas de tamaño,
      problemas de gran escala, problemas reales, problema real, problemas complejos,
      problemas matemáticos]

# Adverbs and turns of phrase that resemble a word of praise or blame.
empty_phrase:
  words:
    0: [básicamente, precisamente, efectivamente, originalmente, simplemente, prácticamente,
      seguramente, obviamente, lógicamente, antiguamente, preliminarmente, completamente,
      profundamente, notablemente, significativamente, suficientemente, extraordinariamente,
      excepcionalmente, o bien, ya bien, bien sea, pues bien, buena parte, en buena medida,
      buen número, claro está, claro que, en su defecto, por defecto, tal cual, vale decir,
      a favor de, el mejor, la mejor, los mejores, las mejores, el peor, la peor, los peores,
      las peores, lo mejor, mejores, peores, de calidad, un 10, un 0, un cero, de categoría,
      de altura, número uno, gracias a, a favor, en contra, en fin, por debajo de, lo único,
      lo único que, de sobra, al detalle, en condiciones, con nota, cómo se puede, cómo pueden,
      acorde con, de relleno, en su punto, sin comentarios, solicito, gran, problemáticas,
      buena intención, buenas intenciones, artículo completo, texto completo, documento completo,
      es suficiente con, tiempo suficiente, de diez, de 10]

# Slang elsewhere, but symbols, acronyms and ordinary nouns in a paper.
not_slang:
  words:
    0: [bn, kk, puf, pff, crack, cracks, buff, castaña, castañas, petardo, mojón, naco, "<3", "=(",
      "=)", "=D", "^^", ";)", una máquina, es una máquina, una pasada, lo máximo, una lata, de pm]

# Thanks are good manners, whatever the verdict.
courtesy:
  words:
    0: [gracias, muchas gracias, agradezco, agradecemos, estimado, estimada, estimados, estimadas,
      saludos, cordialmente, atentamente, buena suerte, buenos días, buenas tardes,
      con todo respeto]
