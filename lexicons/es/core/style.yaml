# How a thing looks, reads or sounds, and whether it holds the attention.

# What pleases the eye or the ear.
beauty:
  adjectives:
    3: [bellísimo, esplendoroso, hermoso, precioso]
    2: [acompasado, afinado, agraciado, angelical, armónico, armonioso, aterciopelado, atractivo,
      bello, bonito, con encanto, coqueto, cristalino, elegante, ensoñador, esbelto, estiloso,
      evocativo, exuberante, fastuoso, garboso, grácil, hipnótico, lindo, lujoso, melodioso,
      monísimo, opulento, preciosista, primaveral, pulcro, radiante, refinado, resplandeciente,
      sedoso, señorial, sugerente, sugestivo, suntuoso, vistoso]
    1: [chic, colorido, delicado, dulce, épico, estético, estilizado, fino, glamuroso, guapo,
      imponente, lírico, llamativo, mágico, melódico, moderno, pintoresco, poético, sensual, sobrio,
      sofisticado]
  nouns:
    2: [armonía, belleza, buen gusto, donaire, elegancia, gallardía, hermosura, lindura, monada,
      plasticidad, preciosura, refinamiento, vozarrón]
    1: [delicadeza, finura, glamour, lirismo, magia, sobriedad]
  words:
    2: [chorro de voz, con clase, con mucha clase, con mucho estilo, con sentimiento,
      entra por los ojos, llena de energía, llena de fuerza, lleno de energía, lleno de fuerza,
      mucha fuerza, mucha marcha, mucho sentimiento, música para los oídos, muy mona, muy mono,
      pedazo de actor, pedazo de canción, pedazo de coche, pedazo de disco, pedazo de libro,
      pedazo de máquina, pedazo de película, pedazo de voz, qué voz, regalo para la vista,
      regalo para los oídos]

# What offends them.
ugliness:
  adjectives:
    -3: [casposo, feísimo, grotesco]
    -2: [acartonado, almibarado, anticuado, antiestético, apolillado, basto, berreante, burdo,
      cacofónico, caduco, cantoso, chabacano, chillón, chirriante, chusquero, cursi, cutrón,
      deforme, desafinado, desfasado, desgarbado, destartalado, edulcorado, empalagoso,
      estrambótico, estridente, feo, feúcho, gritón, grosero, hortera, horterilla, lacrimógeno,
      macarra, meloso, mojigato, moñas, obsoleto, pachanguero, paleto, pasado de moda, pasteloso,
      rancio, ratonero, recargado, relamido, remilgado, ridiculillo, ripioso, sensiblero, soez,
      tosco, vetusto, zafio, ñoño]
    -1: [arcaico, barriobajero, espartano, estrafalario, grisáceo, kitsch, lúgubre, ostentoso,
      tétrico]
  nouns:
    -2: [antigualla, armatoste, berrido, cacofonía, caspa, chabacanería, chunda chunda, cursilería,
      cutrada, fealdad, horterada, ladrillo, mamotreto, mazacote, pachanga, pastelada, pastelón,
      ripio, sensiblería, vulgaridad, zafiedad, ñoñería]
  verbs:
    -2: [afear, berrear, chirriar, desafinar, desgañitar, empalagar, rechinar]

# What holds the attention.
interest:
  adjectives:
    3: [absorbente, adictivo, conmovedor, desternillante, electrizante, sobrecogedor, subyugante]
    2: [aleccionador, ameno, atrapante, atrayente, cautivante, chispeante, contagioso,
      descacharrante, desgarrador, divertido, emocionante, emotivo, enganchante, enjundioso,
      enriquecedor, enternecedor, entretenido, envolvente, estremecedor, evocador, excitante,
      hilarante, ilusionante, impactante, impredecible, imprevisible, ingenioso, inspirado,
      instructivo, interesante, intrigante, jocoso, jugoso, magnético, marchoso, motivador,
      ocurrente, palpitante, pegadizo, refrescante, revelador, seductor, sustancioso, trepidante,
      tronchante, vertiginoso, vibrante, vigoroso]
    1: [ágil, bailable, curioso, didáctico, dinámico, distraído, educativo, enérgico, gracioso,
      ilustrativo, informativo, intenso, llevadero, tierno]
  nouns:
    2: [amenidad, carcajada, enjundia, temón]
    1: [carisma, chispa, dinamismo, diversión, emoción, emotividad, entretenimiento, gancho, garra,
      gracia, ingenio, intensidad, interés, sensibilidad, ternura]
  verbs:
    2: [conmover, divertir, emocionar, enganchar, enternecer, entretener, hechizar, llegar al alma,
      llegar al corazón]
    1: [amenizar, atrapar, estremecer, hacer pensar, hacer reflexionar, hacer reír, interesar,
      intrigar]
  words:
    2: [de principio a fin, de un tirón, del tirón, en vilo]

