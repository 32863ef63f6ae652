# The vocabulary of the sciences, where words of praise and blame are plain terms. Model-written.

# --- Words whose sense depends on their company; see the rule technical_sense ---

# What papers study and reviewers do not judge. After one, "débil" or "perfecto" describes.
studied_thing:
  nouns: [acero, ácido, aceite, acoplamiento, agua, aire, aleación, alimento, alumno, anciano,
    anillo, animal, antena, anticuerpo, árbol, arista, atractor, átomo, atributo, autómata,
    bacteria, barrio, batería, bit, bosque, cadena, campo magnético, canal, capa, carga, célula,
    cifra, circuito, ciudad, clase social, clave, clima, color, combustible, competencia, compuesto,
    comunidad, conductor, conexión, contraseña, convergencia, correlación, cristal, cuadrado,
    cuerpo, cultivo, dieta, disolución, dispositivo, dosis, efecto, electrón, elemento,
    emparejamiento, empleo, energía, enfermedad, enlace químico, entero, entidad, entorno, enzima,
    equilibrio, especie, espectro, estadístico, estimador, estímulo, estrella, estudiante, evento,
    familia, fibra, filtro, flujo, fósil, fuerza, función, galaxia, gas, gen, genoma, gradiente,
    grafo, grano, hashing, herida, hogar, hormigón, hueso, infección, integral, interacción, ión,
    isótopo, juego, lago, láser, lazo, lente, lesión, líquido, luz, malla, máquina, matriz,
    medicamento, medio ambiente, memoria, mercado, metal, mezcla, mineral, molécula, motor,
    movimiento, músculo, mutación, neurona, niño, nodo, núcleo, nutriente, objeto, onda, oráculo,
    órbita, órgano, paciente, país, paquete, partícula, piel, pieza, píxel, planeta, planta, plasma,
    población, polígono, polímero, polinomio, producto, proteína, pulso, radiación, reacción, red,
    región, relieve, residuo, río, robot, roca, sangre, sedimento, semilla, sensor, señal, servidor,
    síntoma, sismo, sonido, subconjunto, subgrafo, sucesión, suelo, superficie, sustancia, tejido,
    temperatura, terreno, tipado, topología, trabajador, tráfico, transacción, trayectoria, tumor,
    turbulencia, vacuna, variable, vector, vehículo, verbo, vértice, vidrio, viento, vínculo,
    vivienda, voltaje, zona, clasificador, sistema lineal, clase, fármaco, controlador, observador,
    regulador]
  words: [estrella, estrellas, fuerza, fuerzas, materiales, imágenes satelitales]

# What a paper's subject may lack or abound in: "deficiencia de hierro".
substance:
  words: [calcio, carbono, cloro, fósforo, glucosa, hidrógeno, hierro, insulina, lluvia, lluvias,
    magnesio, nitrógeno, oxígeno, potasio, sodio, sueño, vitamina, vitaminas, yodo, zinc, hardware,
    fabricación, soldadura, soldaduras, empleo]

# After a noun of praise or blame, one of these makes it a term: "insuficiencia renal".
field_adjective:
  adjectives: [acústico, aeróbico, alimentario, arterial, auditivo, bacteriano, cardiaco,
    cardiovascular, celular, cerebral, cíclico, cognitivo, congénito, coronario, crediticio,
    cromático, cuántico, dental, eléctrico, emocional, energético, escolar, espectral, eventual,
    financiero, fiscal, genético, geológico, hepático, hídrico, hormonal, infantil, inmunitario,
    laboral, magnético, mecánico, mental, metabólico, monetario, motriz, muscular, neurológico,
    neuronal, nutricional, óptico, óseo, pulmonar, químico, renal, respiratorio, rural, sensorial,
    sísmico, tectónico, térmico, tributario, urbano, vascular, venoso]

# Opinions of a paper, but terms when they are said of a studied thing.
term_adjective:
  adjectives: [ambiguo, antiguo, aplicable, arbitrario, ausente, balanceado, básico, borroso,
    brillante, caótico, claro, coherente, competitivo, completo, confiable, congruente, consistente,
    cristalino, débil, defectuoso, denso, desbalanceado, desconectado, desequilibrado, desordenado,
    discreto, disperso, efectivo, eficaz, eficiente, elemental, equilibrado, errático, escaso,
    estéril, excesivo, exhaustivo, exitoso, extraño, factible, fallido, falso, faltante, favorable,
    fiable, fluido, frágil, fraudulento, fresco, genérico, grave, hueco, imperfecto, impropio,
    incoherente, incompleto, inconexo, inconsistente, informal, inválido, irracional, irregular,
    limitado, liviano, maduro, marginal, monótono, nítido, nulo, obsoleto, ordenado, original,
    oscuro, perfecto, pesado, pobre, precario, preciso, profundo, raro, reciclado, redundante,
    regular, relevante, repetitivo, robusto, saturado, sesgado, severo, significativo, sobrecargado,
    sólido, sospechoso, subjetivo, suficiente, superficial, trascendente, trivial, útil, válido,
    viable, roto, circular, ineficiente, rico, potente, flexible, positivo, transparente, ideal,
    fino, ágil, inestable, ingenuo, difuso, limpio]
  words: [suficientes, precisa, precisas]

