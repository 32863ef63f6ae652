# The words that the rules of es_reviews.rules look for. Model-written.

# --- What a paper should have and do ---

# What a paper is accepted for. To deny one of these is the gravest complaint.
merit:
  nouns: [aporte, aportación, contribución, novedad, originalidad, innovación, investigación,
    hipótesis, validación, evidencia, experimento, experimentación, sustento, fundamento, rigor,
    rigurosidad, relevancia, metodología, resultado, objetivo]
  adjectives: [científico, nuevo, novedoso, original, innovador, concreto]
  verbs: [aportar, contribuir, innovar]

contribution:
  nouns: [aporte, aportación, contribución, avance, innovación]

# Qualities that a reviewer rates as high or low.
quality:
  nouns: [calidad, nivel, aporte, aportación, contribución, novedad, originalidad, innovación,
    relevancia, pertinencia, interés, utilidad, impacto, claridad, legibilidad, rigor, rigurosidad,
    profundidad, coherencia, consistencia, solidez, mérito, fluidez, madurez, aplicabilidad,
    creatividad, seriedad, vigencia, cohesión, valor científico]
  words: [la calidad, su calidad, la muestra, una muestra, la calidad de, la calidad del]

high_grade:
  adjectives: [alto, elevado, grande, enorme, sustancial, sustantivo, considerable, indudable,
    innegable, evidente, indiscutible, incuestionable]
  words: [gran, sumo, suma, grandes, enormes, evidentes, considerables, alta, altos, altas, elevada,
    elevados, elevadas]

low_grade:
  adjectives: [bajo, mínimo, pequeño, reducido, regular, ínfimo]
  words: [menor, menores, poco, poca, mínima, mínimos, mínimas, pequeña, pequeños, pequeñas, baja,
    bajos, bajas, reducida, reducidos, reducidas]

# Neutral alone, but a complaint after "muy" or "demasiado".
size_word:
  adjectives: [breve, corto, largo, extenso, general, simple, sencillo, pequeño, reducido, amplio,
    resumido, teórico, abstracto, acotado, específico, local, parcial, complejo, complicado, chico,
    similar, parecido]
  words: [pequeña, pequeños, pequeñas, reducida, reducidos, reducidas]

# Denied, these verbs say that something is missing: "no se presenta", "no hay".
reporting_verb:
  verbs: [presentar, mostrar, describir, explicar, indicar, mencionar, especificar, detallar,
    definir, justificar, incluir, incorporar, entregar, ofrecer, proporcionar, proveer, brindar,
    aportar, contribuir, innovar, plantear, proponer, exponer, discutir, analizar, comparar,
    contrastar, evaluar, validar, verificar, comprobar, probar, demostrar, evidenciar, sustentar,
    respaldar, fundamentar, argumentar, apoyar, avalar, citar, referenciar, reportar, informar,
    señalar, precisar, aclarar, explicitar, establecer, delimitar, identificar, abordar, tratar,
    considerar, contemplar, desarrollar, profundizar, ahondar, reflejar, ilustrar, documentar,
    declarar, comentar, cuantificar, medir, aparecer, existir, encontrar, hallar, observar,
    apreciar, percibir, advertir, notar, detectar, distinguir, visualizar, vislumbrar, entender,
    comprender, lograr, conseguir, alcanzar, cumplir, respetar, seguir, ajustar, adecuar,
    corresponder, coincidir, concordar, relacionar, conectar, encajar, calzar, condecir, responder,
    resolver, desprender, deducir, derivar, concluir, realizar, utilizar, usar, emplear, aplicar,
    implementar, contener, poseer, contar con, agregar, añadir, representar, constituir, permitir,
    ayudar, facilitar, favorecer, servir, funcionar, cubrir, revisar, destacar, diferenciar,
    motivar, introducir, formular, enunciar, expresar, hablar, nombrar, numerar, concretar, reunir,
    calificar, bastar, cuidar, superar, mejorar, sostener, reproducir, replicar, interpretar,
    explorar, contextualizar, recomendar, arrojar, guardar relación]
  words: [hay, había, hubo, haya, tiene, tienen, tenga, hace, hacen, hizo, hicieron, da, dan, dio,
    dice, dicen, ve, ven, veo, vi, ver, sabe, sabemos, queda, quedan, quedó, quede, basta, listo,
    lista para, apto, acorde, acordes, explícito, explícita, evidente, posible, necesario,
    necesaria, de acuerdo, cita, ayuda, mejora, detalle, acorde con, serio, actual, trata de,
    gran cosa, ajustado, sirve para]

