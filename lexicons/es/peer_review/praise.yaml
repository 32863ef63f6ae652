# What peer reviewers praise. Model-written. 1 is mild, 2 plain, 3 strong and 4 extreme.

overall_quality:
  adjectives:
    4: [excelente, excepcional, sobresaliente, extraordinario, magnífico, impecable, espléndido,
      brillante, formidable, soberbio, inmejorable, fantástico, estupendo, magistral, intachable,
      irreprochable]
    3: [notable, destacable, admirable, impresionante, meritorio, encomiable, loable, elogiable,
      remarcable, fascinante, apasionante, maravilloso, genial]
    2: [bueno, satisfactorio, logrado, competente, bonito, lindo, elegante, digno, acertado,
      exitoso, destacado, bello, hermoso, precioso, refinado, hábil, gratificante, placentero,
      encantador, delicioso, talentoso, inspirado, ventajoso]
    1: [aceptable, adecuado, apropiado, correcto, razonable, decente, respetable, apreciable,
      idóneo, favorable, suficiente, oportuno, atinado, sensato, aprobable, rescatable, pasable]
  nouns:
    2: [acierto, excelencia, punto fuerte, punto a favor]
    1: [mérito, fortaleza, virtud]
  words:
    3: [de alta calidad, de gran calidad, de alto nivel, de primer nivel, de gran nivel,
      de primera línea, gran idea, gratamente, grata sorpresa, el mejor artículo, el mejor trabajo,
      trabajo de diez, artículo de diez, trabajo de primera, artículo de primera]
    2: [buen, bien, gran esfuerzo, a la altura, es de calidad, trabajo de calidad,
      artículo de calidad, evaluación positiva, valoración positiva, opinión positiva,
      impresión positiva, es positiva, es positivo, muy positiva, muy positivo, alta calidad,
      buena elección, buena opción, bien acabado, bien cuidado, buen rendimiento, digna,
      tiene calidad, buen hacer, trabajo como pocos, artículo como pocos, hablan por sí solos,
      habla por sí solo, hablan por sí mismos, se defiende solo, saben de lo que hablan,
      sabe de lo que habla, los puntos sobre las íes, da mucho de sí, mucho recorrido,
      a prueba de balas, con nota alta, por encima de la media, por encima del promedio,
      grandes resultados, gran labor, se lucen, a otro nivel, de otro nivel, a conciencia,
      tiene miga, tiene enjundia, con oficio, ejemplo a seguir, modelo a seguir, muy trabajado,
      muy trabajada, lo mejor del trabajo, lo mejor del artículo, más luces que sombras,
      con buen pie, con mimo]
    1: [ok, en regla, por buen camino, bien encaminado, bien encaminada, suficientes, fácil de usar,
      fácil de utilizar]

appeal:
  is: relevance_term
  adjectives:
    2: [interesante, valorable, relevante, atractivo, valioso, prometedor, promisorio, estimulante,
      motivador, motivante, sugerente, inspirador, enriquecedor, provechoso, fructífero,
      trascendente, trascendental, cautivador, atrayente, cautivante, emocionante, impactante,
      refrescante, sugestivo, aleccionador, jugoso, enjundioso, absorbente, intrigante]
    1: [importante, significativo, pertinente, atingente, atinente, útil, vigente, llamativo,
      aplicable, beneficioso, revelador, alentador, auspicioso, esperanzador, desafiante,
      aprovechable, extrapolable, generalizable, transferible]
    3: [superinteresante, superútil]
  nouns:
    1: [interés, relevancia, pertinencia, utilidad, vigencia, trascendencia, aplicabilidad]
  words:
    2: [de interés, de gran interés, de mucho interés, de alto interés, de gran utilidad,
      de gran importancia, de gran relevancia, de gran valor, de gran impacto, de suma importancia,
      de gran actualidad, de plena actualidad, de mucha actualidad, de gran ayuda, sienta las bases,
      sientan las bases, aporta mucho, aporta bastante, contribuye mucho]
    1: [de actualidad, en boga, en auge, valor agregado, valor añadido, gran potencial,
      mucho potencial, tema actual, tema contingente, importantes, es actual, son actuales,
      muy actual, muy actuales, y actual, y actuales, granito de arena, de utilidad, de relevancia,
      de valor, alto potencial, valor práctico, de alto impacto, grano de arena, estudio necesario,
      trabajo necesario, muy necesario, muy necesaria, da que pensar, tiene futuro, tiene cabida,
      candente, tiene aplicación práctica, aplicación inmediata]
  verbs:
    2: [abrir nuevas líneas, abrir nuevos caminos, abrir nuevas posibilidades, abrir un nuevo campo,
      arrojar luz, sentar las bases, poner el dedo en la llaga, despertar interés,
      despertar el interés, marcar un hito]
    1: [interesar, hacer pensar, hacer reflexionar, invitar a la reflexión]

