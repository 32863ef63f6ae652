# What peer reviewers find fault with. Model-written. -1 is mild, -2 plain, -3 strong and -4 extreme.

overall_weakness:
  adjectives:
    -4: [pésimo, inaceptable, inadmisible, impresentable, desastroso, deplorable, horrible,
      terrible, nefasto, vergonzoso, paupérrimo, penoso, bochornoso, espantoso, lastimoso]
    -3: [deficiente, pobre, malo, mediocre, decepcionante, lamentable, insatisfactorio, precario,
      inservible, inútil, frustrante, desafortunado, ridículo, absurdo, fallido, incompetente,
      inepto, estúpido, grotesco, indignante, desesperante, insultante, inutilizable, intragable,
      deprimente]
    -2: [débil, flojo, insuficiente, inadecuado, inapropiado, defectuoso, endeble, deficitario,
      impropio, desacertado, criticable, objetable, reprochable, preocupante, improcedente,
      desfavorable, torpe, ineficiente, impracticable, inoperante, inmanejable, inusable,
      desalentador, alarmante, desagradable, insatisfecho, descontento, frustrado, negligente,
      irresponsable, tonto, desleal, enclenque, desangelado]
    -1: [mejorable, perfectible, modesto, discreto, irregular, disparejo, desigual, frágil,
      problemático]
  nouns:
    -3: [desastre, decepción, despropósito, pérdida de tiempo, pobreza]
    -2: [debilidad, deficiencia, falencia, defecto, insuficiencia, flaqueza, punto débil,
      desacierto, talón de aquiles, punto en contra, torpeza, chapuza, frustración, desencanto,
      suplicio, calvario, martirio, fastidio, estupidez, ridiculez, necedad, sandez]
    -1: [reparo, objeción, aprensión, inquietud, error trivial, error insignificante,
      error irrelevante, fallo trivial, errata trivial, bug, pega, reproche, imperfección]
  words:
    -3: [de baja calidad, de mala calidad, de bajo nivel académico, mucho que desear,
      bastante que desear, harto que desear, tanto que desear, puro humo, fatal]
    -2: [mal, peor, baja calidad, por debajo de lo esperado, por debajo del nivel,
      por debajo del estándar, mucho por hacer, mucho por mejorar, mucho que mejorar,
      evaluación negativa, valoración negativa, opinión negativa, impresión negativa, es negativa,
      muy negativa, principal crítica, mayor crítica, mi crítica, principal preocupación,
      mayor preocupación, mi preocupación, fallan en, falla al, fallan al, por su propio peso,
      brindis al sol, papel mojado, artículo falla, trabajo falla, experimento falla,
      argumento falla, propuesta falla, mal acabado, mal cuidado, poca seriedad, esperaba más,
      esperaba algo más, esperaba mucho más, son peores, resultados peores, peores resultados,
      peores que, prueba falla, demostración falla, método falla, análisis falla,
      camino por recorrer, mucho trabajo por hacer, tengo reservas, tengo mis reservas,
      serias reservas, algunas reservas, ciertas reservas, mal sabor de boca, moscas a cañonazos,
      mucho abarca, más sombras que luces, es paja, mucha paja, pura paja, va por un lado,
      churras con merinas, y poco más, de andar por casa, con fórceps, a la buena de dios,
      a salto de mata, tiro en el pie, cuento de nunca acabar, en la cuerda floja,
      lejos de lo esperado, resulta vacío]
    -1: [reparos]
  verbs:
    -3: [dejar mucho que desear, dejar bastante que desear, dejar que desear, decepcionar,
      defraudar, desilusionar, hacer agua, hacer aguas]
    -2: [adolecer, desmerecer, deslucir, flaquear, cojear, fracasar, debilitar, restar mérito,
      restar valor, restar calidad, restar credibilidad, empañar, opacar, quedarse corto,
      quedar corto, quedar en deuda, quedar al debe, pecar de, invalidar, desvirtuar, empobrecer,
      restar claridad, restar interés, restar rigor, restar fuerza, restar solidez,
      escurrir el bulto, echar balones fuera, barrer para casa, nacer muerto,
      ahogar en un vaso de agua, quedar grande, dar palos de ciego, buscar tres pies al gato,
      rizar el rizo, mirar para otro lado, dar por sentado, hacer trampa, ir a la deriva,
      caer en la trampa]

regret:
  words:
    -2: [lamentablemente, desafortunadamente, desgraciadamente, por desgracia, tristemente,
      una lástima, una pena, lamento, me temo, siento decir, me preocupa, me preocupan, me molesta,
      para mi sorpresa]
    -1: [llama la atención, me sorprende, me extraña, sorprende que, extraña que, curiosamente, ojo]
  verbs:
    -2: [disgustar, desagradar, molestar, irritar, lamentar, incomodar, fastidiar, frustrar,
      desesperar, exasperar, indignar, desanimar, perder el tiempo, chirriar, afear]
  nouns:
    -2: [falta de respeto]

