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
      quitar el hipo, regocijar, releer, saborear, sacar una sonrisa, satisfacer]
    1: [admirar, agradecer, alabar, alegrar, apreciar, asombrar, convencer, elogiar, reconfortar,
      relajar, seducir, sorprender]
  words:
    3: [como loca con, como loco con, como un niño con zapatos nuevos, de mis favoritas,
      de mis favoritos, de mis preferidas, de mis preferidos, enhorabuena, estoy enamorada,
      estoy enamorado, felicidades, felicitaciones, la amo, lo amo, los amo, más feliz que,
      me alucina, me cambió la vida, me enamoré, me enamoró, me flipa, me flipan, me ha enamorado,
      me ha marcado, me marcó, me vuelve loca, me vuelve loco, mi disco favorito, mi favorita,
      mi favorito, mi libro favorito, mi película favorita, mi preferida, mi preferido, nos enamoró]
    2: [a carcajada limpia, a carcajadas, a gusto, agusto, boquiabierta, boquiabierto,
      boquiabiertos, buen rato, buen sabor de boca, carne de gallina, como en casa,
      con ganas de más, con la boca abierta, con mucho gusto, de agradecer, de cabecera,
      desde la primera página, gratamente, hasta la última página, lo devoras, lo devoré,
      lo leí en dos días, los pelos de punta, me ha hecho llorar, me hizo llorar, me lo he leído en,
      me lo leí en, mil gracias, muchas gracias, nos transporta, olé, piel de gallina, se devora,
      se hace corta, se hace corto, se lee de un tirón, se lee rápido, se lee solo,
      se me hizo corta, se me hizo corto, seguid así, sigan así, sigue así, te envuelve,
      te hace sentir, te llega, te sumerge, te transporta]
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
    -1: [dichosa, dichosas, dichoso, dichosos, lo siento, maldita, maldito, sinceramente]
    -2: [a disgusto, cambiar de marca, cuesta arriba, cuesta leer, cuesta seguir, de los nervios,
      deshacerme de, en mala hora, estoy hasta, hasta el gorro, hasta el moño, hasta la coronilla,
      hasta las narices, la devolví, lo abandoné, lo devolví, lo tuve que dejar, lo vendí,
      mala suerte, maldita la gracia, maldita la hora, me costó horrores, me costó leerlo,
      me costó mucho, me costó un mundo, me ha costado leerlo, me ha costado mucho, me tiene frita,
      me tiene frito, otra marca, por dios, qué horror, qué mal, qué pena, quitármela de encima,
      quitármelo de encima, santo dios, tuve que dejarlo]
    -3: [a mi peor enemigo, casi me duermo, dejarlo a medias, deseando que acabara,
      deseando que acabe, deseando que terminara, deseando que termine, devolvieran el dinero,
      devuelvan el dinero, devuelvan mi dinero, en qué hora, ganas de salir, lo dejé a la mitad,
      lo dejé a medias, maldigo el día, maldita sea, maldito el día, me costó acabarlo,
      me costó terminarlo, me dormí, me quedé dormida, me quedé dormido, me salí del cine,
      quiero mi dinero, salirme del cine]

advice_for:
  verbs:
    2.5: [merecer la pena, merecer mucho la pena, recomendar, valer la pena, valer mucho la pena]
    1.5: [aconsejar]
  words:
    3: [acierto seguro, apuesta segura, compra obligada, lectura obligada, poco más se puede pedir,
      qué más se puede pedir, visita obligada]
    2.5: [corre a verla, dadle una oportunidad, deseando volver, esperamos volver, espero volver,
      ganas de volver, hay que tenerlo, id a verla, la compraría, la volvería a comprar,
      lo compraría, lo volvería a comprar, me gustaría repetir, me gustaría volver,
      nos gustaría repetir, nos gustaría volver, os encantará, para repetir, recomendadísima,
      recomendadísimo, regresaré, regresaremos, regresaría, repetiré, repetiremos, repetiría,
      repetiríamos, seguro que repito, seguro que volvemos, seguro que vuelvo, te encantará,
      tenéis que escucharlo, tenéis que leerlo, tenéis que probarlo, tenéis que verla,
      tienes que escucharlo, tienes que leerlo, tienes que probarlo, tienes que verla,
      vamos a repetir, vayan a verla, volver a repetir, volveré, volveremos, volvería,
      volvería a comprar, volveríamos, voy a repetir]
    2: [buena compra, buena elección, buena opción, compradla, compradlo, cómprala, cómpralo,
      cómprenlo, con los ojos cerrados, escuchadlo, escúchalo, hay que leerlo, hay que verla,
      leedlo, léelo, os animo, probadlo, pruébalo, te animo]

advice_against:
  verbs:
    -3: [desaconsejar, malgastar, perder el tiempo, tirar a la basura, tirar el dinero]
  words:
    -2: [allá tú, allá vosotros, avisados estáis, busca otro, buscad otro, buscar otro,
      busquen otro, compra otro, comprad otra, comprad otro, comprar otra, comprar otro,
      cómprate otra, cómprate otro, cuidadito, cuidado con, de haberlo sabido, dos veces antes,
      el que avisa, elegid otro, elige otro, esperaba algo más, esperaba bastante más, esperaba más,
      esperaba mucho más, esperaba otra cosa, esperábamos algo más, esperábamos más,
      esperábamos mucho más, esperábamos otra cosa, estáis avisados, hay mejores, las hay mejores,
      los hay mejores, mejores opciones, mirad otro, mirad otros, miréis otro, mucho cuidado,
      ojo con, otras opciones mejores, pensadlo, pensáoslo, pensároslo, piénsalo, piénsatelo,
      piénsenlo, por el mismo precio, por ese dinero, por menos dinero, quedáis avisados,
      si lo llego a saber, solo para fans, solo para incondicionales, ten cuidado, tened cuidado,
      tengan cuidado]
    -3: [a evitar, abstenerse, ahorraos, ahorráoslo, ahórrate, ahórratela, ahórratelo, ahórrense,
      alejaos, dinero tirado, evitadlo, evítalo, evítenlo, huid, huyan, huye de, manteneos alejados,
      olvidaos, olvídense, primera y última, sal corriendo, salid corriendo, salir corriendo,
      tiempo perdido, una y no más]
