# How a thing looks, reads or sounds, and whether it holds the attention.

beauty:
  adjectives:
    3: [bellísimo, despampanante, esplendoroso, hermoso, idílico, paradisíaco, precioso]
    2: [armónico, armonioso, atractivo, bello, bonito, con encanto, coqueto, cuco, distinguido,
      elegante, estiloso, evocador, hipnótico, lindo, lujoso, mágico, melodioso, pulcro, radiante,
      refinado, resplandeciente, señorial, sugerente, sugestivo, suntuoso, vistoso]
    1: [chic, colorido, delicado, estético, estilizado, fino, glamuroso, guapo, imponente, lírico,
      llamativo, moderno, pintoresco, poético, sensual, sobrio, sofisticado]
  nouns:
    2: [armonía, belleza, buen gusto, elegancia, exquisitez, hermosura, monada, refinamiento]
    1: [delicadeza, finura, glamour, lirismo, magia, sobriedad]

ugliness:
  adjectives:
    -1: [aparatoso, arcaico, barriobajero, espartano, estrafalario, grisáceo, kitsch, lúgubre,
      ostentoso, rudimentario, tétrico]
    -2: [acartonado, almibarado, anticuado, antiestético, basto, burdo, caduco, chabacano, chillón,
      chirriante, cursi, desafinado, desangelado, desfasado, destartalado, edulcorado, empalagoso,
      estridente, feo, feúcho, grosero, hortera, obsoleto, pasado de moda, rancio, recargado,
      relamido, sensiblero, soez, tosco, trasnochado, vetusto, zafio, ñoño]
    -3: [casposo, feísimo, grotesco]
  nouns:
    -2: [armatoste, caspa, chabacanería, cursilería, fealdad, horterada, mamotreto, sensiblería,
      vulgaridad, zafiedad, ñoñería]
  verbs:
    -2: [afear, chirriar, desafinar, empalagar]

interest:
  adjectives:
    3: [absorbente, adictivo, conmovedor, desternillante, electrizante, sobrecogedor, subyugante]
    2: [ameno, atrayente, chispeante, divertido, emocionante, emotivo, enriquecedor, enternecedor,
      entretenido, envolvente, estremecedor, excitante, hilarante, impactante, ingenioso,
      instructivo, interesante, intrigante, jugoso, marchoso, ocurrente, pegadizo, refrescante,
      revelador, trepidante, tronchante, vibrante]
    1: [ágil, bailable, curioso, didáctico, dinámico, distraído, educativo, enérgico, gracioso,
      ilustrativo, informativo, intenso, llevadero, tierno]
  nouns:
    1: [carisma, chispa, dinamismo, diversión, emoción, emotividad, entretenimiento, gancho, garra,
      gracia, ingenio, intensidad, interés, sensibilidad, ternura]
  verbs:
    2: [conmover, divertir, emocionar, enganchar, enternecer, entretener, hechizar, llegar al alma,
      llegar al corazón, poner la piel de gallina, poner los pelos de punta]
    1: [amenizar, atrapar, estremecer, hacer pensar, hacer reflexionar, hacer reír, interesar,
      intrigar]
  words:
    2: [de principio a fin, de un tirón, del tirón, en vilo, no me canso, se me pasó volando,
      se pasa volando]

boredom:
  adjectives:
    -1: [desvaído, eterno, frívolo, gris, impersonal, lineal, tibio, vacío]
    -2: [aburridillo, alargado, apático, banal, desaborido, desabrido, descafeinado, desganado,
      estirado, facilón, fútil, hueco, huero, inane, inexpresivo, insípido, insubstancial,
      interminable, intrascendente, latoso, machacón, monótono, pesado, plano, predecible,
      previsible, pueril, redundante, reiterativo, repetitivo, rutinario, simplista, simplón, soso,
      superficial, trivial, vacuo]
    -3: [aburrido, anodino, cansino, indigesto, infantiloide, insulso, insustancial, intragable,
      plomizo, plúmbeo, somnífero, soporífero, tedioso]
  nouns:
    -2: [banalidad, bostezo, desgana, desinterés, monotonía, pesadez, previsibilidad, relleno,
      rollo, simpleza, sosería, superficialidad, vacuidad]
    -3: [aburrimiento, coñazo, muermo, pestiño, petardo, peñazo, plomazo, sopor, tedio, tostón]
  verbs:
    -1: [alargar, empachar, estirar, saturar]
    -2: [cansar, dar sueño, hacer eterna, hacer eterno, hacer larga, hacer largo, hacer pesada,
      hacer pesado, hacerse eterno, hastiar, mirar el reloj, quedar dormida, quedar dormido]
    -3: [aburrir, bostezar]