unoriginal:
  is: originality_term
  adjectives:
    -3: [trivial, plagiado, banal, archiconocido]
    -2: [trillado, manido, copiado, calcado, consabido, reciclado, marginal, manoseado,
      pasado de moda, archisabido]
    -1: [obvio, incremental, rutinario, predecible, previsible, convencional, derivativo]
  nouns:
    -4: [plagio, autoplagio]
    -3: [refrito, copia textual, copia literal]
    -2: [obviedad, trivialidad, perogrullada, lugar común, cliché, pastiche, calco, banalidad]
  verbs:
    -3: [plagiar]
    -2: [reinventar la rueda, descubrir la pólvora, descubrir el agua tibia,
      descubrir el hilo negro, inventar la rueda, llover sobre mojado]
  words:
    -3: [copiar y pegar, copy paste, más de lo mismo, ya fue publicado, ya ha sido publicado,
      ya publicado, ya está publicado]
    -2: [ya conocido, ya conocida, ya conocidos, ya conocidas, ya resuelto, libro de texto,
      libros de texto, de sentido común, aplicación directa, simple aplicación, variante menor,
      ya se ha hecho, ya se hizo, ya ha sido tratado, ya ha sido estudiado, ya ha sido resuelto,
      ya ha sido propuesto, ya fue propuesto, ya fue presentado, ya se conoce, ya se sabe,
      ampliamente tratado, de perogrullo, lo de siempre, es una copia, mera copia, corta y pega,
      cortar y pegar, muy visto, muy vista, lo mismo de siempre, vino viejo, hacen lo mismo,
      hace lo mismo, tomados de internet, tomado de internet, copiado de internet,
      repiten el resumen, repite el resumen, ya existía, ya existían]
    -1: [ya existe, ya existen, bien conocido, bien conocida, bien conocidos, bien conocidas,
      muy conocido, muy conocida, ampliamente conocido, ampliamente conocida, ampliamente estudiado,
      muy estudiado, bien explorado, muy explorado, bastante estudiado, bastante conocido,
      ampliamente usado, ampliamente utilizado, ampliamente utilizados]

unimportant:
  is: relevance_term
  adjectives:
    -3: [irrelevante, intrascendente, insignificante, insustancial]
    -2: [anecdótico, inaplicable, impertinente, anodino, fútil, estéril]
    -1: [tangencial, prescindible, localista]
  nouns:
    -2: [irrelevancia, intrascendencia]
  words:
    -3: [fuera del ámbito, fuera de tema, fuera de los temas, fuera de la temática,
      fuera de los tópicos, fuera del alcance de la conferencia, fuera del alcance del congreso,
      fuera del alcance de la revista]
    -2: [fuera de lugar, fuera de contexto, fuera de foco, otro congreso, otra conferencia,
      otro foro, otro tipo de congreso, otro tipo de conferencia, otra revista, escapa al ámbito,
      escapa del ámbito, escapa al alcance, escapa del alcance, ajeno al congreso,
      ajeno a la conferencia, ajeno a la temática]

# What a reviewer calls a text that is not yet a research paper.
not_research:
  adjectives:
    -2: [inmaduro, prematuro, embrionario, incipiente, inacabado, inconcluso, publicitario,
      propagandístico, panfletario, improvisado, amateur]
    -1: [preliminar, descriptivo, divulgativo, mero, enciclopédico]
  nouns:
    -2: [informe técnico, reporte técnico, manual de usuario, trabajo de curso, proyecto de curso,
      folleto, declaración de intenciones, ejercicio académico, trabajo escolar, panfleto,
      tarea de curso, brochure, catálogo de productos]
    -1: [borrador, tutorial, monografía, bosquejo, esbozo, trabajo en progreso, trabajo en curso,
      trabajo de pregrado, anteproyecto, recopilación]
  words:
    -2: [a medio hacer, a medio camino, a medias, a la rápida, a la ligera, a última hora,
      muy verde, en pañales, parece más, parece más bien, se queda en, se limita a, se limitan a,
      limitándose a, se reduce a, solo una implementación, solo una aplicación,
      solo una descripción, solo un resumen, simplemente una, simplemente un, simplemente de un,
      simplemente de una, meramente, más a un informe, aún en desarrollo, todavía en desarrollo,
      muy temprana, muy temprano, muy inicial, promete más, más una propuesta que,
      parece un informe, parece un manual, está verde, aún verde, todavía verde, algo verde,
      demasiado verde, poco trabajado, poco trabajada, más que una investigación,
      más que un artículo, relato de un, a toda prisa, a toda carrera, de principiante, de novato,
      seguir trabajando, sigan trabajando, continuar trabajando]
    -1: [etapa inicial, etapa temprana, estado inicial, fase inicial, trabajo de tesis,
      trabajo de título, trabajo de ingeniería, estado temprano, en etapa de desarrollo,
      en fase de desarrollo, en fase inicial, investigación inicial, investigación en curso,
      plan de investigación, solo es una revisión]

