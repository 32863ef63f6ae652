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
      complacer, dar alegrías, dar buen resultado, dar gusto, dar muy buen resultado,
      dejar buen sabor de boca, dejar con la boca abierta, dejar sin habla, dejar sin palabras,
      deleitar, deshacer en atenciones, desternillar, disfrutar, encariñar, facilitar la vida,
      felicitar, gozar, gustar, hacer disfrutar, hacer feliz, hacer la vida más fácil,
      hacer sentir como en casa, hacer soñar, hacer vibrar, hipnotizar, impresionar,
      llorar de emoción, llorar de risa, merecer ser leído, merecer ser vista, merecer un premio,
      merecer un visionado, merecer una oportunidad, merecer una visita, morirse de risa, paladear,
      partirse de risa, pasar bomba, pasar en grande, pasar pipa, pasarlo bien, pasarlo bomba,
      pasarlo de cine, pasarlo de miedo, pasarlo en grande, pasarlo genial, pasarlo pipa,
      pasárselo bien, portar de cine, quitar el aliento, quitar el hipo, regocijar, releer,
      saborear, sacar de apuros, sacar de un apuro, sacar una sonrisa, satisfacer, tronchar,
      valer el viaje, volcar con]
    1: [admirar, agradecer, alabar, alegrar, apreciar, asombrar, convencer, descansar, elogiar,
      enamorar, reconfortar, reír, relajar, seducir, sorprender]
  words:
    3: [como loca con, como loco con, como un niño con zapatos nuevos, como unas castañuelas,
      con lo que más quiero, de mis favoritas, de mis favoritos, de mis preferidas,
      de mis preferidos, difícil de igualar, difícil de mejorar, difícil de olvidar,
      difícil de superar, difícil encontrar algo mejor, difícilmente mejorable,
      difícilmente superable, dinero mejor gastado, dinero mejor invertido, enhorabuena,
      estoy enamorada, estoy enamorado, felicidades, felicitaciones, haberla comprado antes,
      haberlo comprado antes, imposible aburrirse, imposible de olvidar, imposible de superar,
      imposible dejar de, imposible mejor, imposible mejorarlo, imposible parar de,
      imposible pedir más, imposible soltarlo, la amo, la mejor compra, la mejor inversión, lo amo,
      los amo, más feliz que, más que satisfecha, más que satisfecho, me alucina, me atrapó,
      me cambió la vida, me dejó huella, me dejó sin palabras, me enamoré, me enamoró, me enganchó,
      me flipa, me flipan, me ha atrapado, me ha enamorado, me ha enganchado, me ha llegado al alma,
      me ha marcado, me he enamorado, me marcó, me quito el sombrero, me tiene enamorada,
      me tiene enamorado, me tiene enganchada, me tiene enganchado, me vuelve loca, me vuelve loco,
      mejor compra, mejor imposible, mi autor favorito, mi canción favorita, mi disco favorito,
      mi favorita, mi favorito, mi grupo favorito, mi libro favorito, mi mejor compra,
      mi película favorita, mi preferida, mi preferido, nos enamoró,
      ojalá la hubiera comprado antes, ojalá lo hubiera comprado antes, pena acabarlo,
      pena que se acabara, pena que se acabe, pena que terminara, pena que termine, pena terminarlo,
      te atrapa, te enamora, te enamoras de, te engancha, te marca, te marcan]
    2: [a carcajada limpia, a carcajadas, a cual mejor, a gusto, a lágrima viva, a moco tendido,
      a pierna suelta, agusto, boquiabierta, boquiabierto, boquiabiertos, broche de oro, buen rato,
      buen recuerdo, buen sabor de boca, buenas palabras, buenos recuerdos, canela en rama,
      carne de gallina, como bebés, como en casa, como en mi casa, como en nuestra casa,
      como en su casa, como en tu casa, como enanos, como lirones, como troncos, como un enano,
      como un niño con, como un tronco, como una enana, como una magdalena, con ganas de más,
      con la boca abierta, con los brazos abiertos, con mucho gusto, da pena que se acabe,
      da pena que termine, da que pensar, de agradecer, de buena gana, de cabecera, de oscar,
      de una sentada, desde la primera página, dio pena acabarlo, dio pena irnos,
      dio pena marcharnos, dio pena que se acabara, dio pena que terminara, dio pena terminarlo,
      el vello de punta, en bucle, en dos tardes, está de cine, está de miedo, estaba de cine,
      estaba de miedo, ganas de bailar, gran descubrimiento, gratamente, grato recuerdo,
      hasta la última página, justo lo que necesitaba, justo lo que quería, la he visto mil veces,
      la he visto varias veces, la volvería a ver, le tengo mucho cariño, lo devoras, lo devoré,
      lo he escuchado mil veces, lo he leído varias veces, lo leí en dos días, lo que buscaba,
      lo que más me gusta, lo volvería a leer, los pelos de punta, los vellos de punta,
      mantiene el interés, mantiene el suspense, mantiene la intriga, mantiene la tensión,
      más luces que sombras, me anima, me ha hecho llorar, me he reído, me hizo llorar,
      me levanta el ánimo, me lo he leído en, me lo leí en, me partí, me reí mucho,
      me sentí identificada, me sentí identificado, me siento identificada, me siento identificado,
      merece el oscar, merece un oscar, meterte en la historia, mil gracias, muchas gracias,
      nos reímos mucho, nos transporta, nudo en la garganta, olé, para comérselo, para comérselos,
      para enmarcar, para enmarcarla, para enmarcarlo, pegada a la butaca, pegada a la pantalla,
      pegada al asiento, pegado a la butaca, pegado a la pantalla, pegado a sus páginas,
      pegado al asiento, pegado al sillón, pegados a la butaca, pena irnos, pendiente de nosotros,
      pendiente de todo, pendientes de nosotros, pendientes de ti, pendientes de todo,
      piel de gallina, risas aseguradas, se come de miedo, se devora, se hace corta, se hace corto,
      se hacen cortas, se lee de un tirón, se lee rápido, se lee solo, se me ha hecho corta,
      se me ha hecho corto, se me hicieron cortas, se me hicieron cortos, se me hizo corta,
      se me hizo corto, se me pasaron volando, se me saltan las lágrimas,
      se me saltaron las lágrimas, se pasan volando, se pasó volando, seguid así, seguir leyendo,
      siempre pendiente, siempre pendientes, sigan así, sigue así, supera lo que, superó lo que,
      te envuelve, te hace sentir, te identificas, te levanta el ánimo, te llega,
      te mantiene en tensión, te mete en la historia, te metes de lleno, te metes en la historia,
      te partes, te pone las pilas, te ríes mucho, te sumerge, te transporta, todo un clásico,
      todo un descubrimiento, un descubrimiento, un gusto, volver a leerlo, volver a verla,
      volveré a leerlo]
    1: [gracias]

