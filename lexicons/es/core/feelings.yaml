# What the writer felt, and what the writer advises.

liking:
  adjectives:
    3: [adorable, apasionante, arrebatador, cautivador, contentísimo, delicioso, embriagador,
      encantado, encantador, entusiasmado, fascinado, fascinante, gratificante, maravillado]
    2: [agradable, agradecido, alucinado, apetecible, cautivado, complacido, conmovido, contento,
      deleitable, deleitoso, deslumbrado, disfrutable, edificante, embelesado, enganchado,
      entrañable, estimulante, favorito, gozoso, gratamente sorprendido, grato, gustoso, hechizado,
      impresionado, inspirador, irresistible, placentero, preferido, prendado, reconfortante,
      regocijante, relajante, revitalizante, satisfecho, venerable, vitalista, vivificante]
    1: [alegre, alentador, animado, emocionado, esperanzador, eufórico, feliz, ilusionado,
      optimista, orgulloso, tranquilizador]
  nouns:
    2: [admiración, agradable sorpresa, agrado, deleite, disfrute, embeleso, encanto, fascinación,
      festín, flechazo, gozo, grata sorpresa, gustazo, júbilo, placer, regocijo, satisfacción,
      subidón]
    1: [agradecimiento, alabanza, alegría, alivio, aplauso, bienestar, cariño, elogio, entusiasmo,
      felicidad, gratitud, mimo]
  verbs:
    3: [cautivar, chiflar, embelesar, encandilar, encantar, entusiasmar, fascinar, maravillar,
      quitar el sombrero, quitarse el sombrero, superar con creces]
    2: [adorar, agradar, alegrar el día, alegrar la vida, apasionar, aplaudir, arrancar una sonrisa,
      complacer, dar gusto, dejar con la boca abierta, dejar sin palabras, deleitar, disfrutar,
      facilitar la vida, felicitar, gozar, gustar, hacer feliz, hipnotizar, impresionar,
      llorar de risa, morirse de risa, paladear, partirse de risa, pasarlo bien, pasarlo bomba,
      pasarlo en grande, pasarlo genial, pasarlo pipa, pasárselo bien, quitar el aliento,
      quitar el hipo, regocijar, saborear, sacar una sonrisa, satisfacer]
    1: [admirar, agradecer, alabar, alegrar, apreciar, asombrar, convencer, elogiar, reconfortar,
      relajar, seducir, sorprender]
  words:
    3: [como un niño con zapatos nuevos, de mis favoritas, de mis favoritos, de mis preferidas,
      de mis preferidos, enhorabuena, estoy enamorada, estoy enamorado, felicidades, felicitaciones,
      la amo, lo amo, los amo, más feliz que, me alucina, me enamoré, me enamoró, me flipa,
      me flipan, me ha enamorado, me vuelve loca, me vuelve loco, mi favorita, mi favorito,
      mi preferida, mi preferido, no paro de escuchar, no podía dejar de leer,
      no podía parar de leer, no podrás dejar de leer, no podría vivir sin, no pude dejar de leer,
      no pude parar de leer, no puedes dejar de leer, no puedes parar de leer,
      no puedo dejar de escuchar, no puedo vivir sin, nos enamoró]
    2: [a carcajada limpia, a carcajadas, a gusto, agusto, boquiabierta, boquiabierto,
      boquiabiertos, buen rato, buen sabor de boca, carne de gallina, como en casa,
      con ganas de más, con la boca abierta, con mucho gusto, de agradecer, de cabecera, gratamente,
      lo devoras, lo devoré, los pelos de punta, mil gracias, muchas gracias, olé, piel de gallina,
      se devora, se hace corta, se hace corto, se lee de un tirón, se lee rápido, se lee solo,
      se me hizo corta, se me hizo corto, seguid así, sigan así, sigue así, sin aliento]
    1: [gracias]

