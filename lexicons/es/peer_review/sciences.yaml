# The vocabulary of the sciences, where words of praise and blame are plain terms. Model-written.

# --- Words whose sense depends on their company; see the rule technical_sense ---

# What papers study and reviewers do not judge. After one, "débil" or "perfecto" describes.
studied_thing:
  nouns: [acabado, aceite, acero, ácido, acoplamiento, agua, aire, aleación, alimento, alumno,
    anciano, ángulo, anillo, animal, antena, anticuerpo, aprendiz, aprendizaje, árbol, arista,
    asociación, atractor, átomo, atributo, aumento, autómata, bacteria, barrio, batería, bienestar,
    bit, bloque, bosque, cadena, campo magnético, canal, capa, capacidad, característica, carga,
    célula, cifra, circuito, ciudad, clase, clasificador, clave, cliente, clima, colesterol, color,
    combustible, competencia, comportamiento, compuesto, comunidad, condición, conductor, conexión,
    conjunto, constante, contraseña, control, controlador, convergencia, correlación, coste, costo,
    cristal, cuadrado, cuerpo, cultivo, derivada, dieta, diferencia, dinámica, disolución,
    dispositivo, distribución, empresa, persona, usuario, dosis, dualidad, economía, edad,
    educación, efecto, electrón, elemento, emparejamiento, empleo, energía, enfermedad,
    enlace químico, enseñanza, entero, entidad, entorno, entrada, enzima, equilibrio, espacio,
    especie, espectro, estadística, estimador, estímulo, estrella, estudiante, etiqueta, evento,
    familia, fármaco, fibra, filtro, flujo, fósil, fractura, frontera, fuerza, función, galaxia,
    gas, gen, genoma, gradiente, grafo, grano, grupo, hash, herida, historia, hogar, hormigón,
    hueso, inducción, infección, inferencia, ingreso, integral, interacción, ión, isótopo, juego,
    lago, láser, lazo, lente, lesión, ley, líquido, longitud, luz, malla, máquina, masa, materia,
    matriz, medicamento, medio ambiente, memoria, mercado, metal, mezcla, mineral, molécula, motor,
    movimiento, mundo, músculo, mutación, neurona, niño, nodo, noticia, núcleo, número, nutriente,
    objeto, observador, onda, operación, oráculo, órbita, órgano, paciente, país, paquete, par,
    partícula, pensamiento, perfil, piel, pieza, píxel, planeta, planta, plasma, población,
    polígono, polímero, polinomio, potencia, predicción, probabilidad, producto, programación,
    proteína, pulso, racionalidad, radiación, reacción, recurso, red, red neuronal, reducción,
    región, regresión, regulador, relieve, residuo, responsabilidad, restricción, río, robot, roca,
    salario, sangre, sector, sedimento, semilla, sensor, señal, servidor, síntoma, sismo,
    sistema lineal, sonido, subconjunto, subgrafo, sucesión, suelo, sueño, superficie, supervisión,
    sustancia, tejido, temperatura, tensión, terreno, tiempo, tierra, tipado, topología, trabajador,
    tráfico, transacción, transformada, trayectoria, trombosis, tumor, turbulencia, vacuna, valor,
    variable, vector, vehículo, verbo, vértice, vidrio, viento, vínculo, vivienda, voltaje, zona,
    escuela, optimización]
  words: [estrella, estrellas, fuerza, fuerzas, materiales, imágenes satelitales]

# What a paper's subject may lack or abound in: "deficiencia de hierro".
substance:
  words: [agua, alcohol, calcio, carbono, cloro, fósforo, glucosa, hidrógeno, hierro, insulina,
    lluvia, lluvias, magnesio, nitrógeno, oxígeno, potasio, sodio, sueño, sustancias, vitamina,
    vitaminas, yodo, zinc, hardware, fabricación, soldadura, soldaduras, empleo, caché]