# The verb "valida", which without its accent is spelt like the praise "válida".
validates:
  is: [reporting_verb, methodology_term]
  words: [se valida, lo valida, la valida]
  exact: [valida su, valida sus, valida un, valida una, que valida, valida el, valida la,
    valida los, valida las]

# After "solo", these say that the paper goes no further.
showing_verb:
  verbs: [presentar, mostrar, describir, mencionar, definir, enumerar, listar, nombrar, esbozar,
    enunciar, relatar, aparecer, enfocar]

lack_word:
  words:
    -1.5: [hace falta, hacen falta, hizo falta, haría falta, harían falta, se extraña, se extrañan,
      falta, faltan, faltó, faltaron, faltaría, faltarían]

near_negator:
  words: [poquísimo, poquísima, poquísimos, poquísimas, pretendidamente]
  adjectives:
    -2: [escaso]

negator:
  words: [lejos de, dista bastante de, distan bastante de, dista mucho del, en ninguna parte,
    en ningún lado, rara vez, raras veces, raramente, huérfano de, huérfana de, ni un solo,
    ni una sola, ni el más mínimo, ni la más mínima]

# Set phrases that hold their own denial, so that "no tengo nada que objetar" is not denied twice.
no_complaint:
  is: denial_phrase
  words:
    2: [nada que objetar, nada que corregir, nada que criticar, nada que reprochar,
      nada que observar, sin observaciones, sin mayores observaciones, sin comentarios adicionales,
      no tengo observaciones, no tengo mayores observaciones, no tengo comentarios,
      no tengo mayores comentarios, no tengo críticas, no hay observaciones, no tiene desperdicio,
      no le falta nada, no podría estar mejor, sin fisuras, no requiere cambios,
      no requiere correcciones, no necesita cambios, no necesita correcciones, no tengo reparos,
      no tengo mayores reparos, no tengo quejas, no tengo queja, no decepciona, no defrauda,
      nada que envidiar, sin igual, sin parangón, sin desperdicio, no sobra nada,
      no se puede pedir más, no deja cabos sueltos, nada que cambiar, nada que mejorar,
      nada que reprocharle, no tengo reservas, no tengo nada en contra, no tengo ninguna crítica,
      no tengo ninguna queja, no tengo ninguna observación, no tengo ninguna reserva,
      ninguna crítica, ninguna queja, no tengo más que elogios, no deja nada al azar,
      no requiere mayores cambios, no necesita mayores cambios, no requiere modificaciones,
      no tiene rival, no tiene precio, no tiene igual, no puede ser mejor, no es poco mérito,
      no es poca cosa, no deja indiferente, no deja lugar a dudas, no se puede pedir nada más,
      no puedo más que recomendarlo, no puedo sino recomendarlo, no dudo en recomendarlo,
      no dudaré en recomendarlo, no dudaría en recomendarlo, no hay duda de su, nadie duda de su,
      nada más claro, nada que agregar, nada que añadir, no hay nada mejor, sin precedentes,
      ni un pero, ningún pero, sin peros, sin tacha, no deja de sorprender]
    1: [sin reservas, sin cambios, sin modificaciones, sin correcciones, nada mal, no está mal,
      no está nada mal, no es menor, no cuesta, no resulta difícil de, sin esfuerzo,
      sin complicaciones, no es difícil, no es complicado, no es complicada]