# What loses it.
boredom:
  adjectives:
    -3: [aburrido, anodino, cansino, indigesto, infantiloide, insustancial, intragable, plomizo,
      plúmbeo, somnífero, soporífero, tedioso]
    -2: [aburridillo, aburridor, adormecedor, alargado, aletargado, anestesiante, apático, aséptico,
      banal, desaborido, desangelado, desapasionado, desganado, desmotivado, estirado, facilón,
      fatigoso, fútil, huero, inacabable, inane, inexpresivo, inocuo, inofensivo, insípido,
      insubstancial, interminable, intrascendente, larguísimo, latoso, machacón, monocorde,
      monótono, mortecino, pesado, plasta, predecible, previsible, prolijo, pueril, redundante,
      reiterativo, repetitivo, rutinario, simplista, simplón, soso, superficial, tópico, trivial,
      vacuo, verborreico]
    -1: [desvaído, eterno, frívolo, impersonal, lineal, tibio, vacío]
  nouns:
    -3: [aburrimiento, muermo, pestiño, peñazo, plomazo, sopor, tedio, tostón]
    -2: [americanada, banalidad, bodriete, bostezo, cháchara, culebrón, desgana, desinterés,
      españolada, folletín, insustancialidad, intrascendencia, ladrillazo, latazo, letargo, matraca,
      modorra, monotonía, moñada, murga, ñoñada, obviedad, paja, palabrería, pastelazo,
      perogrullada, pesadez, previsibilidad, redundancia, reiteración, relleno, rollo, simpleza,
      somnolencia, sosería, sosez, superficialidad, tabarra, telefilm, tocho, vacío argumental,
      vacuidad, verborrea]
  verbs:
    -3: [aburrir, bostezar]
    -2: [cansar, dar cabezadas, dar sueño, dar vueltas a lo mismo, echar una cabezada,
      hacer cuesta arriba, hacer eterno, hacer interminable, hacer largo, hacer pesado,
      hacerse eterno, hastiar, mirar el reloj, perder en descripciones, quedar dormido,
      quedar en la superficie]
    -1: [alargar, empachar, estirar, saturar]
  words:
    -2.5: [muy plano]
    -2: [contra el insomnio, de andar por casa, de encargo, de garrafón, de parvulario,
      de patio de colegio, de serie b, deprisa y corriendo, echar una siesta, echarse la siesta,
      es plano, final abrupto, final precipitado, guión plano, irse por las ramas, la misma canción,
      le sobra, le sobran, misma fórmula, mismo ritmo, niño de cinco años, niño de primaria,
      no pasa nada en, nunca pasa nada, páginas y páginas, para dormir a, para quinceañeras,
      para quinceañeros, personajes planos, plana, planas, por compromiso, se enrolla, se repite,
      se repiten, se salva poco, se salva una, se va por las ramas, se ve de lejos, se ve venir,
      se veía venir, siempre igual, siempre lo mismo, sobran minutos, sobran páginas, solo se salva,
      solo se salvan, suena igual, suenan igual, suenan iguales, suenan todas igual, todas iguales,
      todos iguales]
    -1: [bastante normal, bastante simple, muy infantil, muy larga, muy largo, muy normal, muy rara,
      muy raro, muy simple, muy simples, rarita, rarito]

# What is new or daring.
originality:
  adjectives:
    2: [audaz, carismático, creativo, imaginativo, inimitable, innovador, inventivo, novedoso,
      original, rompedor, talentoso, virtuoso, visionario]
    1: [arriesgado, atrevido, espontáneo, fresco, genuino, inconfundible, insólito, pionero,
      puntero, revolucionario, singular, valiente, vanguardista]
  nouns:
    2: [bocanada de aire fresco, creatividad, frescura, inventiva, originalidad,
      soplo de aire fresco]
    1: [audacia, autenticidad, espontaneidad, imaginación, innovación, inspiración, naturalidad,
      novedad, valentía]
  verbs:
    1: [aportar, innovar]