disliking:
  adjectives:
    -1: [agobiado, agotador, alarmante, angustioso, cansado, decaído, desconcertado, indiferente,
      perplejo, preocupado]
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
    -1: [estrés, impotencia, indiferencia, malestar, odisea, rabia, reclamo, susto]
    -2: [agobio, arcada, arrepentimiento, aversión, berrinche, cabreo, crispación, desagrado,
      desconsuelo, desencanto, desengaño, disgusto, dolor de cabeza, enfado, engorro, enojo,
      fastidio, frustración, grima, hartazgo, hastío, hoja de reclamaciones, incordio,
      insatisfacción, irritación, jaqueca, mal gusto, mal rato, mal sabor de boca, mala leche,
      mala uva, molestia, náusea, quebradero de cabeza, queja, rabieta, reclamación, repelús,
      repulsión, sinsabor, vómito]
    -3: [asco, calvario, indignación, mala experiencia, martirio, repugnancia, suplicio]
  verbs:
    -1: [denunciar, deprimir, desanimar, desesperar, enojar, incomodar, insultar, ofender,
      protestar, reclamar, resignar]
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
    -1: [dichosa, dichosas, dichoso, dichosos, lo siento, maldita, maldito]
    -2: [a demonios, a disgusto, a la altura del betún, a patadas, a rayos, abandonar la sala,
      acabé vendiéndolo, acumulando polvo, ahí acaba lo bueno, ahí se acaba lo bueno,
      ahí se acaba todo, ahí se acaban las ventajas, aún estamos esperando, aún estoy esperando,
      calzando una mesa, calzar una mesa, cambiar de marca, cara de póker, cogiendo polvo,
      cometí el error, con más agujeros que, conseguí acabarlo, conseguí terminarlo,
      contra la pared, cortarse las venas, criando polvo, cuál es mi sorpresa, cuál fue mi sorpresa,
      cuál sería mi sorpresa, cuesta arriba, cuesta leer, cuesta seguir, de horror, de los nervios,
      de mírame y no me toques, de posavasos, de qué me sirve, de qué sirve, dejé de leer,
      dejé de leerlo, deseando cambiarla, deseando cambiarlo, deseando venderlo, deshacerme de,
      donde cristo perdió, el plumero, en el quinto pino, en mala hora, en un cajón, épocas mejores,
      es triste, esperaba algo mejor, estamparlo, estoy cansada de, estoy cansado de, estoy hasta,
      flor de un día, ganas de cambiarla, ganas de cambiarlo, ganas de salir corriendo,
      ganas de tirarla, ganas de tirarlo, gran error, hasta ahí lo bueno, hasta aquí lo bueno,
      hasta el gorro, hasta el moño, hasta la coronilla, hasta las narices, hasta los mismísimos,
      hilillo de agua, hilo de agua, la desgracia de, la devolví, la espalda molida, la he devuelto,
      literatura de aeropuerto, lo abandoné, lo acabé por, lo devolví, lo he devuelto,
      lo he vendido, lo terminé por, lo tuve que dejar, lo vendí, lo voy a vender, mala suerte,
      maldita la gracia, maldita la hora, más años que, más sombras que luces, me costó acabar,
      me costó horrores, me costó leer, me costó leerlo, me costó mucho, me costó terminar,
      me costó un mundo, me da igual lo que, me daba igual, me dejé convencer, me dejé engañar,
      me dejé llevar por, me dejó igual, me dormía, me duermo, me esperaba algo más,
      me esperaba algo mejor, me esperaba más, me esperaba mucho más, me esperaba otra cosa,
      me ha costado acabarlo, me ha costado leer, me ha costado leerlo, me ha costado mucho,
      me ha costado terminarlo, me he llevado un chasco, me importaba un, me las prometía,
      me obligaron a leer, me pone mala, me pone malo, me quedé frita, me quedé frito,
      me quedé igual, me saca de mis casillas, me tiene frita, me tiene frito, me tiene negra,
      me tiene negro, me trae de cabeza, mejores tiempos, menos de lo esperado, menuda gracia,
      mi desgracia, mi error, muy triste que, nervios de punta, noche en blanco, noche en vela,
      nos dormimos, nos salimos del cine, otra marca, pan para hoy, para de contar,
      para mi desgracia, para qué quiero, para salir corriendo, pare usted de contar,
      pegarse un tiro, peor que nunca, por cabezonería, por culpa de, por dios, por obligación,
      prenderle fuego, qué horror, qué le ha visto, qué le han visto, qué le ve la gente, qué mal,
      qué pena, qué queréis que os diga, qué triste, quitármela de encima, quitármelo de encima,
      reírse del cliente, salirse del cine, saltándome, saltarme páginas, santo dios,
      se cae de las manos, se durmió, se le fue la mano, se le ha ido la mano,
      se le va de las manos, se le va la mano, se le va la olla, se les fue la mano,
      se les va la mano, se me atragantó, se me caía de las manos, se me ha atragantado,
      se me ocurrió comprar, se quedó frita, se quedó frito, se ríen de, se rió de mí,
      se salía de la sala, se salió del cine, seguimos esperando, te da igual lo que, te importa un,
      te quedas igual, tiempos mejores, tirando a mala, tirando a malo, tirarla por la ventana,
      tirarlo por la ventana, todavía estamos esperando, todavía estoy esperando, tú mismo,
      tuve que dejarlo, un cuento chino, un horror, una de cal y otra de arena, una pesadilla,
      una tortura, unos zorros, vaya gracia, vosotras mismas, vosotros mismos]
    -3: [a mi peor enemigo, casi me duermo, dejarlo a medias, deseando que acabara,
      deseando que acabe, deseando que terminara, deseando que termine, devolvieran el dinero,
      devuelvan el dinero, devuelvan mi dinero, en qué hora, lo dejé a la mitad, lo dejé a medias,
      maldigo el día, maldita sea, maldito el día, me costó acabarlo, me costó terminarlo, me dormí,
      me quedé dormida, me quedé dormido, me salí del cine, quiero mi dinero, salirme del cine]