flat_complaint:
  is: denial_phrase
  words:
    -2: [sin sentido, sin pies ni cabeza, ni pies ni cabeza, sin pena ni gloria, ni rastro,
      ni por asomo, ni de lejos, nada del otro mundo, nada especial, nada de especial, no pasa de,
      no va más allá, no es más que, no hace más que, no es de recibo, no viene al caso,
      no viene a cuento, no se sostiene, no se sostienen, no tiene nombre, no lleva a ninguna parte,
      no llega a ninguna parte, no conduce a nada, no estoy de acuerdo, no comparto,
      no hay por dónde cogerlo, ni de cerca, sin comparación, no tiene comparación, no es serio,
      no es gran cosa, no da para más, no es lo que esperaba, nada destacable, nada reseñable,
      sin ton ni son, sin venir a cuento, sin sustancia, ni pizca, ni un ápice,
      nada más lejos de la realidad, no pasa el corte, no va a ninguna parte, no va a ningún lado,
      no lleva a nada, sin valor, sin futuro, callejón sin salida, no tiene futuro,
      no tiene arreglo, no hay forma de, no hay manera de, no hay quien, ni fu ni fa,
      nada del otro jueves, nada que destacar, no es para tanto, no dice nada, no me dice nada,
      no dice mucho, no se tiene en pie, no hay por dónde agarrarlo, no me explico, no me cuadra,
      no cuadra, no cuadran, sin pulir, sin terminar, sin acabar, sin justificar, sin definir,
      sin explicar, sin demostrar, sin validar, sin respuesta, nada fácil,
      no es oro todo lo que reluce, no poder ser más positivo, no poder ser más positiva,
      no puedo ser más positivo, no suman, sin citar]
    -1: [no estoy seguro, no estoy segura, no sé hasta qué punto, no me cierra, no compensa,
      no compensan, no tanto]
    -3: [no aporta nada, nada nuevo, no sirve de nada, no sirve para nada, no vale nada,
      nada de nada]

# These hold a "no" or a "sin" and deny nothing about the paper.
false_negator:
  words:
    0: [no supervisado, no supervisada, no supervisados, no supervisadas, no lineal, no lineales,
      no funcional, no funcionales, no paramétrico, no paramétrica, no paramétricos,
      no paramétricas, no estructurado, no estructurada, no estructurados, no estructuradas,
      no relacional, no relacionales, no dirigido, no dirigidos, no determinista, no invasivo,
      no invasiva, no dominadas, no convexo, no convexa, no tripulado, no tripulados,
      no etiquetados, sin etiquetar, sin supervisión, sin pérdida, sin pérdidas, sin fines de lucro,
      sin ánimo de lucro, no soy experto, no soy experta, no soy un experto, no soy una experta,
      no soy especialista, sin ser experto, sin ser experta, sin ser especialista, no es mi área,
      no es mi especialidad, no es mi campo, sin perjuicio de, no por ello, no por eso,
      no es mi tema, no soy del área, no dudo en, no dudaría en, nadie duda, no hay duda de,
      no por ello menos, no por eso menos, no es solo, no es solamente, no es únicamente,
      no son solo, no son solamente, no niego, no negaré, no se puede negar, no puedo negar,
      no cabe negar, nadie niega, nadie puede negar, nadie discute, no hay que olvidar,
      no olvidemos, no me sorprende, no me extraña, no sorprende que, no es de extrañar,
      no vacilo en, no vacilaría en, no titubeo en, no tengo la menor duda,
      no me cabe la menor duda, no cabe la menor duda, no tengo duda de que, no exagero,
      no hace falta decir, sin entrar en, sin ánimo de, sin restar mérito, sin quitar mérito,
      quien no, quienes no, no conocía, no sabía, no factible, no factibles, no negativo,
      no negativa, no negativos, no negativas, no nulo, no nula, no vacío, no estacionario,
      no estacionaria, no estacionarias, no euclidiana, no probabilístico, no experimental,
      no destructivo, no destructivos, no volátil, no renovables, no verbal, no formal,
      no gubernamentales, no cooperativo, no cooperativos, no newtoniano, no newtonianos,
      no nativos, no fumadores, no expertos, no autorizado, no autorizados, no deseado, no deseados,
      no sql, sin reemplazo, sin reposición, sin signo, sin estado, sin hilos, sin cables,
      sin contacto, sin servidor, sin conexión, sin restricciones, sin ruido, sin memoria,
      sin colisiones, libre de contexto, libres de contexto, libre de escala, libres de escala,
      libre de modelo, libre de colisiones, no dudo que, no dudo de que, no dudamos que, no revisé,
      no he revisado, no verifiqué, no he verificado, no comprobé, no he comprobado, no leí,
      no he podido revisar, no pude revisar, no he podido verificar, no pocos, no pocas, no menos,
      no es casualidad, no es casual, no por casualidad, no por nada, no tengo dudas de que,
      no tengo dudas que, no tengo ninguna duda de que, no me quedan dudas, no me queda duda,
      no quedan dudas de que, no queda duda de que, no me cabe duda, no me caben dudas,
      no caben dudas, no hay dudas de que, no hay ninguna duda, no cabe ninguna duda,
      no existe duda, no existen dudas, no albergo dudas, no deja dudas de que]