# What is stale, forced or copied.
imitation:
  adjectives:
    -2: [ampuloso, artificioso, consabido, efectista, estereotipado, forzado, grandilocuente,
      impostado, manido, maniqueo, manoseado, oportunista, panfletario, pedante, plagiado, pomposo,
      postizo, prefabricado, presuntuoso, pretencioso, rebuscado, sensacionalista, sobado,
      sobreactuado, trillado]
    -1: [arquetípico, artificial, comercial, convencional, copiado, desmedido, desproporcionado,
      engolado, enlatado, exagerado, excesivo, falso, típico]
  nouns:
    -2: [calco, cliché, corta y pega, demagogia, lugar común, moralina, panfleto, pastiche,
      pedantería, plagio, pretenciosidad, refrito, sucedáneo, topicazo]
    -1: [artificio, estereotipo, exageración, imitación, pretensión, repetición]
  verbs:
    -2: [plagiar]
    -1: [copiar]
  words:
    -2: [lo de siempre, lo mismo de siempre, mil veces vista, mil veces visto, muy vista, muy visto,
      sota caballo y rey]

# What is clear and well thought out.
good_sense:
  adjectives:
    2: [atinado, bien acabado, cabal, certero, clarificador, clarividente, claro, coherente,
      comprensible, concienzudo, consistente, convincente, creíble, cuidadoso, diáfano, ecuánime,
      elocuente, equilibrado, erudito, esclarecedor, esmerado, fidedigno, incisivo, inteligente,
      juicioso, meticuloso, milimétrico, minucioso, mordaz, nítido, pedagógico, penetrante,
      perspicaz, ponderado, preciso, riguroso, sabio, sólido, sutil, veraz, verosímil]
    1: [agudo, astuto, conciso, congruente, depurado, detallado, documentado, elaborado, entendible,
      exacto, exhaustivo, fluido, fundamentado, hábil, inteligible, legible, maduro, ordenado,
      organizado, profundo, pulido, realista, reflexivo, relevante, sagaz, sensato, significativo]
  nouns:
    2: [buen hacer, esmero, lucidez, nitidez, solidez, sutileza]
    1: [claridad, coherencia, consistencia, credibilidad, destreza, equilibrio, exactitud, fluidez,
      inteligencia, madurez, precisión, profundidad, relevancia, rigor, rigurosidad, sabiduría,
      sensatez, soltura, solvencia, verosimilitud]
  verbs:
    1: [tener sentido]

# What is muddled or silly.
nonsense:
  adjectives:
    -3: [descerebrado, estúpido, idiota, ilegible, imbécil, incoherente, incomprensible,
      ininteligible]
    -2: [absurdo, atropellado, bobo, caótico, confuso, descabellado, descompensado, desdibujado,
      desequilibrado, deslavazado, desordenado, desorganizado, embrollado, enrevesado, errático,
      falaz, farragoso, ilógico, impreciso, inconexo, incongruente, inconsistente, indescifrable,
      inentendible, inexacto, infundado, innecesario, insensato, inverosímil, lioso, necio,
      superfluo, tonto, torpe]
    -1: [ambiguo, apresurado, arbitrario, contradictorio, críptico, difuso, disparatado, disperso,
      esquemático, ignorante, improvisado, inacabado, inconcluso, ingenuo, inmaduro, irracional,
      irreal, precipitado, sesgado, tendencioso, vago]
  nouns:
    -3: [chorrada, estupidez, gilipollez, idiotez, imbecilidad, majadería, memez, parida, sandez,
      sinsentido]
    -2: [batiburrillo, bobada, cacao, desbarajuste, descontrol, desorden, desorganización, errata,
      falta de ortografía, galimatías, gazapo, imprecisión, incoherencia, incongruencia,
      inconsistencia, necedad, patochada, payasada, ridiculez, tontada, tontería, torpeza]
    -1: [altibajo, ambigüedad, caos, confusión, contradicción, embrollo, ignorancia, inexactitud,
      laguna, lío, vaguedad]
  verbs:
    -1: [confundir, divagar, embrollar, liar, marear]
  words:
    -2: [a ningún lado, a ningún sitio, a ninguna parte, al tuntún, con calzador, con pinzas,
      por los pelos]