# After a noun of praise or blame, one of these makes it a term: "insuficiencia renal".
field_adjective:
  adjectives: [acústico, aeróbico, alimentario, alimenticio, arterial, auditivo, bacteriano,
    bizantino, cardiaco, cardiovascular, celular, cerebral, cíclico, cognitivo, congénito,
    coronario, crediticio, cromático, cuántico, dental, eléctrico, emocional, energético, escolar,
    esférico, espectral, eventual, financiero, fiscal, genético, geológico, hepático, hídrico,
    hormonal, infantil, inmunitario, intensivo, judicial, laboral, magnético, mecánico, mental,
    metabólico, monetario, motriz, multidimensional, multiorgánico, muscular, neurológico, neuronal,
    nutricional, óptico, óseo, paliativo, pulmonar, químico, renal, respiratorio, rural, secuencial,
    sensorial, sexual, sísmico, tectónico, térmico, tributario, turístico, urbano, vascular, venoso]

# Opinions of a paper, but terms when they are said of a studied thing.
term_adjective:
  adjectives: [ágil, ambiguo, antiguo, aplicable, arbitrario, ausente, balanceado, básico, borroso,
    brillante, caótico, circular, claro, coherente, competitivo, completo, confiable, congruente,
    consistente, correcto, creativo, cristalino, débil, defectuoso, denso, desbalanceado,
    desconectado, descriptivo, desequilibrado, desordenado, didáctico, difuso, digno, discreto,
    disperso, efectivo, eficaz, eficiente, elemental, equilibrado, errático, erróneo, escaso,
    estéril, excesivo, exhaustivo, exitoso, extraño, factible, fallido, falso, faltante, favorable,
    fiable, fino, flexible, fluido, frágil, fraudulento, fresco, genérico, grave, hueco, ideal,
    imperfecto, impropio, incoherente, incompleto, inconexo, inconsistente, incorrecto, incremental,
    ineficiente, inestable, informal, informativo, ingenuo, inválido, irracional, irregular,
    irrelevante, limitado, limpio, liviano, maduro, marginal, monótono, nítido, nulo, obsoleto,
    ordenado, original, oscuro, perfecto, pesado, pobre, positivo, potente, precario, precioso,
    preciso, prematuro, profundo, raro, reciclado, redundante, regular, relevante, repetitivo, rico,
    robusto, roto, saturado, sesgado, severo, significativo, sobrecargado, sólido, sospechoso,
    subjetivo, suficiente, superficial, transparente, trascendente, trivial, útil, válido, viable]
  words: [suficientes, precisa, precisas]

# Terms as a rule ("casos prácticos"), and opinions only where a judgement is due ("es práctico").
plain_adjective:
  adjectives:
    2: [sorprendente, ideal]
    1: [potente, flexible, versátil, práctico, lógico, transparente, ágil, amigable, rico, fino,
      positivo, imparcial, sistemático, sofisticado, escalable, fundamental, esencial, crucial,
      imprescindible, indispensable, elaborado, sutil, agudo, variado, sobrio, vistoso, cómodo,
      ambicioso, prudente, ponderado, limpio, justo, inspirado, abarcador, poderoso, moderno]
    -1: [circular, roto, cortado, duplicado, minúsculo, inestable, ilegítimo, incómodo, pendiente,
      incierto, difuso, viejo, repetido, forzado, artificial, primitivo, fragmentado, dispar,
      indefinido, inalcanzable, riesgoso, indistinguible, imperceptible]

# --- Terms that are never an opinion, and that the classes above do not cover ---

