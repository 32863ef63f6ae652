# What peer reviewers praise. Model-written. 1 is mild, 2 plain, 3 strong and 4 extreme.

# Praise that fits any aspect of a paper.
overall_quality:
  adjectives:
    4: [excelente, excepcional, sobresaliente, extraordinario, magnífico, impecable, espléndido,
      brillante, formidable, soberbio, inmejorable, fantástico, estupendo, magistral, intachable,
      irreprochable, exelente, excelete, escelente]
    3: [notable, destacable, admirable, impresionante, meritorio, encomiable, loable, elogiable,
      remarcable, fascinante, apasionante, maravilloso, genial]
    2: [bueno, satisfactorio, logrado, competente, bonito, lindo, elegante, digno, acertado,
      exitoso, bello, hermoso, precioso, hábil, fértil, gratificante, placentero, encantador,
      delicioso, talentoso, ventajoso, muy positivo, muy mejorado, muy trabajado, bacán]
    1.5: [adecuado, apropiado, correcto]
    1: [aceptable, razonable, decente, respetable, apreciable, idóneo, favorable, suficiente,
      oportuno, atinado, sensato, aprobable, rescatable, pasable, destacado, refinado,
      fácil de usar, fácil de utilizar, simpático, presentable]
  nouns:
    2: [acierto, excelencia, punto fuerte, punto a favor, <paper_word> de calidad,
      <paper_word> como pocos, <judgement> positivo, evaluación positiva, <paper_word> acabado,
      acabado <paper_word>, acabado análisis, acabada revisión, análisis acabado,
      resultado positivo, punto más alto, punto más fuerte]
    1: [mérito, fortaleza, virtud]
  verbs:
    2: [hablar por sí solo, hablar por sí mismo, saber de lo que hablar, tener calidad,
      ser de calidad, dar mucho de sí, evaluar positivamente, valorar positivamente,
      <paper_word> haber mejorado, versión haber mejorado]
    1: [dar peso, dar solidez, dar credibilidad, agregar valor, añadir valor]
  words:
    3: [de alta calidad, de gran calidad, de primer nivel, de gran nivel, de primera línea,
      gran idea, grandes resultados, gratamente, grata sorpresa, el mejor <paper_word>]
    2: [buen, bien, gran esfuerzo, gran labor, a la altura, alta calidad, buen hacer,
      por encima de la media, por encima del promedio, a conciencia, ejemplo a seguir,
      modelo a seguir, más luces que sombras, con mimo]
    1: [ok, en regla, por buen camino, suficientes, debidamente, harto trabajo detrás,
      mucho trabajo detrás, lo positivo es]

# The work is worth the reader's time.
appeal:
  is: relevance_term
  adjectives:
    3: [superinteresante, superútil]
    2: [interesante, valorable, relevante, atractivo, valioso, prometedor, promisorio, estimulante,
      motivador, motivante, sugerente, inspirador, enriquecedor, provechoso, fructífero,
      trascendente, trascendental, cautivador, atrayente, cautivante, emocionante, impactante,
      refrescante, sugestivo, aleccionador, jugoso, enjundioso, absorbente, intrigante, intersante,
      interezante, interesnate, intresante, relebante]
    1: [importante, significativo, pertinente, atingente, atinente, útil, vigente, llamativo,
      aplicable, beneficioso, revelador, alentador, auspicioso, esperanzador, desafiante,
      aprovechable, extrapolable, generalizable, transferible, candente, muy actual, muy necesario]
  nouns:
    1: [interés, relevancia, pertinencia, utilidad, vigencia, trascendencia, aplicabilidad,
      valor agregado, valor añadido, valor práctico, <relevance_noun> actual,
      <relevance_noun> contingente, <relevance_noun> emergente]
  verbs:
    2: [abrir nueva línea, abrir nuevo camino, abrir nueva posibilidad, abrir un nuevo campo,
      arrojar luz, sentar las bases, poner el dedo en la llaga, despertar interés,
      despertar el interés, marcar un hito, tener mucho valor]
    1: [interesar, hacer pensar, hacer reflexionar, dar que pensar, invitar a la reflexión,
      tener futuro, tener cabida, tener impacto, tener aplicación, ser actual, generar debate,
      generar discusión, poder servir, tener proyección, ser de ayuda, servir de base,
      servir de guía, servir de referencia, servir de ejemplo, servir como base, servir como guía,
      servir como referencia, resolver un problema real, abordar un problema real,
      responder a una necesidad, cubrir una necesidad, satisfacer una necesidad,
      dar pie a una discusión, poder aplicarse a otro, poder ser aplicado a otro,
      poder aplicarse en otro]
  words:
    2: [de interés, de <high_grade> <worth>, de mucha <worth>, de mucho <worth>, de plena <worth>,
      de consulta obligada]
    1: [de actualidad, de utilidad, de relevancia, de alto impacto, en boga, en auge,
      gran potencial, mucho potencial, alto potencial, importantes, granito de arena,
      grano de arena, de valor para, de aplicación directa, de aplicación práctica,
      podría ser de interés, podría ser interesante para, podría resultar interesante para,
      podría ser útil para, sería de interés para, sería interesante para, sería interesante verlo,
      sería interesante escuchar, de importancia, muy de moda, tiene valor, tienen valor, da valor,
      dan valor]