# Terms as a rule ("casos prácticos"), and opinions only where a judgement is due ("es práctico").
plain_adjective:
  adjectives:
    2: [sorprendente, ideal]
    1: [potente, flexible, versátil, práctico, lógico, transparente, ágil, amigable, rico, fino,
      positivo, imparcial, sistemático, sofisticado, escalable, fundamental, esencial, crucial,
      imprescindible, indispensable, elaborado, sutil, agudo, variado, sobrio, vistoso, cómodo,
      ambicioso, prudente, ponderado, limpio, justo]
    -1: [circular, roto, duplicado, minúsculo, inestable, ilegítimo, incómodo, pendiente, incierto,
      difuso, viejo, repetido]

# --- Terms that are never an opinion ---

computing_term:
  nouns:
    0: [código corrector de errores, control de errores, detección de errores,
      recuperación de fallos, árbol de fallos, árbol de fallas, fallo de página, fallo de caché,
      fallo bizantino, falla bizantina, punto único de fallo, tiempo medio entre fallos,
      modo de falla, modo de fallo, acierto de caché, registro de errores, informe de errores,
      reporte de errores, error de sintaxis, error de segmentación, error de desbordamiento,
      error de sincronización, error de software, error de programación, error de seguimiento,
      error de red, tasa de defectos, densidad de defectos, tasa de errores, precisión arbitraria,
      longitud arbitraria, tamaño arbitrario, número arbitrario, valor arbitrario, tipo genérico,
      programación genérica, gramática ambigua, gramática regular, lenguaje regular,
      consistencia fuerte, consistencia débil, consistencia secuencial, consistencia de datos,
      coherencia de caché, redundancia de datos, ambigüedad sintáctica, ambigüedad semántica,
      texto en claro, secreto perfecto, hash perfecto, información perfecta, información imperfecta,
      atributo irrelevante, característica relevante, característica irrelevante,
      característica redundante, realimentación por relevancia, cliente pesado, proceso pesado,
      cliente liviano, modelo incremental, proceso incremental, copia incremental,
      entrega incremental, aprendizaje débil, etiqueta débil, etiqueta errónea, etiqueta incorrecta,
      predicción correcta, predicción incorrecta, clasificación correcta, clasificación errónea,
      respuesta incorrecta, olvido catastrófico, modelo profundo, arquitectura profunda,
      aprendizaje por refuerzo profundo, bayesiano ingenuo, algoritmo ingenuo, mal olor,
      código duplicado, software malicioso, perfil falso, cuenta falsa, reseña falsa, opinión falsa,
      detector de plagio, criterio de aceptación, prueba de aceptación, uso indebido,
      profundidad del árbol, primero en profundidad, recorrido en profundidad, mapa de profundidad,
      imagen de profundidad, cámara de profundidad, conjunto vacío, cadena vacía, interfaz fluida,
      inferencia borrosa, control borroso, sistema borroso, turing completo,
      cohesión y acoplamiento]
  words:
    0: [verdadero o falso, verdadero y falso, verdaderas o falsas, verdaderos o falsos,
      cierto o falso, correctas e incorrectas, correcto o incorrecto, correcta o incorrecta,
      buenos y malos, buenas y malas, bueno o malo, buena o mala, relevantes e irrelevantes,
      aciertos y errores, aciertos y fallos, éxito o fracaso, positivas y negativas,
      positivos y negativos, positivo o negativo, positiva o negativa, correcto por construcción,
      válidos e inválidos, válidas e inválidas, válido o inválido, válida o inválida,
      en imágenes borrosas, de imágenes borrosas, invalida la caché]