disliking:
  adjectives:
    -1: [agobiado, agotador, alarmante, angustioso, cansado, decaído, desconcertado, desesperado,
      furioso, indiferente, perplejo, preocupado, triste]
    -2: [abochornado, agobiante, apenado, atosigante, avergonzado, cargante, chocante, crispante,
      deprimente, desagradable, desalentador, desencantado, desengañado, desmoralizante,
      desmotivador, desquiciante, disgustado, enervante, enfadado, engañado, engorroso, enojado,
      enojoso, escandalizado, escarmentado, estomagante, estresante, exasperado, fastidiado,
      fastidioso, frustrado, grimoso, hartito, harto, hastiado, humillante, indeseado, infernal,
      ingrato, insano, irritado, malhumorado, mareante, molesto, mosqueado, ofensivo, quejoso,
      tortuoso, vejatorio]
    -3: [aborrecible, arrepentido, asqueado, asqueroso, cabreado, decepcionado, defraudado,
      descontento, desesperante, desilusionado, estafado, exasperante, frustrante, horrorizado,
      indignado, indignante, insatisfecho, insultante, irritante, odioso, repelente, repugnante,
      repulsivo, timado]
  nouns:
    -1: [desesperación, desprecio, estrés, impotencia, indiferencia, malestar, odisea, rabia,
      reclamo, susto, tortura]
    -2: [agobio, arcada, arrepentimiento, aversión, berrinche, cabreo, crispación, desagrado,
      desconsuelo, desencanto, desengaño, disgusto, dolor de cabeza, enfado, engorro, enojo,
      fastidio, frustración, grima, hartazgo, hastío, hoja de reclamaciones, incordio,
      insatisfacción, irritación, jaqueca, mal gusto, mal rato, mal sabor de boca, mala leche,
      mala uva, molestia, náusea, quebradero de cabeza, queja, rabieta, reclamación, repelús,
      repulsión, sinsabor, vómito]
    -3: [asco, calvario, indignación, mala experiencia, martirio, repugnancia, suplicio]
  verbs:
    -1: [aguantar, denunciar, deprimir, desanimar, desesperar, enojar, incomodar, insultar, ofender,
      padecer, protestar, reclamar, resignar, soportar]
    -2: [abochornar, acabar con la paciencia, agobiar, amargar, arrepentir, atosigar, avergonzar,
      cabrear, chafar, crispar, dar dolor de cabeza, dar grima, dar pereza, dar rabia, desagradar,
      desencantar, desengañar, despotricar, desquiciar, disgustar, echar para atrás, enervar,
      enfadar, estresar, fastidiar, frustrar, hartar, incordiar, insultar la inteligencia, irritar,
      lamentar, maldecir, molestar, mosquear, odiar, pasarlo mal, perder la paciencia,
      poner de los nervios, poner enferma, poner enfermo, quejar, reírse de, renegar, repeler,
      sentar mal, sonrojar, tirar para atrás, tomar por idiota, tomar por tonto, vomitar]
    -3: [aborrecer, asquear, desilusionar, detestar, exasperar, horrorizar, indignar, repugnar,
      sacar de quicio]
  words:
    -1: [dichosa, dichosas, dichoso, dichosos, lo siento, maldita, maldito, no comprendo,
      no entiendo, no me explico, sinceramente]
    -2: [a disgusto, cambiar de marca, cuesta arriba, cuesta leer, cuesta seguir, de los nervios,
      deshacerme de, en mala hora, estoy hasta, hasta el gorro, hasta el moño, hasta la coronilla,
      hasta las narices, jamás compraré, la devolví, lo devolví, lo vendí, mala suerte,
      maldita la hora, me costó mucho, me tiene frita, me tiene frito, no aguanto, no compraré,
      no compraría, no entiendo cómo, no es lo mío, no había forma, no había manera, no había quien,
      no hay derecho, no hay forma, no hay manera, no hay quien, no hubo forma, no hubo manera,
      no la compraría, no la trago, no la volvería a comprar, no le encuentro, no le veo,
      no lo compraría, no lo trago, no lo volvería a comprar, no me entra en la cabeza,
      no me la compraría, no me llega, no me llena, no me llenó, no me lo compraría, no me va,
      no sé cómo puede, no sé cómo pueden, no soporto, nunca compraré, otra marca, por dios,
      qué horror, qué mal, qué pena, quitármela de encima, quitármelo de encima, santo dios]
    -3: [a mi peor enemigo, casi me duermo, dejarlo a medias, deseando que acabara,
      deseando que acabe, deseando que terminara, deseando que termine, devolvieran el dinero,
      devuelvan el dinero, devuelvan mi dinero, en qué hora, ganas de salir, lo dejé a la mitad,
      lo dejé a medias, maldigo el día, maldita sea, maldito el día, me costó acabarlo,
      me costó terminarlo, me dormí, me quedé dormida, me quedé dormido, me salí del cine,
      ni a mi peor enemigo, no he podido acabarlo, no he podido terminarlo, no lo acabé,
      no lo terminé, no pude acabarlo, no pude terminarlo, no se lo deseo, quiero mi dinero,
      salirme del cine]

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
    2.5: [corre a verla, dadle una oportunidad, deseando volver, ganas de volver, hay que tenerlo,
      id a verla, la compraría, la volvería a comprar, lo compraría, lo volvería a comprar,
      no debe faltar, no debería faltar, no deberías perderte, no debes perderte, no dejéis de,
      no dejen de, no dejes de, no os la podéis perder, no os lo podéis perder, no os perdáis,
      no os podéis perder, no puede faltar, no puedes perderte, no se pierdan,
      no te la puedes perder, no te lo puedes perder, no te pierdas, no te puedes perder,
      os encantará, para repetir, recomendadísima, recomendadísimo, regresaré, regresaremos,
      regresaría, repetiré, repetiremos, repetiría, repetiríamos, te encantará,
      tenéis que escucharlo, tenéis que leerlo, tenéis que probarlo, tenéis que verla,
      tienes que escucharlo, tienes que leerlo, tienes que probarlo, tienes que verla,
      vayan a verla, volver a repetir, volveré, volveremos, volvería, volvería a comprar,
      volveríamos]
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
      busquen otro, cuidadito, cuidado con, de haberlo sabido, dos veces antes, el que avisa,
      esperaba algo más, esperaba bastante más, esperaba más, esperaba mucho más,
      esperaba otra cosa, esperábamos algo más, esperábamos más, esperábamos mucho más,
      esperábamos otra cosa, estáis avisados, hay mejores, las hay mejores, los hay mejores,
      mejores opciones, mucho cuidado, no os dejéis engañar, no os fiéis, no se dejen engañar,
      no se fíen, no te dejes engañar, no te fíes, ojo con, otras opciones mejores, pensadlo,
      pensáoslo, pensároslo, piénsalo, piénsatelo, piénsenlo, por el mismo precio, por ese dinero,
      por menos dinero, quedáis avisados, si lo llego a saber, solo para fans,
      solo para incondicionales, ten cuidado, tened cuidado, tengan cuidado, yo que tú,
      yo que vosotros]
    -3: [a evitar, abstenerse, ahorraos, ahorráoslo, ahórrate, ahórratela, ahórratelo, ahórrense,
      alejaos, dinero tirado, evitadlo, evítalo, evítenlo, huid, huyan, huye de,
      jamás de los jamases, manteneos alejados, ni aunque me lo regalen, ni aunque me paguen,
      ni borracho, ni con un palo, ni gratis, ni harto de vino, ni lo intentéis, ni lo intentes,
      ni loca, ni loco, ni muerta, ni muerto, ni os acerquéis, ni regalada, ni regalado,
      ni se les ocurra, ni se os ocurra, ni se te ocurra, ni te acerques, no caigáis, no caigas,
      no comprar, no comprarla, no comprarlo, no compréis, no compren, no compres,
      no creo que repita, no creo que volvamos, no creo que vuelva, no gastéis, no gasten,
      no gastes, no ir, no la compréis, no la compren, no la compres, no la veáis, no la vean,
      no la veas, no lo compréis, no lo compren, no lo compres, no lo leáis, no lo lean, no lo leas,
      no malgastéis, no malgastes, no os la compréis, no os lo compréis, no os molestéis,
      no pensamos volver, no perdáis el tiempo, no pienso volver, no pierdan el tiempo,
      no pierdas el tiempo, no piquéis, no piques, no repetimos, no repito, no se lo compren,
      no se molesten, no se os ocurra, no te la compres, no te lo compres, no te molestes,
      no tiréis el dinero, no tires el dinero, no vayáis, no vayan, no vayas, no volvemos,
      no volver, no volver nunca, no volveré a comprar, no vuelvo, nunca mais, nunca más, olvidaos,
      olvídense, primera y última, sal corriendo, salid corriendo, salir corriendo, tiempo perdido,
      una y no más]