# What a work can be "of": "de gran utilidad", "de mucha actualidad".
worth:
  words: [interés, utilidad, importancia, relevancia, valor, actualidad, vigencia, ayuda, provecho,
    envergadura]

# The work is new.
novelty:
  is: originality_term
  adjectives:
    3: [pionero, revolucionario, rompedor]
    2: [original, novedoso, innovador, innovativo, ingenioso, creativo, inédito, imaginativo,
      vanguardista, astuto, visionario, perspicaz, sagaz, muy inteligente, novedozo, inovador,
      orginal, injenioso]
    1: [audaz, fresco, inventivo, atrevido, valiente, genuino, poco común, poco frecuente,
      poco habitual, poco <treated>, escasamente <treated>, aportador, diferenciador]
  nouns:
    2: [paso adelante, soplo de aire fresco, bocanada de aire fresco, vuelta de tuerca,
      idea inteligente]
    1: [originalidad, novedad, creatividad, ingenio, frescura, audacia, idea nueva, nueva idea,
      nueva perspectiva, nueva mirada, nueva luz]
  verbs:
    1: [llenar un vacío, cubrir un vacío, abrir camino, dar un paso más, ser el primer <paper_word>,
      idea ser nuevo, enfoque ser nuevo]
    2: [aportar mucho, aportar bastante]
  words:
    2: [a la vanguardia, pocas veces se ve, de vanguardia]
    1: [hay pocos estudios, existen pocos estudios, existen pocos trabajos, no conozco trabajos,
      no conozco otro, hay pocos trabajos, hay pocas experiencias, existen pocas experiencias,
      son escasos los estudios, son escasos los trabajos]

# The reader understands it.
clarity:
  adjectives:
    3: [cristalino, diáfano]
    2: [claro, ameno, fluido, nítido, didáctico, pulcro, prolijo, pulido, agradable, entretenido,
      lúcido]
    1: [comprensible, entendible, legible, inteligible, conciso, preciso, accesible, sucinto,
      intuitivo, autocontenido, autoexplicativo, elocuente, explicativo, pedagógico, clarificador,
      ilustrativo, instructivo, informativo, esclarecedor, llevadero, consiso, comprencible,
      simple y directo, sencillo y directo, iluminador, aclarador, orientador]
  nouns:
    1: [claridad, fluidez, legibilidad, concisión, pulcritud, prolijidad, nitidez, elegancia]
  words:
    2: [está claro, deja claro, dejar claro, quede claro, y claro, pero claro, perfectamente,
      claro que, queda claro que, está claro que]
    1: [claramente, precisa, precisas, paso a paso]

# It is easy to read.
readability:
  is: writing_term
  adjectives:
    2: [fácil de <reading_verb>, sencillo de <reading_verb>]
  nouns:
    2: [fácil lectura, fácil comprensión, lectura fácil, lectura rápida, rápida lectura,
      fácil entendimiento, fácil seguimiento]
  verbs:
    2: [dejarse leer, <reading_verb> fácilmente, <reading_verb> con facilidad,
      <reading_verb> sin dificultad, <reading_verb> sin problemas, leer con gusto, leer con agrado,
      leer de corrido, leer de un tirón]
    1: [<writing_noun> fluir, <paper_word> fluir, <paper_word> se entender,
      <writing_noun> ser fácil, <writing_noun> ser sencillo, leer rápido, leer fácil, seguir fácil,
      entender fácil, <reading_verb> a cabalidad, se entender todo]
  words:
    1: [al grano]

# Its parts fit together.
order:
  adjectives:
    2: [ordenado, coherente, equilibrado, armonioso]
    1: [consistente, cohesionado, congruente, balanceado, articulado]
  nouns:
    1: [coherencia, consistencia, cohesión, congruencia, hilo conductor]

# One part follows from another.
logical_order:
  is: structure_term
  nouns:
    1: [<structure_noun> lógico, secuencia lógica]

# The authors know the literature.
well_read:
  is: references_term
  nouns:
    1: [<references_noun> actual, <references_noun> reciente, <references_noun> abundante,
      amplia <references_noun>, abundante <references_noun>, amplia revisión]