# Praise elsewhere, these only stress a fault: "claramente insuficiente".
big_fault_word:
  words: [claramente, perfectamente, bien, notorio, notoria, notorios, notorias, abundantes,
    reiterados, reiteradas, frecuentes, crítico, críticos, críticas, fatales, insalvable,
    insalvables, de bulto, de peso, de calado, flagrante, flagrantes, manifiesto, manifiesta,
    manifiestos, manifiestas, recurrentes, capitales]
  adjectives: [notable, significativo, profundo, claro, fundamental, esencial, crucial, sustancial,
    destacable, relevante, apreciable, impresionante, extraordinario]

small_fault_word:
  words: [unos pocos, unas pocas, un par de, de detalle, pequeno, pequena, pequenos, pequenas,
    corregible, corregibles, aislado, aislados, aisladas, esporádicos, esporádicas, nimio, nimios,
    nimias, cosmético, cosméticos, de poca monta, de poca importancia, de menor importancia,
    sin mayor importancia, fáciles de corregir, fácil de corregir]

concessive:
  words: [si bien es cierto, si bien es verdad, sin perjuicio de, sin desconocer, más allá de que,
    siendo cierto que, por muy, por más, con ser, aun con, aun reconociendo, aun admitiendo,
    aun teniendo, aun estando, aun a pesar de, más allá de su, más allá de sus,
    independientemente de, con independencia de, no obstante su, no obstante sus, a despecho de,
    dejando de lado, dejando a un lado, aparte de algunos, aparte de algunas, fuera de algunos,
    fuera de algunas, quitando, con todos sus, con todas sus, aun si, incluso si, incluso con]

adversative:
  words: [empero, con todo y eso, ahora bien, dicho esto, dicho lo anterior, a pesar de ello,
    a pesar de esto, a pesar de eso, a pesar de lo anterior, a pesar de todo, pese a ello,
    pese a esto, pese a eso, pese a lo anterior, pese a todo, de todos modos, de todas formas,
    de todas maneras, solo que, lástima que, pena que, lo malo es que, así y todo, aun con todo,
    con todo y con eso, en contrapartida, como contrapartida]

