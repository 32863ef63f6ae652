# What the writer felt, and what the writer advises.

# Pleasure and gratitude.
liking:
  adjectives:
    3: [adorable, apasionante, arrebatador, cautivador, contentísimo, de mis favorito,
      de mis preferido, delicioso, embriagador, encantado, encantador, entusiasmado, fascinado,
      fascinante, gratificante, maravillado, mi favorito, mi preferido]
    2: [agradable, agradecido, alucinado, apetecible, boquiabierto, cautivado, complacido,
      conmovido, contento, deleitable, deleitoso, deslumbrado, disfrutable, edificante, embelesado,
      enganchado, entrañable, estimulante, favorito, gozoso, gratamente sorprendido, grato, gustoso,
      hechizado, impresionado, inspirador, irresistible, pegado <seat>, pendiente de nosotros,
      pendiente de ti, pendiente de todo, placentero, preferido, prendado, reconfortante,
      regocijante, relajante, revitalizante, satisfecho, siempre pendiente, venerable, vitalista,
      vivificante]
    1: [alegre, alentador, animado, emocionado, esperanzador, eufórico, feliz, ilusionado,
      optimista, orgulloso, tranquilizador]
  nouns:
    2: [admiración, agradable sorpresa, agrado, deleite, disfrute, embeleso, encanto, fascinación,
      festín, flechazo, gozo, grata sorpresa, gustazo, júbilo, placer, regocijo, satisfacción,
      subidón]
    1: [agradecimiento, alabanza, alegría, alivio, aplauso, bienestar, cariño, elogio, entusiasmo,
      felicidad, gratitud, mimo]
  verbs:
    3: [cautivar, chiflar, embelesar, enamorarse, encandilar, encantar, entusiasmar,
      estar enamorado, fascinar, maravillar, pena <finishing>, pena que <finishing>,
      pena que se <finishing>, quitar el sombrero, quitarse el sombrero, superar con creces,
      tener enamorado, tener enganchado]
    2: [adorar, agradar, alegrar el día, alegrar la vida, alucinar con, apasionar, aplaudir,
      arrancar una sonrisa, complacer, dar alegrías, dar buen resultado, dar gusto,
      dar muy buen resultado, dejar impactado, dejar sin habla, dejar sin palabras, deleitar,
      deshacer en atenciones, desternillar, disfrutar, encariñar, facilitar la vida, felicitar,
      flipar con, gozar, gustar, hacer disfrutar, hacer feliz, hacer la vida más fácil, hacer soñar,
      hacer vibrar, hacerse corto, hipnotizar, impresionar, leerse de un tirón, levantar el ánimo,
      llorar de emoción, llorar de risa, mantener el interés, mantener el suspense,
      mantener la intriga, mantener la tensión, merecer el oscar, merecer ser leído,
      merecer ser vista, merecer un oscar, merecer un premio, merecer un visionado,
      merecer una oportunidad, merecer una visita, meterse en la historia, morirse de risa,
      paladear, partirse de risa, pasar bien, pasar bomba, pasar de cine, pasar de miedo,
      pasar en grande, pasar genial, pasar pipa, pasarse en un suspiro, pasarse volando,
      portar de cine, quitar el aliento, quitar el hipo, regocijar, releer, saborear,
      sacar de apuros, sacar de un apuro, sacar una sonrisa, saltarse las lágrimas, satisfacer,
      sentirse identificado, tronchar, valer el viaje, volcar con]
    1: [admirar, agradecer, alabar, alegrar, apreciar, asombrar, convencer, descansar, elogiar,
      enamorar, reconfortar, reír, relajar, seducir, sorprender]
  words:
    3: [como loca con, como loco con, como unas castañuelas, difícil de igualar, difícil de mejorar,
      difícil de olvidar, difícil de superar, difícil encontrar algo mejor, difícilmente mejorable,
      difícilmente superable, dinero mejor gastado, dinero mejor invertido, enhorabuena,
      felicidades, felicitaciones, haberla comprado antes, haberlo comprado antes,
      imposible aburrirse, imposible de olvidar, imposible de superar, imposible dejar de,
      imposible mejor, imposible mejorarlo, imposible parar de, imposible pedir más,
      imposible soltarlo, la amo, lo amo, los amo, más feliz que, me alucina, me atrapó,
      me cambió la vida, me flipa, me flipan, me ha atrapado, me ha marcado, me marcó,
      me vuelve loca, me vuelve loco, mejor compra, mejor imposible, mi favorito, mi preferido,
      ojalá la hubiera comprado antes, ojalá lo hubiera comprado antes, que te mueres, te atrapa,
      te marca, te marcan]
    2: [a cual mejor, a lágrima viva, a moco tendido, a pierna suelta, agusto, amo esta, amo este,
      boquiabierto, broche de oro, canela en rama, cariño especial, carne de gallina, como a reyes,
      como a un rey, como a una reina, como a uno más, como bebés, como de la familia, como en casa,
      como en mi casa, como en nuestra casa, como en su casa, como en tu casa, como enanos,
      como lirones, como oro en paño, como troncos, como un enano, como un niño con, como un tronco,
      como una enana, con ganas de más, con la boca abierta, con los brazos abiertos,
      da pena que se acabe, da pena que termine, da que pensar, de agradecer, de cabecera, de oscar,
      de una sentada, debería ser obligatoria, debería ser obligatorio, desde la primera página,
      deseando leer, deseando que salga, dio pena acabarlo, dio pena irnos, dio pena marcharnos,
      dio pena que se acabara, dio pena que terminara, dio pena terminarlo, el vello de punta,
      en bucle, esperando el siguiente, está de cine, está de miedo, ganas de bailar,
      ganas de leer más, ganas de más, hasta la última página, justo lo que necesitaba,
      justo lo que quería, la he visto mil veces, la he visto varias veces, la volvería a ver,
      lo devoras, lo devoré, lo he escuchado mil veces, lo he leído varias veces, lo que buscaba,
      lo volvería a leer, los pelos de punta, los vellos de punta, mantiene la intriga,
      más luces que sombras, me anima, me ha aportado, me ha hecho llorar, me ha hecho pensar,
      me ha impactado, me ha sorprendido, me he reído, me hizo llorar, me hizo pensar, me impactó,
      me lo he leído en, me lo leí en, me reí, me sé de memoria, me sigo riendo,
      meterte en la historia, mil gracias, muchas gracias, muchas risas, muy especial, nos reímos,
      nos transporta, nudo en la garganta, olé, para comérselo, para comérselos, para enmarcar,
      para enmarcarla, para enmarcarlo, pegado a la butaca, pegados a la butaca, pena irnos,
      pena marcharnos, pendiente de nosotros, pendiente de todo, piel de gallina, pura energía,
      pura magia, pura poesía, puro arte, puro sentimiento, risas aseguradas, se devora,
      se lee en un suspiro, se lee solo, se ve en un suspiro, seguid así, siempre pendiente,
      sigan así, sigue así, sonrisa de oreja a oreja, sonrisa en la cara, sonrisa en los labios,
      sonrisa tonta, te envuelve, te identificas, te mantiene en tensión, te metes de lleno,
      te partes, te pone las pilas, te sumerge, te transporta, un clásico, un descubrimiento,
      un fenómeno, un vicio, unas risas, viciante, volver a leerlo, volver a verla,
      volverán a vernos, volveré a leerlo]
    1: [gracias]