advice_for:
  verbs:
    2.5: [merecer bastante la pena, merecer la pena, merecer muchísimo la pena,
      merecer mucho la pena, merecer realmente la pena, merecer totalmente la pena, recomendar,
      valer la pena, valer muchísimo la pena, valer mucho la pena, valer realmente la pena]
    1.5: [aconsejar]
  words:
    3: [acierto seguro, apuesta segura, compra obligada, lectura obligada, poco más se puede pedir,
      qué más se puede pedir, visita obligada]
    2.5: [a qué esperáis, a qué esperas, al menos una vez en la vida, alojaos, animaos,
      compra acertada, compra maestra, compra segura, compraría el mismo, compraría la misma,
      con ganas de repetir, corre a verla, corred a, dadle una oportunidad, debería escucharlo,
      debería leer, debería leerlo, debería tener en su, debería ver, debería verla,
      deberíais leerlo, deberíais verla, deberías leerlo, deberías verla, deseando volver,
      esperamos volver, espero volver, fiel a la marca, ganas de repetir, ganas de volver,
      gran acierto, haceos con él, hay que escucharlo, hay que probarlo, hay que tenerlo,
      hazte con él, id a por él, id a verla, iría de nuevo, iría otra vez, la compraría,
      la vería de nuevo, la vería otra vez, la volvería a comprar, leánlo, lo compraría,
      lo elegiría, lo leería otra vez, lo volvería a comprar, me alojaría, me encantaría repetir,
      me encantaría volver, me gustaría repetir, me gustaría volver, me la volvería a comprar,
      me lo volvería a comprar, nadie debería perdérsela, nadie debería perdérselo, nos alojaríamos,
      nos encantaría repetir, nos encantaría volver, nos gustaría repetir, nos gustaría volver,
      os encantará, os enganchará, os gustará, os va a encantar, os va a gustar, para repetir,
      pensamos repetir, pensamos volver, pienso repetir, pienso volver, recomendadísima,
      recomendadísimo, recomiéndenlo, regresaré, regresaremos, regresaría, regresaríamos,
      repetimos seguro, repetiré, repetiré marca, repetiremos, repetiría, repetiría marca,
      repetiríamos, repito seguro, seguro que repetimos, seguro que repito, seguro que volvemos,
      seguro que vuelvo, sería el mismo, sería la misma, te encantará, te gustará, te va a encantar,
      tenéis que escuchar, tenéis que escucharlo, tenéis que leer, tenéis que leerlo,
      tenéis que probarlo, tenéis que ver, tenéis que verla, tienes que escuchar,
      tienes que escucharlo, tienes que leer, tienes que leerlo, tienes que probarlo,
      tienes que verla, todo un acierto, vamos a repetir, vayan a verla, véanla, vedla, visitadlo,
      volvemos seguro, volver a repetir, volveré, volveremos, volvería, volvería a comprar,
      volvería a comprarla, volvería a comprarlo, volvería a elegir, volveríamos, voy a repetir,
      vuelvo seguro]
    2: [buena compra, buena elección, buena opción, compradla, compradlo, cómprala, cómpralo,
      cómprenlo, con los ojos cerrados, escuchadlo, escúchalo, hay que leerlo, hay que verla,
      leedlo, léelo, os animo, probadlo, pruébalo, te animo]