# What comes after these is only supposed, hoped for or claimed by the authors.
wish_word:
  words: [tendría, tendrían, haría, harían, daría, darían, permitiría, permitirían, facilitaría,
    facilitarían, aportaría, aportarían, aumentaría, reforzaría, fortalecería, escribiría, pondría,
    usaría, añadiría, agregaría, incluiría, buscaría, lograría, podrá, podrán, llegue a ser,
    puede llegar a ser, pueden llegar a ser, puede hacer más, cuando esté, cuando estén, cuando sea,
    cuando sean, de estar, de haber, de ser así, de ser cierto, de confirmarse, siempre que,
    siempre y cuando, confío en que, confiamos en que, lo ideal es, habrá que ver, está por ver,
    está por verse, queda por ver, cabe preguntarse, puede ser más, pueden ser más, bastaría,
    entendería, leería, vería, comprendería, serviría, valdría, tendríamos, lo deseable]

hearsay_word:
  words: [afirman que, afirma que, aseguran que, asegura que, sostienen que, sostiene que,
    alegan que, dice ser, dicen ser, se afirma que, lo presentan como]

# "No creo que...", "no me parece que...".
belief:
  words: [creo, creemos, pienso, considero, estimo, parece, diría, estoy convencido de,
    estoy convencida de]

mitigator:
  words: [más o menos, razonablemente, aceptablemente, un pelo, por partes, en algunos puntos,
    en algunas partes, en principio, aparentemente, tirando a]

intensifier:
  words: [harto, manifiestamente, seriamente, fuertemente, marcadamente, notoriamente,
    decididamente, vivamente, desesperadamente, abiertamente, eminentemente, sobradamente,
    a todas luces, por completo, en extremo, por demás, sin la menor duda, sin duda ninguna,
    sin exagerar, sin temor a equivocarme, qué duda cabe, no puede ser más, no pueden ser más,
    no podría ser más, no podrían ser más, no puede estar más, no podría estar más]

late_intensifier:
  words: [en extremo, sobremanera, en gran manera, de principio a fin]

# --- Requests ---

request_word:
  verbs: [sugerir, aconsejar, convenir]
  nouns: [sugerencia]
  words: [recomiendo, recomendamos, se recomienda, se recomiendan, se les recomienda, recomendaría,
    recomendable, aconsejable, deseable, conveniente, preferible, debe, deben, debes, debería,
    deberían, deberías, debiera, debieran, debiese, debiesen, deberá, deberán, debió, debieron,
    debiendo, hay que, habría que, tiene que, tienen que, tendría que, tendrían que, es necesario,
    es necesaria, son necesarios, son necesarias, sería necesario, se hace necesario, es preciso,
    sería importante, se requiere, se requieren, requeriría, necesita, necesitan, necesitaría,
    amerita, por favor, favor de, pido, se pide, solicito, se solicita, propongo, invito, se invita,
    insto, urge, se esperaba, se esperaría, valdría la pena, sería mejor, es mejor, me gustaría,
    me hubiera gustado, me hubiese gustado, me habría gustado, se agradecería, agradecería, ganaría,
    se beneficiaría, mejoraría, ayudaría, enriquecería, no estaría de más, no estaría mal,
    vendría bien, oportunidades de mejora, posibilidades de mejora, aspectos a mejorar,
    puntos a mejorar, margen de mejora, cuidado con, convendría, animo a, aliento a, espero que,
    se espera, esperaría, esperaba, ojalá, es deseable, me pregunto, quizás convenga,
    lo ideal sería, quisiera, les pido, sería de ayuda, requiere de, requiere más, requiere mayor,
    requiere mayores, requiere mucho, requiere mejoras, requiere cambios, requiere una revisión,
    requiere una mejor, requiere ser, requieren ser, requieren más, requieren mayor, se apreciaría,
    apreciaría, hubiera sido mejor, habría sido mejor, merecería, cabría, preferiría, ameritaría,
    harían bien en, haría bien en, ha de ser, han de ser, ha de, han de, exige una, exige más,
    exige mayor, precisa de, precisan de, precisa más, requiere una reescritura,
    requiere correcciones, requiere trabajo, requiere revisión, requiere atención, procure,
    procuren, traten de, trate de, intenten, intente, sean más, asegúrense de, asegúrese de,
    les animo a, les ruego, ruego, se ruega, exhorto a, interesaría, me interesaría, no vendría mal,
    sería de agradecer, sería de desear, es de desear, es menester, queda pendiente,
    quedan pendientes, admite mejoras, susceptible de mejora, espacio de mejora,
    espacio para mejorar, se agradecerían, se apreciarían]