shallow:
  adjectives:
    -3: [inexistente, vacuo]
    -2: [superficial, incompleto, somero, simplista, rudimentario, elemental, escueto, exiguo,
      ausente, desactualizado, magro, parco, ingenuo, trunco, raquítico, reduccionista, faltante,
      simplón, pueril, hueco, insípido, soso, frívolo, naíf, infantiloide, obsoleto, anticuado,
      desfasado, arcaico, caduco, vetusto, facilón, inane, huero, desdibujado]
    -1: [limitado, básico, genérico, liviano, apresurado, precipitado, esquemático, telegráfico,
      antiguo, sesgado]
  nouns:
    -2: [superficialidad, omisión, ausencia, inexistencia]
    -1: [laguna, generalidad]
  verbs:
    -3: [brillar por su ausencia]
    -2: [pasar por alto, pasar de puntillas, descuidar, rascar la superficie, dejar en el aire,
      dejar en el tintero, dejar con gusto a poco, dejar cabos sueltos, quedar en la superficie]
    -1: [omitir, olvidar, obviar, escasear, dejar de lado, dejar fuera, soslayar, ignorar]
  words:
    -2: [muy por encima, gusto a poco, sabor a poco, para salir del paso, a medio cocinar,
      a medio terminar, por la tangente, huérfano de, huérfana de]
    -1: [de pasada, a grandes rasgos, en el tintero, solo hay, tan solo, solo se queda, con prisa,
      con prisas, a vuelapluma, al pasar]

unclear:
  adjectives:
    -3: [incomprensible, ininteligible, inentendible, ilegible, indescifrable, caótico, incoherente,
      infumable]
    -2: [confuso, ambiguo, vago, impreciso, oscuro, farragoso, enredado, engorroso, enrevesado,
      críptico, embrollado, desordenado, desorganizado, desestructurado, inconexo, deshilvanado,
      desarticulado, descuidado, desprolijo, tedioso, borroso, pixelado, engañoso, nebuloso,
      desconcertante, disperso, tosco, burdo, feo, indigesto, plomizo, soporífero, cansino,
      fatigoso, interminable, ampuloso, artificioso, grandilocuente, pomposo, pedante, enmarañado,
      laberíntico, abstruso, intrincado, errático, fragmentario, inconsecuente, molesto, irritante,
      exasperante, chocante, cansador, latoso, aburrido, lioso, deslavazado, atropellado, tortuoso,
      plúmbeo, inacabable, verborreico, agotador, fastidioso, dificultoso, trabajoso, descompensado,
      desenfocado, antiestético, engolado, efectista, kilométrico, mareante]
    -1: [redundante, repetitivo, reiterativo, denso, pesado, recargado, coloquial, informal,
      rebuscado, extraño, raro, abrupto, innecesario, excesivo, superfluo, desbalanceado,
      desequilibrado, verboso, desproporcionado, descontextualizado, diminuto, monótono,
      sobrecargado, desconectado, rimbombante]
  nouns:
    -2: [confusión, ambigüedad, vaguedad, imprecisión, desorden, desorganización, incoherencia,
      descuido, desprolijidad, palabrería, galimatías, batiburrillo, revoltijo, un caos, embrollo,
      lío, desbarajuste, verborrea, cháchara, aburrimiento, tedio, tostón, trabalenguas, mezcolanza,
      maraña, pedantería]
    -1: [redundancia, relleno, divagación, desconexión, abuso, malentendido]
  verbs:
    -2: [confundir, desorientar, desconcertar, entorpecer, inducir a error, llevar a error,
      dar lugar a equívocos, marear la perdiz]
    -1: [dificultar, distraer, divagar, abusar, sobrar, despistar, diluir, mezclar conceptos,
      mezclar ideas, mezclar temas, aburrir, cansar, perder al lector, saltar de un tema]
  words:
    -2: [en el aire, de la nada, de la manga, a la fuerza, por las ramas, se hace difícil,
      hace difícil, resulta difícil, se pierde el hilo, se pierde el foco, ríos de tinta,
      dolor de cabeza, con rodeos, en el mismo saco, palos de ciego, sin orden ni concierto,
      a trompicones, de aquí para allá, sopa de letras, ensalada de, cuesta arriba, un rollo,
      un ladrillo, es un rompecabezas, es un laberinto, es un jeroglífico, con calzador,
      da vueltas sobre, me perdí, me pierdo, me he perdido, se pierde en, lector se pierde,
      me costó, me ha costado, me cuesta, se hace largo, se hace larga, se hace eterno,
      de la chistera, del sombrero, debe adivinar, que adivinar, sacar algo en limpio,
      sacar nada en limpio, sacar algo en claro, menos claro, menos clara]
    -1: [de golpe, de repente, es forzado, es forzada, forzadamente, párrafos repetidos,
      frases repetidas, ideas repetidas, se repite mucho, ideas sueltas, larguísimo, larguísima,
      larguísimos, larguísimas, cortísimo, cortísima, que se repiten]

