# What the writer felt, and what the writer advises.

liking:
  adjectives:
    3: [adorable, apasionante, arrebatador, cautivador, contentísimo, delicioso, embriagador,
      encantado, encantador, entusiasmado, fascinado, fascinante, gratificante, maravillado]
    2: [agradable, agradecido, apetecible, complacido, contento, deleitoso, disfrutable, entrañable,
      estimulante, favorito, gozoso, grato, gustoso, impresionado, inspirador, irresistible,
      placentero, preferido, reconfortante, relajante, satisfecho]
    1: [alegre, alentador, animado, emocionado, esperanzador, eufórico, feliz, ilusionado,
      optimista, orgulloso, tranquilizador]
  nouns:
    2: [admiración, agradable sorpresa, agrado, deleite, disfrute, encanto, fascinación, gozo,
      grata sorpresa, placer, satisfacción]
    1: [agradecimiento, alabanza, alegría, alivio, aplauso, bienestar, cariño, elogio, entusiasmo,
      felicidad, gratitud, mimo]
  verbs:
    3: [cautivar, chiflar, embelesar, encandilar, encantar, entusiasmar, fascinar, maravillar,
      quitar el sombrero, quitarse el sombrero, superar con creces]
    2: [adorar, agradar, apasionar, aplaudir, complacer, dar gusto, dejar con la boca abierta,
      dejar sin palabras, deleitar, disfrutar, felicitar, gozar, gustar, impresionar, pasarlo bien,
      pasarlo bomba, pasarlo en grande, quitar el aliento, quitar el hipo, satisfacer]
    1: [admirar, agradecer, alabar, alegrar, apreciar, asombrar, convencer, elogiar, reconfortar,
      relajar, seducir, sorprender]
  words:
    3: [enhorabuena, estoy enamorada, estoy enamorado, felicidades, felicitaciones, me enamoré,
      me enamoró, me ha enamorado, nos enamoró]
    2: [a gusto, agusto, buen rato, buen sabor de boca, como en casa, con ganas de más,
      de agradecer, mil gracias, muchas gracias, olé]
    1: [gracias]

disliking:
  adjectives:
    -1: [agobiado, agotador, alarmante, angustioso, cansado, decaído, desconcertado, desesperado,
      furioso, indiferente, perplejo, preocupado, triste]
    -2: [agobiante, avergonzado, cargante, chocante, deprimente, desagradable, desalentador,
      descorazonador, desencantado, disgustado, enervante, enfadado, engañado, engorroso, enojado,
      escarmentado, estomagante, estresante, fastidioso, frustrado, harto, humillante, ingrato,
      insano, irritado, molesto, mosqueado, ofensivo]
    -3: [aborrecible, arrepentido, asqueado, asqueroso, cabreado, decepcionado, defraudado,
      descontento, desesperante, desilusionado, estafado, exasperante, frustrante, horrorizado,
      indignado, indignante, insatisfecho, insultante, irritante, nauseabundo, odioso, repelente,
      repugnante, repulsivo, timado]
  nouns:
    -1: [desesperación, desprecio, estrés, impotencia, indiferencia, malestar, odisea, rabia,
      reclamo, susto, tortura]
    -2: [agobio, arcada, cabreo, desagrado, desencanto, disgusto, dolor de cabeza, enfado, engorro,
      enojo, fastidio, frustración, hartazgo, hastío, hoja de reclamaciones, incordio,
      insatisfacción, irritación, mal gusto, mal rato, mal sabor de boca, molestia, náusea,
      quebradero de cabeza, queja, reclamación]
    -3: [asco, calvario, indignación, mala experiencia, martirio, repugnancia, suplicio]
  verbs:
    -1: [aguantar, denunciar, deprimir, desanimar, desesperar, enojar, incomodar, insultar, ofender,
      padecer, protestar, reclamar, resignar, soportar]
    -2: [agobiar, amargar, arrepentir, avergonzar, cabrear, dar grima, dar rabia, desagradar,
      desquiciar, disgustar, enervar, enfadar, fastidiar, frustrar, hartar, incordiar, irritar,
      lamentar, molestar, odiar, pasarlo mal, poner de los nervios, quejar, repeler, sonrojar,
      vomitar]
    -3: [aborrecer, asquear, desilusionar, detestar, exasperar, horrorizar, indignar, repugnar,
      sacar de quicio]
  words:
    -1: [dichosa, dichosas, dichoso, dichosos, lo siento, maldita, maldito, no comprendo,
      no entiendo, no me explico, sinceramente]
    -2: [a disgusto, en mala hora, hasta el gorro, hasta la coronilla, hasta las narices,
      mala suerte, maldita la hora, no aguanto, no había forma, no había manera, no había quien,
      no hay derecho, no hay forma, no hay manera, no hay quien, no hubo forma, no hubo manera,
      no soporto, qué pena]