# These ask for something in "es importante añadir" or "es esencial que".
urgent_word:
  adjectives: [importante, fundamental, esencial, imprescindible, indispensable, crucial, urgente,
    vital, obligatorio, primordial]

# As a bare infinitive, or after "poder", these ask for a change: "Corregir la tabla 2".
revision_verb:
  verbs: [mejorar, corregir, revisar, reescribir, rehacer, reformular, replantear, reestructurar,
    reorganizar, reordenar, reenfocar, repensar, pulir, ampliar, extender, expandir, profundizar,
    ahondar, completar, complementar, actualizar, aclarar, clarificar, explicar, detallar,
    especificar, precisar, justificar, fundamentar, agregar, añadir, incluir, incorporar, eliminar,
    quitar, suprimir, acortar, resumir, sintetizar, reforzar, fortalecer, enriquecer, cuidar,
    arreglar, subsanar, ajustar, uniformar, unificar, homogeneizar, estandarizar, reemplazar,
    sustituir, cambiar, modificar, traducir, redactar, citar, referenciar, numerar, enumerar,
    discutir, indicar, mencionar, explicitar, moderar, matizar, perfeccionar, simplificar, reducir,
    aumentar, agrandar, evitar, mover, trasladar, separar, dividir, fusionar, condensar, abreviar,
    recortar, renombrar, renumerar, reubicar, reelaborar, redefinir, reconsiderar, rediseñar,
    rectificar, enmendar, depurar, afinar, concretar, acotar, delimitar, formalizar, desglosar,
    borrar, retirar, insertar, adjuntar, colocar, poner, centrar, alinear, acentuar, chequear,
    comprobar, verificar, repasar, releer, enfatizar, suavizar, rebajar, adaptar, procurar,
    tener en cuenta, prestar atención]

# --- Verdicts ---

acceptance:
  verbs: [aceptar, publicar, aprobar]
  nouns: [aceptación, publicación, aprobación]
  words: [presentado en el congreso, presentado en la conferencia, presentado en el evento,
    presentarse en el congreso, presentarse en la conferencia, presentación en el congreso,
    presentación en la conferencia, inclusión en el programa, inclusión en las actas,
    incluido en el programa, incluido en las actas, incluirse en el programa,
    incluirse en las actas, incluirlo en el programa, inclusión en el congreso,
    inclusión en la conferencia, inclusión en la revista, inclusión en el evento,
    incluido en el congreso, incluido en la conferencia, aparecer en las actas]

# To recommend the paper itself: "lo recomiendo", "recomiendo este trabajo".
endorsement:
  words: [recomiendo, recomendamos, recomendaría, recomendaríamos, recomendaré, aceptaría,
    publicaría]

opposition:
  verbs:
    0: [oponer]
    -1: [desaconsejar]
  words: [en contra de, contrario a, contraria a, me opongo a]

rejection:
  verbs: [rechazar, desestimar, reprobar, declinar, reenviar]
  nouns: [rechazo, reenvío]
  words: [retirar el manuscrito, retirar el artículo, retirar el trabajo, descartarlo,
    devolver a los autores]

# What leads up to a verdict: "recomiendo aceptarlo", "merece publicarse".
verdict_word:
  verbs: [recomendar, sugerir, aconsejar, proponer, merecer, ameritar, deber, votar, inclinar,
    apoyar, optar, avalar, respaldar, abogar, decidir, solicitar, defender]
  nouns: [recomendación, decisión, veredicto, dictamen, sugerencia, voto]
  adjectives: [apto, listo, partidario, merecedor, recomendable]
  words: [recomiendo, recomendamos, se recomienda, recomendaría, propongo, debe, deben, debería,
    debiera, deba, puede, pueda, puedo, digno, digna, a favor de, en condiciones de, obligado a,
    obligada a, tengo que, hay que, razones para, motivos para, motivo para, razón para,
    suficiente para, adecuado para, condiciones para, requisitos para, nivel para, calidad para,
    méritos para, procede, apoyo, no dudo en, no dudaría en]