originality:
  adjectives:
    2: [audaz, carismático, creativo, imaginativo, inimitable, innovador, inspirado, inventivo,
      novedoso, original, rompedor, talentoso, virtuoso, visionario]
    1: [arriesgado, atrevido, espontáneo, fresco, genuino, inconfundible, insólito, pionero,
      puntero, revolucionario, singular, valiente, vanguardista]
  nouns:
    2: [bocanada de aire fresco, creatividad, frescura, inventiva, originalidad,
      soplo de aire fresco]
    1: [audacia, autenticidad, espontaneidad, imaginación, innovación, inspiración, naturalidad,
      novedad, valentía]
  verbs:
    1: [aportar, innovar]

imitation:
  adjectives:
    -1: [arquetípico, artificial, comercial, convencional, copiado, desmedido, desmesurado,
      desproporcionado, engolado, enlatado, exagerado, excesivo, falso, gratuito, típico]
    -2: [ampuloso, artificioso, consabido, efectista, estereotipado, forzado, grandilocuente,
      impostado, manido, maniqueo, manoseado, oportunista, panfletario, pedante, plagiado, pomposo,
      postizo, prefabricado, presuntuoso, pretencioso, rebuscado, sensacionalista, sobado,
      sobreactuado, tópico, tramposo, trillado]
  nouns:
    -1: [artificio, copia, estereotipo, exageración, imitación, pretensión, repetición]
    -2: [calco, cliché, corta y pega, demagogia, lugar común, moralina, panfleto, pastiche,
      pedantería, plagio, pretenciosidad, refrito, sucedáneo, topicazo]
  verbs:
    -1: [copiar]
    -2: [plagiar]
  words:
    -2: [lo de siempre, lo mismo de siempre, mil veces vista, mil veces visto, muy vista, muy visto,
      nada nuevo, sota caballo y rey]

good_sense:
  adjectives:
    2: [atinado, bien construido, bien contado, bien documentado, bien escrito, bien estructurado,
      bien explicado, bien hecho, bien llevado, bien pensado, bien resuelto, certero, claro,
      coherente, comprensible, concienzudo, consistente, convincente, creíble, cuidadoso, diáfano,
      elocuente, equilibrado, esclarecedor, esmerado, inteligente, lúcido, meticuloso, minucioso,
      nítido, perspicaz, preciso, riguroso, sabio, sólido, sutil, verosímil]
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

nonsense:
  adjectives:
    -1: [ambiguo, apresurado, arbitrario, contradictorio, críptico, difuso, disparatado, disperso,
      esquemático, ignorante, improvisado, inacabado, inconcluso, ingenuo, inmaduro, irracional,
      irreal, precipitado, sesgado, tendencioso, vago]
    -2: [absurdo, atropellado, bobo, caótico, chusco, confuso, descabellado, descompensado,
      desdibujado, desequilibrado, deslavazado, desordenado, desorganizado, embrollado, enrevesado,
      errático, falaz, farragoso, ilógico, impreciso, inconexo, incongruente, inconsistente,
      indescifrable, inentendible, inexacto, infundado, innecesario, insensato, inverosímil, lioso,
      mal construido, mal contado, mal escrito, mal explicado, mal hecho, mal llevado, mal pensado,
      mal resuelto, necio, superfluo, tonto, torpe]
    -3: [demencial, descerebrado, estúpido, idiota, ilegible, imbécil, incoherente, incomprensible,
      ininteligible]
  nouns:
    -1: [altibajo, ambigüedad, caos, confusión, contradicción, embrollo, ignorancia, inexactitud,
      laguna, lío, vaguedad]
    -2: [batiburrillo, bobada, cacao, desbarajuste, descontrol, desorden, desorganización, errata,
      falta de ortografía, galimatías, gazapo, imprecisión, incoherencia, incongruencia,
      inconsistencia, necedad, patochada, payasada, ridiculez, tontada, tontería, torpeza]
    -3: [chorrada, estupidez, gilipollez, idiotez, imbecilidad, majadería, memez, parida, sandez,
      sinsentido]
  verbs:
    -1: [confundir, divagar, embrollar, liar, marear]
  words:
    -2: [a ningún lado, a ningún sitio, a ninguna parte, a trompicones, al tuntún, con calzador,
      con pinzas, ni con cola, no pega, no se sostiene, no viene a cuento, por los pelos,
      sin sentido, sin ton ni son, sin venir a cuento]