# Anger, regret and disappointment.
disliking:
  adjectives:
    -3: [aborrecible, arrepentido, asqueado, asqueroso, cabreado, decepcionado, defraudado,
      descontento, desesperante, desilusionado, estafado, exasperante, frustrante, horrorizado,
      indignado, indignante, insatisfecho, insultante, irritante, odioso, repelente, repugnante,
      repulsivo, timado]
    -2: [abochornado, agobiante, apenado, atosigante, avergonzado, cargante, chocante, crispante,
      deprimente, desagradable, desalentador, desencantado, desengañado, desmoralizante,
      desmotivador, desquiciante, disgustado, enervante, enfadado, engañado, engorroso, enojado,
      enojoso, escandalizado, escarmentado, estomagante, estresante, exasperado, fastidiado,
      fastidioso, frustrado, grimoso, hartito, harto, hastiado, humillante, indeseado, infernal,
      ingrato, insano, irritado, malhumorado, mareante, molesto, mosqueado, ofensivo, quejoso,
      tirando a malo, tortuoso, vejatorio]
    -1: [agobiado, agotador, alarmante, angustioso, cansado, decaído, desconcertado, indiferente,
      perplejo, preocupado]
  nouns:
    -3: [asco, calvario, indignación, mala experiencia, martirio, repugnancia, suplicio]
    -2: [agobio, arcada, arrepentimiento, aversión, berrinche, cabreo, crispación, desagrado,
      desconsuelo, desencanto, desengaño, disgusto, dolor de cabeza, enfado, engorro, enojo,
      fastidio, frustración, grima, hartazgo, hastío, hoja de reclamaciones, incordio,
      insatisfacción, irritación, jaqueca, mal gusto, mal rato, mal sabor de boca, mala leche,
      mala uva, molestia, náusea, quebradero de cabeza, queja, rabieta, reclamación, repelús,
      repulsión, sinsabor, vómito]
    -1: [estrés, impotencia, indiferencia, malestar, odisea, rabia, reclamo, susto]
  verbs:
    -3: [aborrecer, asquear, deseando que <finishing>, desilusionar, detestar, exasperar,
      horrorizar, indignar, repugnar, sacar de quicio]
    -2: [abochornar, acabar con la paciencia, acabarse lo bueno, acumular polvo, agobiar,
      amargar la vida, arrepentir, atosigar, atragantarse, avergonzar, cabrear, caerse de las manos,
      calzar una mesa, chafar, coger polvo, costar <finishing>, costar leer, costar seguir,
      criar polvo, crispar, dar pereza, dar rabia, dejar plantado, desagradar, desencantar,
      desengañar, despotricar, desquiciar, disgustar, echar para atrás, enervar, enfadar, estresar,
      fastidiar, frustrar, ganas de cambiar, ganas de tirar, hacerse cuesta arriba, hartar,
      importar un bledo, importar un comino, importar un pimiento, incordiar,
      insultar la inteligencia, irritar, lamentar, maldecir, molestar, mosquear, odiar, pasar mal,
      perder la paciencia, poder haber ahorrado, poner enfermo, poner malo, quedarse frito, quejar,
      quitar de encima, reírse de, renegar, repeler, salirse de la sala, salirse del cine,
      seguir esperando, sentar mal, sonrojar, tener frito, tener negro, tirar para atrás,
      tirar por la ventana, tomar por idiota, tomar por tonto, vomitar]
    -1: [denunciar, deprimir, desanimar, desesperar, enojar, incomodar, insultar, ofender,
      protestar, reclamar, resignar]
  words:
    -3: [casi me duermo, devolvieran el dinero, devuelvan el dinero, devuelvan mi dinero,
      en qué hora, lo dejé a la mitad, maldita sea, maldito el día, me dormí, quiero mi dinero]
    -2: [<pronoun> devolví, <pronoun> he devuelto, <pronoun> he vendido, <pronoun> vendí,
      a demonios, a la altura del betún, a patadas, a rayos, abandonar la sala, acabé vendiéndolo,
      ahí acaba lo bueno, ahí se acaba todo, ahí se acaban las ventajas, amargar la vida, amargarte,
      aprobado justito, aprobado raspadillo, aprobado raspado, aún estamos esperando,
      aún estoy esperando, calzar una mesa, cambiar de marca, cara de palo, conseguí acabarlo,
      conseguí terminarlo, copia barata, cuál es mi sorpresa, cuál fue mi sorpresa,
      cuál sería mi sorpresa, de horror, de los nervios, de mírame y no me toques, de posavasos,
      de qué me sirve, de qué sirve, de telenovela, dedicarse a otra cosa, dejé de leer,
      dejé de leerlo, deseando cambiarla, deseando cambiarlo, deseando venderlo, deshacerme de,
      dieron la noche, dio la noche, en cuanto pueda la cambio, en cuanto pueda lo cambio,
      en cuanto pueda lo vendo, en el quinto pino, épocas mejores, es triste, estamparlo,
      estoy cansada de, estoy cansado de, estoy hasta, filosofía barata, flor de un día,
      ganas de salir corriendo, haberse retirado, hasta ahí lo bueno, hasta aquí lo bueno,
      hasta el gorro, hasta el moño, hasta la coronilla, hasta las narices, hasta los mismísimos,
      hilillo de agua, hilo de agua, humor barato, imitación barata, la desgracia de, lo abandoné,
      lo tuve que dejar, lo voy a vender, maldita la gracia, maldita la hora, más sombras que luces,
      me amargó, me costó horrores, me costó mucho, me costó un mundo, me da igual lo que,
      me daba igual, me dejé convencer, me dejé engañar, me dejé llevar por, me dejó igual,
      me dormía, me duermo, me ha amargado, me ha costado mucho, me obligaron a leer,
      me quedé igual, me trae de cabeza, mejores tiempos, menos de lo esperado, menuda gracia,
      mi desgracia, mucho efecto, mucho envoltorio, mucho nombre, muy triste que, nervios de punta,
      noche en blanco, noche en vela, nos amargaron, nos amargó, nos dormimos, para de contar,
      para qué quiero, para salir corriendo, pare usted de contar, pegarse un tiro, por cabezonería,
      por culpa de, por dios, por obligación, potro de tortura, prenderle fuego, psicología barata,
      qué horror, qué le ha visto, qué le han visto, qué le ve la gente, qué queréis que os diga,
      que se dedique a otra cosa, que se retire, qué triste, quitármela de encima,
      quitármelo de encima, reírse del cliente, salirse del cine, saltándome, saltarme páginas,
      santo dios, se <pronoun> fue la mano, se <pronoun> ha ido la mano, se <pronoun> va la mano,
      se deja escuchar, se deja leer, se durmió, se le va de las manos, se le va la olla,
      se me ocurrió comprar, sentimentalismo barato, tanto para nada, tanto premio,
      te da igual lo que, te quedas igual, tiempos mejores, tirarla por la ventana,
      tirarlo por la ventana, todavía estamos esperando, todavía estoy esperando, todo para nada,
      tuve que dejarlo, un cuento chino, un horror, una de cal y otra de arena, una pesadilla,
      una tortura, vaya gracia, vida imposible]
    -1: [dichosa, dichosas, dichoso, dichosos, lo siento, maldita, maldito]