advice_for:
  verbs:
    2.5: [merecer la pena, merecer mucho la pena, recomendar, valer la pena, valer mucho la pena]
    1.5: [aconsejar]
  words:
    3: [acierto seguro, apuesta segura, compra obligada, lectura obligada, no hay que perdérsela,
      no hay que perdérselo, no la cambiaría, no la cambio, no lo cambiaría, no lo cambio,
      no os la perdáis, no os lo perdáis, no perdérsela, no perdérselo, no se la pierda,
      no se la pierdan, no se lo pierda, no se lo pierdan, no se puede pedir más, no te la pierdas,
      no te lo pierdas, poco más se puede pedir, qué más se puede pedir, visita obligada]
    2.5: [deseando volver, ganas de volver, para repetir, recomendadísima, recomendadísimo,
      regresaré, regresaremos, regresaría, repetiré, repetiremos, repetiría, repetiríamos,
      volver a repetir, volveré, volveremos, volvería, volvería a comprar, volveríamos]
    2: [buena compra, buena elección, buena opción, compradla, compradlo, cómprala, cómpralo,
      cómprenlo, con los ojos cerrados, escuchadlo, escúchalo, hay que leerlo, hay que verla,
      leedlo, léelo, nada que envidiar, nada que objetar, nada que reprochar, no lo dudaré,
      no lo dudaría, no lo dude, no lo dudéis, no lo duden, no lo dudes, no os lo penséis,
      no te lo pienses, os animo, probadlo, pruébalo, sin pensarlo, te animo]

advice_against:
  verbs:
    -3: [desaconsejar, malgastar, perder el tiempo, tirar a la basura, tirar el dinero]
  words:
    -2: [allá tú, allá vosotros, avisados estáis, busca otro, buscad otro, buscar otro,
      busquen otro, de haberlo sabido, esperaba algo más, esperaba bastante más, esperaba más,
      esperaba mucho más, esperaba otra cosa, esperábamos algo más, esperábamos más,
      esperábamos mucho más, esperábamos otra cosa, estáis avisados, hay mejores, las hay mejores,
      los hay mejores, mejores opciones, no os dejéis engañar, no os fiéis, no se dejen engañar,
      no se fíen, no te dejes engañar, no te fíes, pensadlo, pensáoslo, pensároslo, piénsalo,
      piénsatelo, piénsenlo, quedáis avisados, si lo llego a saber]
    -3: [a evitar, abstenerse, ahorraos, ahorráoslo, ahórrate, ahórratela, ahórratelo, ahórrense,
      dinero tirado, evitadlo, evítalo, evítenlo, huid, huyan, jamás de los jamases, ni gratis,
      ni loca, ni loco, ni regalada, ni regalado, ni se les ocurra, ni se os ocurra,
      ni se te ocurra, no compréis, no compren, no compres, no la compréis, no la compren,
      no la compres, no lo compréis, no lo compren, no lo compres, no malgastéis, no malgastes,
      no perdáis el tiempo, no pierdan el tiempo, no pierdas el tiempo, no repetimos, no repito,
      no se os ocurra, no vayáis, no vayan, no vayas, no volvemos, no volver, no volveré a comprar,
      no vuelvo, nunca mais, nunca más, primera y última, tiempo perdido, una y no más]