# The results bear the claims out.
well_supported:
  is: results_term
  verbs:
    1: [desprenderse de los resultados, derivarse de los resultados, mostrar mejora,
      mostrar una mejora, obtener mejor resultado, lograr mejor resultado, superar a, superar al,
      ser mejor que, responder a los objetivos, demostrar <article> <success>, mejorar notablemente,
      mejorar significativamente, <results_noun> ser mejor, ganar a los,
      mejorar los resultados existentes, obtener resultado superior, ser acorde a los objetivos,
      ser acorde con los objetivos, ser acorde a los resultados, superar lo reportado,
      mostrar <article> <success>, comprobar <article> <success>, evidenciar <article> <success>,
      entregar evidencia, se condecir con los resultados]

# What a good result shows: "demuestra su eficacia".
success:
  words: [eficacia, efectividad, eficiencia, viabilidad, factibilidad, superioridad, ventajas,
    bondades]

# The work is careful and can be trusted.
rigour:
  adjectives:
    2: [riguroso, sólido, convincente, exhaustivo, minucioso, meticuloso, cuidadoso, concienzudo,
      acucioso, contundente, esmerado, persuasivo, maduro, metódico, certero, erudito, incisivo,
      juicioso, fidedigno, veraz, ecuánime, rigoroso, exaustivo, exahustivo]
    1: [completo, detallado, profundo, robusto, fundamentado, documentado, actualizado, concluyente,
      confiable, fiable, creíble, plausible, reproducible, replicable, repetible, verificable,
      válido, pormenorizado, cuidado, honesto, competitivo, representativo, sustentado, respaldado,
      justificado, viable, factible, eficiente, eficaz, efectivo, realista, sustancioso, verosímil,
      reflexivo, depurado]
  nouns:
    1: [rigor, rigurosidad, solidez, profundidad, seriedad, esmero, minuciosidad, lucidez,
      credibilidad, sensatez, solvencia, soltura, honestidad, franqueza, dominio del <field>,
      conocimiento del <field>, manejo del <field>, amplio dominio, amplio conocimiento,
      amplia experiencia]
  verbs:
    1: [dominar el <field>, conocer el <field>, manejar el <field>]
  words:
    1: [al día, a fondo, con detalle, en detalle, con cuidado, con lujo de detalles, extensamente,
      con conocimiento de causa, <paper_word> serio, <methodology_noun> serio, a prueba de balas,
      investigación seria, metodología formal]

# What authors may master.
field:
  words: [tema, área, campo, asunto]

# What the paper did for the reviewer.
reviewer_pleased:
  adjectives:
    2: [satisfecho, encantado, entusiasmado, grato, contento, complacido, impresionado, gustoso]
  nouns:
    3: [felicitación]
    2: [placer, agrado, admiración, deleite, aplauso, elogio, agradable sorpresa]
  verbs:
    3: [felicitar, encantar, fascinar, aplaudir, entusiasmar, impresionar]
    2: [gustar, agradar, disfrutar, elogiar, celebrar, valer la pena, merecer la pena, complacer,
      valer mucho la pena, merecer mucho la pena, dar en el blanco, dar en el clavo,
      dar en la tecla, quitarse el sombrero, llegar a buen puerto, dar frutos, dar sus frutos,
      hacer los deberes, hilar fino, marcar la pauta, dejar buen sabor de boca, cautivar,
      maravillar, apasionar, admirar, alabar, seducir, enganchar, superar con creces,
      cumplir con creces, aprender mucho, dar gusto, aprobar con nota, abrir una puerta,
      abrir puertas, poner el listón alto, destacar por, me alegrar]
    1: [convencer, satisfacer, tener sentido, tener potencial, hacer sentido,
      animar a los autores a continuar, animar a los autores a seguir]
  words:
    3: [enhorabuena, felicidades, bravo]
    2: [se valora, se valoran, valoro, destaco, resalto, rescato, cabe destacar, cabe resaltar,
      se destaca, es de agradecer, es de valorar, es de destacar, sigan así,
      no puedo estar más de acuerdo, vale destacar, se rescata, se resalta, es de reconocer]
    1: [se agradece, se agradecen, estoy de acuerdo, estoy convencido, estoy convencida, aprecio el,
      aprecio la]

# Advice to read the paper.
advice_for:
  words:
    3: [muy recomendable, altamente recomendable, lectura obligada]

# Only those that cannot be part of a formula.
smile:
  words:
    2: [":)", ":-)", ":D", ":-D", "👍", "👏", "👌", "🙌", "💪", "🙂", "😊", "😀", "😃", "😄", "😁", "😍", "🥰",
      "🤩", "🎉", "💯", "❤", "✅", "⭐"]