# Advice to buy or go, and the wish to come back.
advice_for:
  verbs:
    3: [merecer muchísimo la pena, merecer mucho la pena, valer muchísimo la pena,
      valer mucho la pena]
    2.5: [merecer bastante la pena, merecer la pena, merecer realmente la pena,
      merecer totalmente la pena, recomendar, valer la pena, valer realmente la pena]
    1.5: [aconsejar]
  words:
    3: [acierto seguro, apuesta segura, compra obligada, lectura obligada, poco más se puede pedir,
      qué más se puede pedir, visita obligada]
    2.5: [<pronoun> encantaría <coming_back>, <pronoun> gustaría <coming_back>, a qué esperáis,
      a qué esperas, al menos una vez en la vida, alojaos, animaos, compra acertada, compra maestra,
      compra segura, compraría el mismo, compraría la misma, con ganas de repetir, corre a verla,
      corred a, dadle una oportunidad, debería escucharlo, debería leer, debería leerlo,
      debería tener en su, debería ver, debería verla, deberíais <customer_act>,
      deberías <customer_act>, deseando <coming_back>, esperamos <coming_back>,
      espero <coming_back>, fiel a la marca, ganas de <coming_back>, haceos con él,
      hay que escucharlo, hay que probarlo, hay que tenerlo, hazte con él, id a por él, id a verla,
      iría de nuevo, iría otra vez, la compraría, la vería de nuevo, la vería otra vez, leánlo,
      lo compraría, lo elegiría, lo leería otra vez, me alojaría, nadie debería perdérsela,
      nadie debería perdérselo, nos alojaríamos, os enganchará, os gustará, os va a gustar,
      para repetir, pensamos <coming_back>, pienso <coming_back>, recomendadísima, recomendadísimo,
      recomiéndenlo, regresaré, regresaremos, regresaría, regresaríamos, repetimos seguro, repetiré,
      repetiremos, repetiría, repetiríamos, repito seguro, seguro que <coming_back>, te gustará,
      tenéis que escuchar, tenéis que escucharlo, tenéis que leer, tenéis que leerlo,
      tenéis que probarlo, tenéis que ver, tenéis que verla, tienes que escuchar,
      tienes que escucharlo, tienes que leer, tienes que leerlo, tienes que probarlo,
      tienes que verla, todo un acierto, vamos a repetir, vayan a verla, véanla, vedla, visitadlo,
      volvemos seguro, volver a repetir, volveré, volveré a <customer_act>, volveremos,
      volveremos a <customer_act>, volvería, volvería a <customer_act>, volveríamos,
      volveríamos a <customer_act>, voy a repetir, vuelvo seguro]
    2: [compradla, compradlo, cómprala, cómpralo, cómprenlo, con los ojos cerrados, escuchadlo,
      escúchalo, hay que leerlo, hay que verla, leedlo, léelo, os animo, probadlo, pruébalo,
      te animo]