novelty:
  is: originality_term
  adjectives:
    3: [pionero, revolucionario, rompedor]
    2: [original, novedoso, innovador, innovativo, ingenioso, creativo, inédito, imaginativo,
      vanguardista, astuto, visionario, perspicaz, sagaz]
    1: [audaz, fresco, inventivo, atrevido, valiente, genuino]
  nouns:
    1: [originalidad, novedad, creatividad, ingenio, frescura, audacia, imaginación]
  words:
    2: [avance significativo, avance importante, un paso adelante, soplo de aire fresco,
      bocanada de aire fresco, enfoque inteligente, idea inteligente, es inteligente,
      muy inteligente, a la vanguardia, vuelta de tuerca]
    1: [ideas nuevas, nuevas ideas, idea nueva, idea es nueva, nueva perspectiva, nueva mirada,
      nueva luz]

clarity:
  adjectives:
    3: [cristalino, diáfano]
    2: [claro, ameno, fluido, nítido, didáctico, pulcro, prolijo, pulido, agradable, entretenido,
      lúcido]
    1: [comprensible, entendible, legible, inteligible, conciso, preciso, accesible, sucinto,
      intuitivo, autocontenido, autoexplicativo, elocuente, explicativo, pedagógico, clarificador,
      ilustrativo, instructivo, informativo, esclarecedor, llevadero]
  nouns:
    1: [claridad, fluidez, legibilidad, concisión, pulcritud, prolijidad, nitidez, elegancia]
  words:
    1: [claramente, precisa, precisas, queda claro que, está claro que]
    2: [está claro, deja claro, dejar claro, quede claro, y claro, pero claro, perfectamente]

readability:
  is: writing_term
  words:
    2: [fácil de leer, fáciles de leer, fácil de seguir, fáciles de seguir, fácil de entender,
      fáciles de entender, fácil de comprender, fáciles de comprender, fácil lectura,
      fácil comprensión, se lee con facilidad, se lee fácilmente, se lee fácil,
      se entiende fácilmente, se sigue fácilmente, se sigue con facilidad, se deja leer,
      se lee con gusto, se lee con agrado, se lee de corrido, se lee de un tirón, se lee rápido,
      se lee solo, claro como el agua]
    1: [lectura ágil, lectura es ágil, al grano, ayuda a entender, ayudan a entender,
      ayuda a comprender, ayudan a comprender, facilita la lectura, facilitan la lectura,
      facilita la comprensión, facilitan la comprensión, documento se entiende,
      artículo se entiende, trabajo se entiende, idea se entiende, facilitan el seguimiento,
      facilita el seguimiento, lectura fluye, redacción fluye, prosa fluye, el texto fluye,
      el texto se entiende]

order:
  adjectives:
    2: [ordenado, coherente, equilibrado, armonioso]
    1: [consistente, cohesionado, congruente, balanceado, articulado]
  nouns:
    1: [coherencia, consistencia, cohesión, congruencia, hilo conductor]

logical_order:
  is: structure_term
  words:
    1: [orden lógico, estructura lógica, estructura es lógica, secuencia lógica]

well_read:
  is: references_term
  words:
    1: [referencias actuales, referencias recientes, bibliografía actual, bibliografía reciente,
      bibliografía es reciente, referencias son recientes, amplia bibliografía,
      bibliografía es amplia, abundante bibliografía, bibliografía abundante,
      bibliografía es abundante, amplia revisión, extensa revisión]

well_supported:
  is: results_term
  words:
    1: [respaldan las conclusiones, sustentan las conclusiones, avalan las conclusiones,
      avalan la propuesta, resultados avalan, resultados son mejores, supera al estado del arte,
      superan al estado del arte, se desprenden de los resultados, se derivan de los resultados,
      muestran mejoras, muestran una mejora, respaldan la tesis, respaldan la propuesta,
      respaldan las afirmaciones, apoyan las conclusiones]