advice_against:
  verbs:
    -3: [desaconsejar, malgastar, perder el tiempo, tirar a la basura, tirar el dinero]
  words:
    -2: [allá tú, allá vosotros, avisados estáis, bajáosla, bajáoslo, busca otra, busca otro,
      buscad otra, buscad otro, buscar otro, busquen otro, cambiaré de marca, compra otro,
      comprad otra, comprad otro, comprar otra, comprar otro, cómprate otra, cómprate otro,
      cualquier otra marca, cuidadito, cuidado con, de haberlo sabido, de saberlo, dos veces antes,
      el que avisa, elegid otra, elegid otro, elige otro, espera a que la, esperaba algo más,
      esperaba bastante más, esperaba más, esperaba mucho más, esperaba otra cosa,
      esperábamos algo más, esperábamos más, esperábamos mucho más, esperábamos otra cosa,
      esperad a que, esperad al dvd, esperar al dvd, estáis avisados, gastaos un poco más,
      gastar un poco más, hay coches mejores, hay cosas mejores, hay hoteles mejores,
      hay libros mejores, hay libros mucho mejores, hay mejores, hay móviles mejores,
      hay opciones mejores, hay películas mejores, hay sitios mejores, id a otro, ir a otro,
      las hay mejores, leed otra cosa, leed otro, los hay mejores, luego no digáis, me compro otra,
      me compro otro, me lo pensaría, mejor ni, mejor no ir, mejor quedarse en casa,
      mejores opciones, mirad otra, mirad otras, mirad otro, mirad otros, miréis otro,
      mucho cuidado, ojo con, os lo pensaría, otras opciones mejores, pagar un poco más,
      pasa de largo, pasad de largo, pasen de largo, pensadlo, pensáoslo, pensarlo dos veces,
      pensároslo, piénsalo, piénsatelo, piénsenlo, por el mismo precio, por ese dinero,
      por menos dinero, que os lo dejen, que os lo presten, que os sirva de aviso, quedáis avisados,
      quedaos en casa, quédate en casa, si llego a saberlo, si lo llego a saber, si lo sé no,
      solo para fans, solo para incondicionales, ten cuidado, tened cuidado, tengan cuidado,
      vayan a otro]
    -3: [a evitar, abstenerse, ahorraos, ahorráosla, ahorráoslo, ahórrate, ahórratela, ahórratelo,
      ahórrense, alejaos, aléjate, aléjense, cruz y raya, dinero malgastado, dinero perdido,
      dinero tirado, el primero y el último, el último que compro, euros perdidos, euros tirados,
      evitad, evitadla, evitadlo, evítala, evítalo, eviten, evítenla, evítenlo,
      han perdido un cliente, horas perdidas, huid, huyáis, huyan, huye de, la peor compra,
      la última que compro, manteneos alejados, me han perdido como cliente, mi peor compra,
      olvidaos, olvídense, os la podéis ahorrar, os lo podéis ahorrar, pérdida de dinero,
      primera y la última, primera y última, primero y último, sal corriendo, salid corriendo,
      te la puedes ahorrar, te lo puedes ahorrar, tiempo perdido, última vez que compro,
      una y no más, una y no más santo tomás]