hard_to_read:
  is: writing_term
  words:
    -3: [imposible de leer, imposible de seguir, imposible de entender, imposible entender]
    -2: [difícil de leer, difíciles de leer, difícil de seguir, difíciles de seguir,
      difícil de entender, difíciles de entender, difícil de comprender, difíciles de comprender,
      difícil lectura, difícil comprensión, difícil entender, difícil seguir, difícil leer,
      difícil comprender, cuesta entender, cuesta seguir, cuesta leer, cuesta comprender,
      cuesta mucho, se lee con dificultad, traducción automática, traductor automático,
      traducción literal, traducido automáticamente, lectura es difícil, lectura difícil,
      lectura es complicada, lectura se hace difícil, complicado de seguir, complicada de seguir,
      complicado de leer, complicada de leer, complicado de entender, complicada de entender,
      duro de leer, arduo de leer]

misprints:
  is: writing_term
  nouns:
    -1: [errata, gazapo, typo, anglicismo, muletilla, barbarismo, solecismo, cacofonía]
  words:
    -2: [faltas de ortografía, faltas ortográficas, faltas gramaticales]
    -1: [falta de ortografía, falta ortográfica]

badly_laid_out:
  is: format_term
  words:
    -1: [está cortada, están cortadas, está cortado, están cortados, aparece cortada,
      aparecen cortadas, se encuentra cortada, se encuentran cortadas, de baja resolución,
      baja resolución, poca resolución, se sale del margen, se salen del margen,
      fuera de los márgenes, fuera de formato, fuera de norma, excede el límite, excede el número,
      excede la extensión, supera el límite, sobrepasa el límite, se superponen, se solapan]
  adjectives:
    -1: [descuadrado, desalineado, sobrepuesto, descentrado]

unsound:
  adjectives:
    -3: [falaz, insostenible, infundado, inverosímil, fraudulento, deshonesto, descabellado,
      disparatado]
    -2: [incorrecto, erróneo, equivocado, errado, falso, inexacto, inconsistente, contradictorio,
      incongruente, cuestionable, discutible, injustificado, especulativo, inválido, ilógico,
      irreal, inviable, irreproducible, sospechoso, exagerado, pretencioso, tendencioso, aventurado,
      antojadizo, viciado, presuntuoso, sensacionalista, inconcebible, insensato, irracional,
      ilusorio, utópico, tramposo, indemostrable, inverificable]
    -1: [arbitrario, subjetivo, debatible, tajante, optimista, injusto, sobredimensionado]
  nouns:
    -3: [falacia, disparate, razonamiento circular, argumento circular, petición de principio]
    -2: [inconsistencia, contradicción, incongruencia, inexactitud, equivocación, incorrección,
      desconocimiento, sinsentido, tontería, mentira, falsedad, ignorancia, negligencia, desidia,
      ligereza, ingenuidad]
    -1: [especulación, exageración, discrepancia, juicio de valor, duda]
  verbs:
    -2: [contradecir, equivocar, malinterpretar, tergiversar, poner en duda]
    -1: [exagerar, discrepar, desconocer, sobrevalorar, especular]
  words:
    -2: [difícil evaluar, difícil de evaluar, difícil juzgar, difícil saber, difícil de creer,
      difícil ver, imposible evaluar, imposible saber, cuesta creer, cuesta ver, en entredicho,
      en desacuerdo, de juguete, cabos sueltos, cabo suelto, con pinzas, de los pelos,
      por los pelos, afirmación gratuita, afirmaciones gratuitas, son gratuitas, castillo de naipes,
      cajón de sastre, peras con manzanas, letra muerta, dudo de, dudo del, hace dudar,
      pongo en duda, con alfileres, en saco roto, pies de barro, por arte de magia, acto de fe,
      al tuntún, a ojo, la casa por el tejado, la carreta delante, gato por liebre,
      cantos de sirena, cortina de humo, vender humo, enganoso, enganosa, enganosos, enganosas,
      mucho más allá de lo que, van más allá de lo que, van demasiado lejos, va demasiado lejos]

frown:
  words:
    -2: [":(", ":-(", ":'(", "👎", "🙁", "☹", "😞", "😔", "😕", "😟", "😢", "😭", "😒", "🙄", "😴", "🤦", "😠",
      "😡", "🤮", "💩", "❌"]