mathematics_term:
  nouns:
    0: [reducción al absurdo, prueba por contradicción, demostración por contradicción,
      número irracional, número perfecto, número trascendente, condición suficiente, caso trivial,
      grupo trivial, espacio completo, conjunto denso, conjunto ordenado, conjunto completo,
      inducción completa, sistema inconsistente, sistema consistente, sistema incompatible,
      operación elemental, punto arbitrario, constante arbitraria, buen orden, dualidad débil,
      forma débil, ley débil, derivada débil, frontera eficiente, solución no factible,
      solución no trivial, ángulo agudo, valor absoluto, producto notable, punto notable,
      problema mal condicionado, problema de ejemplo, problema de referencia, problema de juguete,
      problema tipo, problema abierto, problema dual, problema primal, problema de contorno,
      problema de valor inicial, problema de regresión, problema de búsqueda,
      problema de scheduling]
  words:
    0: [por contradicción, necesaria y suficiente, necesarias y suficientes, definida positiva,
      semidefinida positiva, sin pérdida de generalidad, parcialmente ordenado, totalmente ordenado,
      problema es difícil, tarea es difícil, es fácil ver, error es menor que, error es mayor que,
      error menor que, error menor al, error menor a, error mayor que, error inferior al]

statistics_term:
  nouns:
    0: [variable de confusión, factor de confusión, matriz de confusión, máxima verosimilitud,
      razón de verosimilitud, función de verosimilitud, intervalo de credibilidad,
      intervalo creíble, probabilidad marginal, probabilidad subjetiva, verosimilitud marginal,
      cola pesada, caso falso, caso perdido, caso completo, caso favorable, caso grave,
      caso sospechoso, caso exitoso, dato perdido, dato disperso, dato desbalanceado,
      bloque completo, bloque incompleto, factorial completo, diseño balanceado,
      distribución sesgada, distribución discreta, asociación significativa, asociación débil,
      relación significativa, aumento significativo, reducción significativa, error muestral,
      error sistemático, error estándar robusto, término de error, varianza del error,
      previa informativa, distribución informativa, resultado falso positivo]
  words:
    0: [significativo al, significativa al, significativos al, significativas al,
      correlación es negativa, correlación es positiva, pendiente es negativa,
      pendiente es positiva, prueba es negativa, prueba es positiva, dio positivo, sesgo y varianza,
      presencia o ausencia de, presencia y ausencia de, en ausencia de, recursos escasos,
      escasos recursos, escasez de agua, botón me gusta, dan me gusta]

natural_science_term:
  nouns:
    0: [fuerza nuclear débil, base débil, campo débil, agua pesada, agua profunda, energía oscura,
      cuerpo oscuro, campo oscuro, campo claro, tierra rara, teoría del caos, caos determinista,
      dinámica caótica, comportamiento caótico, defecto puntual, defecto cristalino,
      defecto superficial, fractura frágil, falla geológica, zona de falla, acabado superficial,
      área superficial, trabajo útil, potencia útil, masa efectiva, valor eficaz, sección eficaz,
      física del estado sólido, mecánica de sólidos, dinámica de fluidos, aberración esférica,
      cuerpo extraño, efecto adverso, sueño profundo, trombosis venosa profunda,
      estimulación cerebral profunda, colesterol bueno, colesterol malo, mal pronóstico,
      buen pronóstico, mala alimentación, mala absorción, mal de altura, mal de parkinson,
      estado grave, cuidado intensivo, cuidado paliativo, deficiencia visual, debilidad visual,
      fallo multiorgánico, desorden alimenticio, piedra preciosa, metal precioso, mala hierba,
      mal tiempo, buen tiempo]

social_science_term:
  nouns:
    0: [utilidad marginal, utilidad esperada, utilidad neta, ingreso marginal, interés compuesto,
      interés simple, tipo de interés, interés público, bien común, bien inmueble, bien de capital,
      economía informal, sector informal, educación informal, aprendizaje informal,
      bienestar subjetivo, norma subjetiva, línea de pobreza, pobreza extrema,
      pobreza multidimensional, falla de mercado, fallo de mercado, fallo judicial, buen gobierno,
      mala conducta, abuso sexual, abuso de sustancias, abuso de alcohol, salario digno,
      trabajo decente, trabajo informal, trabajo precario, dinero en efectivo, flujo de efectivo,
      racionalidad limitada, responsabilidad limitada, sesgo de género, dificultad de aprendizaje,
      problema de conducta, problema de salud, problema social, pensamiento creativo,
      industria creativa, pensamiento crítico, material didáctico, recurso didáctico,
      secuencia didáctica, unidad didáctica, estrategia didáctica, modelo pedagógico,
      práctica pedagógica, fluidez verbal, fluidez lectora, edad antigua, historia antigua,
      mundo antiguo, centro de excelencia, factor de éxito, atractivo turístico,
      matriz de debilidades, trabajo práctico, estudio sistemático]
  words:
    0: [grecia antigua, antigua grecia, antigua roma, roma antigua, antiguo egipto, bienes,
      debilidades y amenazas, fortalezas y oportunidades, la pobreza en, de la pobreza,
      de desastres, análisis de fortalezas, se celebra en, se celebró en, se celebrará en,
      detecta plagio, detectar plagio, detectar el plagio]