# Of computing.
computing_term:
  nouns:
    0: [código corrector de errores, árbol de <two_faced>, modo de <two_faced>, fallo de página,
      informe de errores, reporte de errores, precisión arbitraria, tamaño arbitrario,
      tipo genérico, algoritmo genérico, gramática ambigua, gramática regular, lenguaje regular,
      expresión regular, consistencia fuerte, consistencia débil, consistencia de datos,
      redundancia de datos, ambigüedad sintáctica, ambigüedad semántica, ambigüedad léxica,
      texto en claro, secreto perfecto, información perfecta, información imperfecta,
      proceso pesado, modelo incremental, proceso incremental, desarrollo incremental,
      respuesta correcta, respuesta incorrecta, clasificación correcta, clasificación errónea,
      modelo profundo, arquitectura profunda, refuerzo profundo, bayes ingenuo, bayesiano ingenuo,
      algoritmo ingenuo, mal olor, código redundante, lista ordenada, cuenta falsa, reseña falsa,
      imagen original, criterio de aceptación, prueba de aceptación, uso indebido,
      profundidad del árbol, profundidad máxima, recorrido en profundidad, lógica borrosa,
      lógica difusa, sistema borroso, turing completo, cohesión y acoplamiento]
  adjectives:
    0: [verdadero o falso, verdadero y falso, cierto o falso, correcto o incorrecto,
      correcto e incorrecto, bueno o malo, relevante e irrelevante, positivo o negativo,
      positivo y negativo, válido o inválido, válido e inválido, correcto por construcción]
  words:
    0: [buenos y malos, buenas y malas, aciertos y errores, aciertos y fallos, de imágenes borrosas,
      en imágenes borrosas]

# Of mathematics.
mathematics_term:
  nouns:
    0: [reducción al absurdo, caso trivial, sistema inconsistente, sistema consistente,
      sistema caótico, punto arbitrario, forma débil, formulación débil, solución débil,
      matemática discreta, producto notable, solución no factible, solución no trivial]
  adjectives:
    0: [necesario y suficiente, parcialmente ordenado, totalmente ordenado]
  words:
    0: [por contradicción, sin pérdida de generalidad, es fácil ver, error es menor que,
      error es mayor que, error menor que, error menor a, error menor al, error mayor que,
      error inferior al]

# Of statistics.
statistics_term:
  nouns:
    0: [variable de confusión, factor de confusión, intervalo creíble, verosimilitud marginal,
      cola pesada, caso <case_kind>, dato disperso, dato desbalanceado, factorial completo,
      diseño balanceado, relación significativa]
  adjectives:
    0: [significativo al]
  words:
    0: [prueba es positiva, sesgo y varianza, presencia o ausencia de, presencia y ausencia de,
      en ausencia de, escasos recursos, botón me gusta]

# How a study sorts its cases.
case_kind:
  adjectives: [grave, sospechoso, completo, válido, favorable, exitoso, falso]

# Of the natural sciences and medicine.
natural_science_term:
  nouns:
    0: [fuerza nuclear débil, base débil, campo débil, campo oscuro, campo claro, defecto puntual,
      defecto cristalino, defecto superficial, zona de falla, área superficial, trabajo útil,
      sección eficaz, estado sólido, mecánica de sólidos, ciencia básica, cerebral profundo,
      venoso profundo, colesterol bueno, colesterol malo, buen pronóstico, mal pronóstico,
      mala alimentación, mala absorción, mal de altura, mal de chagas, mal de parkinson,
      estado grave, deficiencia visual, debilidad visual, piedra preciosa, mala hierba, mal tiempo,
      buen tiempo]

# Of the social sciences.
social_science_term:
  nouns:
    0: [utilidad marginal, utilidad esperada, utilidad neta, función de utilidad, interés compuesto,
      interés simple, tipo de interés, interés público, bien común, bien público, bien inmueble,
      bien de capital, bien de consumo, ventaja competitiva, norma subjetiva, línea de pobreza,
      pobreza extrema, buen gobierno, mala conducta, trabajo decente, trabajo informal,
      trabajo precario, trabajo práctico, flujo de efectivo, industria creativa, material didáctico,
      fluidez verbal, fluidez lectora, secuencia didáctica, unidad didáctica, estrategia didáctica,
      modelo pedagógico, práctica pedagógica, centro de excelencia, estudio sistemático]
  words:
    0: [grecia antigua, antigua grecia, roma antigua, antigua roma, antiguo egipto, la didáctica,
      en efectivo, debilidades y amenazas, fortalezas y oportunidades, la pobreza en, de la pobreza,
      de desastres, se celebra en, se celebró en, se celebrará en, detectar plagio,
      detectar el plagio]