# What may follow a verdict: "aceptar con cambios", "publicar en las actas".
after_verdict:
  words: [con, sin, tal, tal cual, en, para, como, si, y, a, por, tras, luego, después, siempre,
    previa, previo, una vez, sujeto, condicionado, condicionada, inmediata, definitiva, sin cambios,
    sin reservas, sin modificaciones, sin correcciones, sin duda, sin dudas, directamente, debido,
    así, tal y como]

stated_verdict:
  adjectives:
    3: [publicable]
    -4: [impublicable]
  words:
    4: [strong accept, fuertemente aceptado, mejor artículo, mejor paper, best paper,
      candidato a premio]
    3: [accept, lo acepto, tal cual está, lo apruebo, voto a favor, voto es positivo, voto positivo,
      veredicto es positivo, veredicto positivo, dictamen favorable, visto bueno, luz verde,
      merece ser presentado, merece presentarse, merece un lugar, merece ser leído, merece leerse,
      recomiendo su lectura, recomiendo leerlo]
    2: [weak accept, en su forma actual es aceptable]
    1: [cambios menores, correcciones menores, modificaciones menores, ajustes menores,
      revisión menor, revisiones menores, observaciones menores, pequeños ajustes,
      pequeñas correcciones, pequeños cambios, pequeños detalles, mejoras menores]
    -2: [weak reject, cambios mayores, correcciones mayores, modificaciones mayores, revisión mayor,
      revisiones mayores, cambios sustanciales, cambios profundos, cambios de fondo,
      mejoras sustanciales, reescritura completa, reescritura profunda, revisión profunda,
      profunda revisión, escribir de nuevo, volver a escribir, volver a enviar, desde cero,
      rehacerse por completo, rehacer por completo, reescribirse por completo, empezar de nuevo,
      empezar de cero]
    -4: [reject, strong reject, lo rechazo, lo rechazaría, voto en contra, voto es negativo,
      voto negativo, veredicto es negativo, veredicto negativo, dictamen es negativo,
      dictamen negativo, recomendación es negativa, decisión es negativa]

# --- The shape of a review ---

paper_word:
  nouns: [artículo, trabajo, paper, manuscrito, documento, ponencia, estudio, propuesta, texto,
    escrito, envío, comunicación, póster]

# These part one remark from the next: "buena redacción, a diferencia del formato".
remark_link:
  words: [mientras que, en tanto que, a diferencia de, a diferencia del, al contrario que,
    contrasta con, contrastan con, por otro lado, por otra parte, en cuanto a, en cuanto al,
    no compensa, no compensan]

# Small parts of a paper; a remark about one is a remark about a detail.
paper_part:
  nouns: [figura, tabla, gráfico, página, párrafo, parágrafo, línea, ecuación, fórmula, frase,
    oración, palabra, columna, sigla, abreviatura, tilde, acento, título, abstract, leyenda]
  words: [fig, pág]

overall_word:
  words: [en resumen, en síntesis, en conclusión, en definitiva, en suma, en general,
    en términos generales, en líneas generales, en conjunto, globalmente, por todo ello,
    por todo lo anterior, por lo anterior, por lo expuesto, por estas razones, por estos motivos,
    resumiendo, para concluir]

strengths_heading:
  nouns: [fortaleza, punto fuerte, punto a favor, acierto, virtud]
  words: [aspectos positivos, puntos positivos, pros, lo bueno, lo positivo, strengths]

weaknesses_heading:
  nouns: [debilidad, punto débil, punto en contra, falencia, deficiencia]
  words: [aspectos negativos, puntos negativos, contras, lo malo, lo negativo, problemas de fondo,
    weaknesses]