rigour:
  adjectives:
    2: [riguroso, sólido, convincente, exhaustivo, minucioso, meticuloso, cuidadoso, concienzudo,
      acucioso, contundente, esmerado, persuasivo, maduro, metódico, certero, erudito, incisivo,
      juicioso, fidedigno, veraz, ecuánime]
    1: [completo, detallado, profundo, robusto, fundamentado, documentado, actualizado, concluyente,
      confiable, fiable, creíble, plausible, reproducible, replicable, verificable, válido, acabado,
      pormenorizado, cuidado, honesto, competitivo, representativo, sustentado, respaldado,
      justificado, viable, factible, eficiente, eficaz, efectivo, realista, sustancioso, verosímil,
      reflexivo, depurado]
  nouns:
    1: [rigor, rigurosidad, solidez, profundidad, seriedad, esmero, minuciosidad, lucidez,
      credibilidad, sensatez, solvencia, soltura]
  words:
    1: [al día, a fondo, con detalle, con lujo de detalles, con conocimiento de causa,
      dominio del tema, conocimiento del tema, manejo del tema, trabajo serio, estudio serio,
      análisis serio, supera al, supera a, superan a, superan al]

reviewer_pleased:
  verbs:
    3: [felicitar, encantar, fascinar, aplaudir, entusiasmar, impresionar]
    2: [gustar, agradar, disfrutar, elogiar, celebrar, valer la pena, merecer la pena, complacer,
      dar en el blanco, quitar el sombrero, quitarse el sombrero, llegar a buen puerto, dar frutos,
      dar sus frutos, hacer los deberes, hacer la tarea, hilar fino, marcar la pauta,
      dejar buen sabor de boca, cautivar, maravillar, apasionar, admirar, alabar, seducir,
      enganchar, superar con creces, valer mucho la pena, merecer mucho la pena, aprender mucho,
      dar gusto, dar en la tecla, aprobar con nota, abrir una puerta, abrir puertas,
      poner el listón alto, ir al meollo, dar un paso más]
    1: [convencer, satisfacer, llenar un vacío, cubrir un vacío, abrir camino, tener sentido,
      tener potencial]
  nouns:
    3: [felicitación]
    2: [placer, agrado, admiración, deleite, aplauso, elogio, agradable sorpresa]
  words:
    3: [enhorabuena, felicidades, bravo]
    2: [se valora, valoro, se destaca positivamente, es de agradecer, es de valorar, es de destacar,
      da gusto, cumple su objetivo, cumple sus objetivos, cumple con su objetivo,
      cumple con los objetivos, cumple los objetivos, cumple con creces, cumple su cometido,
      cumple lo que promete, logra su objetivo, logra sus objetivos, da en el clavo, sigan así,
      destaco, se destaca por, destaca por, aporta al conocimiento, contribuye al conocimiento,
      contribuye al avance, no puedo estar más de acuerdo, buen sabor de boca, como anillo al dedo]
    1: [se agradece, se agradecen, se reconoce el esfuerzo, cumple con, cumplen con, se ajusta al,
      se ajusta a, respeta el, respeta las, objetivos se cumplen, objetivo se cumple,
      se cumplen los objetivos, se logran los objetivos, se logra el objetivo, estoy de acuerdo,
      dominan el tema, domina el tema, amplio conocimiento, amplia experiencia, aprecio el,
      aprecio la, agradezco la claridad, se aprecia el esfuerzo, se alcanzan los objetivos,
      objetivos se alcanzan, objetivos se logran, planteados se alcanzan, planteados se cumplen,
      planteados se logran, puede servir, pueden servir, calza con, calza en, encaja en el,
      encaja en la, demuestran conocer, conocen el área, conocen el tema, generará debate,
      generar debate, generará discusión]
  adjectives:
    2: [satisfecho, encantado, entusiasmado, grato, contento, complacido, impresionado, gustoso]

advice_for:
  words:
    3: [muy recomendable, altamente recomendable, lectura obligada]

# Only those that cannot be part of a formula.
smile:
  words:
    2: [":)", ":-)", ":D", ":-D", "👍", "👏", "👌", "🙌", "💪", "🙂", "😊", "😀", "😃", "😄", "😁", "😍", "🥰",
      "🤩", "🎉", "💯", "❤", "✅", "⭐"]