# Advice to stay away.
advice_against:
  verbs:
    -3: [desaconsejar, malgastar, perder el tiempo, tirar a la basura, tirar el dinero]
    -2: [pasar de largo]
  words:
    -3: [a evitar, abstenerse, ahorraos, ahorráosla, ahorráoslo, ahórrate, ahórratela, ahórratelo,
      ahórrense, alejaos, aléjate, aléjense, cruz y raya, dinero perdido, dinero tirado,
      el primero y el último, el último que compro, euros perdidos, euros tirados, evitad, evitadla,
      evitadlo, evítala, evítalo, eviten, evítenla, evítenlo, han perdido un cliente,
      horas perdidas, huid, huyáis, huyan, huye de, la última que compro, manteneos alejados,
      me han perdido como cliente, mi peor compra, olvidaos, olvídense, os la podéis ahorrar,
      os lo podéis ahorrar, pérdida de dinero, primera y la última, primera y última,
      primero y último, sal corriendo, salid corriendo, te la puedes ahorrar, te lo puedes ahorrar,
      tiempo perdido, última vez que compro, una y no más]
    -2: [<advising_elsewhere> otra, <advising_elsewhere> otras, <advising_elsewhere> otro,
      <advising_elsewhere> otros, <hoped> <a_lot> más, <hoped> algo más, <hoped> algo mejor,
      <hoped> más, <hoped> otra cosa, allá tú, allá vosotros, avisados estáis, bajáosla, bajáoslo,
      cambiaré de marca, cualquier otra marca, cuidadito, cuidado con, de haberlo sabido,
      de saberlo, esperad a que, esperad al dvd, esperar al dvd, estáis avisados,
      gastaos un poco más, gastar un poco más, id a otro, ir a otro, me lo pensaría, mejor ni,
      mejor no ir, mejor quedarse en casa, mejores opciones, mucho cuidado con, ojo con,
      os lo pensaría, otras opciones mejores, pagar un poco más, pasad de largo, pensadlo,
      pensáoslo, pensarlo dos veces, pensároslo, piénsalo, piénsatelo, piénsenlo,
      por el mismo precio, por ese dinero, por menos dinero, que os lo dejen, que os lo presten,
      que os sirva de aviso, quedáis avisados, quedaos en casa, quédate en casa, si llego a saberlo,
      si lo llego a saber, si lo sé no, solo para fans, solo para incondicionales, ten cuidado,
      tened cuidado, tengan cuidado, vayan a otro]

# With "otro", these send the reader elsewhere.
advising_elsewhere:
  words: [busca, buscad, buscar, busquen, compra, comprad, comprar, cómprate, compro, elegid, elige,
    leed, mirad, miréis]

# What the writer had hoped for.
hoped:
  words: [esperaba, esperábamos]