details_heading:
  nouns: [errata]
  words: [detalles menores, comentarios menores, observaciones menores, aspectos menores,
    cuestiones menores, puntos menores, correcciones menores, otros comentarios,
    otras observaciones, detalles, forma, problemas de forma]

other_heading:
  nouns: [resumen, evaluación, comentario, observación, pregunta, sugerencia, recomendación,
    conclusión, veredicto, decisión, fondo, contenido]
  words: [summary, evaluación general, comments, questions, conclusion, strengths and weaknesses,
    fortalezas y debilidades]

# --- The paper's own subject ---

# These are complaints only in some company: "tiene problemas", but "el problema de la mochila".
two_faced:
  words:
    -1.5: [problema, problemas, error, falla, fallas, fallo, fallos]
    -1: [limitación, limitaciones, limitante, limitantes, dificultad, dificultades, inconveniente,
      inconvenientes, sesgo, sesgos, vacío, vacíos]

seriousness:
  adjectives: [grave, severo, conceptual, técnico, metodológico, estadístico, enorme, garrafal,
    evidente, recurrente, numeroso, frecuente, flagrante, imperdonable, mayúsculo]
  words: [serio, serios, serias, importantes, de forma, de fondo, de base, crítico, críticos,
    críticas, de bulto, de peso, numerosos, numerosas, enorme, enormes, evidente, evidentes,
    frecuentes, fundamentales]

mistakes:
  words:
    -1.5: [errores]

# What a reviewer says before a complaint: "tiene fallas", "se observan problemas".
finding_verb:
  verbs: [presentar, contener, poseer, existir, encontrar, detectar, observar, apreciar, advertir,
    notar, hallar, percibir, identificar, evidenciar, arrastrar, adolecer, sufrir, cometer,
    incurrir, persistir, abundar]
  words: [tiene, tienen, tenga, teniendo, tuve, hay, hubo, haber, veo, vi, ve, ven]

# What follows one of these is what the paper studies, however bad it sounds.
study_word:
  words: [detección de, diagnóstico de, predicción de, prevención de, clasificación de,
    identificación de, localización de, reducción de, reducción del, minimización de,
    minimización del, estimación del, tolerancia a, tolerante a, tolerantes a, tasa de, tasas de,
    margen de, matriz de, función de, índice de, probabilidad de, gestión de, manejo de,
    propagación de, corrección automática de, resolución de, tratamiento de, tratamiento del,
    pacientes con, personas con, niños con, estudiantes con, alumnos con, trata sobre, trata de la,
    trata del, versa sobre, localizan, prevalencia de, incidencia de, causas de, síntomas de,
    detector de, detectores de, simulación de, recuperación ante, recuperación de,
    protección contra, lucha contra, defensa contra, resistente a]
  verbs: [diagnosticar, predecir, prevenir, mitigar, minimizar, combatir, medir, calcular,
    cuantificar, estimar, estudiar, modelar, simular, clasificar, monitorear, tolerar, analizar,
    resolver, inyectar, monitorizar, reparar, pronosticar, inspeccionar, caracterizar, investigar,
    contabilizar]

# What the paper's tool does to the faults that it studies.
tool_verb:
  words: [detecta, identifica, encuentra, corrige, localiza, repara]

purpose_word:
  words: [con el fin de, a fin de, con el objetivo de, con el objeto de, con el propósito de,
    con la finalidad de, con miras a, para que, de modo que, de manera que, de forma que,
    que permita, que permitan, tiene como objetivo, tiene por objetivo, cuyo objetivo es, busca,
    buscan, buscando]

# Counted problems are the reviewer's: "varios problemas".
several:
  words: [varios, varias, muchos, muchas, sus, numerosos, numerosas, bastantes, demasiados,
    demasiadas, tantos, tantas]

article:
  words: [el, la, los, las, su, sus, del, al, este, esta, estos, estas, ese, esa, dicho, dicha]
