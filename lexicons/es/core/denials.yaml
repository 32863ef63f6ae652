# Set phrases that hold their own denial, and verbs that are a complaint only when denied.

denied_fault_phrase:
  is: denial_phrase
  verbs:
    2.5: [no dudar en alojar, no dudar en comprar, no dudar en elegir, no dudar en ir,
      no dudar en leer, no dudar en probar, no dudar en regresar, no dudar en repetir,
      no dudar en reservar, no dudar en ver, no dudar en visitar, no dudar en volver]
  words:
    3: [ni un fallo, ni un problema, ni un solo problema, ni una avería, ni una pega, ni una queja,
      no falta de nada, no hay que perdérsela, no hay que perdérselo, no la cambiaría, no la cambio,
      no le falta de nada, no le falta detalle, no le falta nada, no lo cambiaría, no lo cambio,
      no os la perdáis, no os lo perdáis, no paro de escuchar, no perdérsela, no perdérselo,
      no podía dejar de leer, no podía dejarlo, no podía parar de leer, no podía soltarlo,
      no podrás dejar de leer, no podrás soltarlo, no podría vivir sin, no pude dejar de leer,
      no pude parar de leer, no pude soltarlo, no puedes dejar de leer, no puedes dejarlo,
      no puedes parar de leer, no puedes soltarlo, no puedo dejar de escuchar, no puedo vivir sin,
      no se la pierda, no se la pierdan, no se lo pierda, no se lo pierdan, no se puede pedir más,
      no sobra nada, no te la pierdas, no te lo pierdas, no tiene comparación, no tiene desperdicio,
      no tiene igual, no tiene precio, no tiene rival, sin comparación, sin desperdicio, sin igual,
      sin parangón, sin rival]
    2.5: [no debe faltar, no debería faltar, no deberías perderte, no debes perderte, no dejéis de,
      no dejen de, no dejes de, no os la podéis perder, no os lo podéis perder, no os perdáis,
      no os podéis perder, no puede faltar, no puedes perderte, no se pierdan, no tardaré en volver,
      no tardaremos en volver, no te la puedes perder, no te lo puedes perder, no te pierdas,
      no te puedes perder, no veo la hora de volver]
    2: [apenas consume, apenas gasta, apenas hace ruido, apenas pesa, apenas se oye, apenas vibra,
      nada que envidiar, nada que objetar, nada que reprochar, ni se entera, ni se nota, ni se oye,
      ni un rasguño, ni un ruido, no consume nada, no da problemas, no decepciona, no defrauda,
      no falla, no faltó de nada, no faltó nada, no gasta nada, no hace ruido, no lo dudaré,
      no lo dudaría, no lo dude, no lo dudéis, no lo duden, no lo dudes, no me arrepiento,
      no me canso, no me defraudó, no me ha dado ningún problema, no me ha dado problemas,
      no me ha defraudado, no me ha fallado, no me importaría repetir, no me importaría volver,
      no me la perdería, no me la perdía, no me lo perdería, no me lo perdía, no me puedo quejar,
      no nos faltó de nada, no nos faltó nada, no os arrepentiréis, no os defraudará,
      no os lo penséis, no pesa, no pesa nada, no se arrepentirán, no se calienta, no se cuelga,
      no será la última, no te arrepentirás, no te cansas, no te defraudará, no te lo pienses,
      no tengo queja, no tengo quejas, no vibra, nunca falla, nunca me canso,
      nunca me ha dejado tirada, nunca me ha dejado tirado, nunca me ha fallado, nunca se cuelga,
      nunca te cansas, sin aliento, sin complicaciones, sin esfuerzo, sin fisuras, sin pensarlo,
      sin un rasguño]
    1: [nada mal, no deja a nadie indiferente, no deja indiferente, no está mal, no está nada mal,
      no te deja indiferente]

denied_praise_phrase:
  is: denial_phrase
  adjectives:
    -2: [sin alma, sin chispa, sin fuerza, sin gracia, sin personalidad, sin sustancia, sin vida]
  verbs:
    -2: [no dar pie con bola, no levantar cabeza, no pegar ojo, no tener arreglo]
    -3: [no pensar comprar, no pensar repetir, no pensar volver]
  words:
    -1: [no comprendo, no entiendo, no me explico]
    -2: [jamás compraré, nada de especial, nada del otro jueves, nada del otro mundo,
      nada destacable, nada especial, nada más lejos, nada más lejos de la realidad, nada nuevo,
      nada que destacar, nada reseñable, nadie contesta, nadie responde, nadie sabe nada, ni caso,
      ni chicha ni limoná, ni con cola, ni de lejos, ni disculpas, ni fu ni fa, ni lo miréis,
      ni pegar ojo, ni pizca, ni pizca de gracia, ni por asomo, ni rastro, ni se inmutan,
      ni se molestan, ni se molestaron, ni un ápice, ni una disculpa, ninguna solución, no aguanto,
      no aporta nada, no cogen el teléfono, no compraré, no compraría, no da más de sí,
      no da para más, no da para mucho, no dan la cara, no dan solución, no dicen nada,
      no entiendo cómo, no entiendo el éxito, no entra en garantía, no era lo que esperaba,
      no era lo que esperábamos, no era para tanto, no es de recibo, no es el mismo de antes,
      no es gran cosa, no es lo mío, no es lo que era, no es lo que esperaba, no es lo que parece,
      no es lógico, no es normal, no es oro todo lo que reluce, no es para tanto, no es serio,
      no está a la altura, no había forma, no había manera, no había quien, no hay derecho,
      no hay forma, no hay manera, no hay quien, no hubo forma, no hubo manera, no la compraría,
      no la trago, no la volvería a comprar, no le veo la gracia, no lo compraría, no lo trago,
      no lo volvería a comprar, no me dice nada, no me dicen nada, no me entra en la cabeza,
      no me hace gracia, no me hizo gracia, no me la compraría, no me lo compraría, no ocurre nada,
      no os dejéis engañar, no os fiéis, no pasará a la historia, no pega, no sabe actuar,
      no sabe cantar, no sabe escribir, no saben cantar, no se dejen engañar, no se fíen,
      no se hace cargo, no se hace responsable, no se hacen cargo, no se hacen responsables,
      no se ve nada, no son lo que eran, no soporto, no te dejes engañar, no te fíes,
      no tiene arreglo, no tiene gracia, no tiene solución, no tiene voz, no vale lo que,
      no vale lo que cuesta, no viene a cuento, nunca compraré, nunca llegó, sin avisar,
      sin batería, sin cobertura, sin comentarios, sin lavadora, sin móvil, sin ordenador,
      sin pegar ojo, sin pena ni gloria, sin previo aviso, sin respuesta, sin sentido, sin solución,
      sin ton ni son, sin venir a cuento]
    -3: [jamás de los jamases, nada de nada, ni a mi peor enemigo, ni aunque me lo regalen,
      ni aunque me paguen, ni borracho, ni con un palo, ni de broma, ni de coña, ni en broma,
      ni en pintura, ni gratis, ni harto de vino, ni lo intentéis, ni lo intentes, ni loca, ni loco,
      ni muerta, ni muerto, ni os acerquéis, ni pies ni cabeza, ni regalada, ni regalado,
      ni se les ocurra, ni se os ocurra, ni se te ocurra, ni te acerques, no caigáis, no caigas,
      no comprarla, no comprarlo, no compréis, no compren, no compres, no creo que repita,
      no creo que volvamos, no creo que vuelva, no da una, no duró ni, no gastéis, no gasten,
      no gastes, no hay por donde cogerla, no hay por donde cogerlo, no he podido acabarlo,
      no he podido terminarlo, no iré más, no iremos más, no la compréis, no la compren,
      no la compres, no la veáis, no la vean, no la veas, no lo acabé, no lo compréis,
      no lo compren, no lo compres, no lo leáis, no lo lean, no lo leas, no lo terminé,
      no malgastéis, no malgastes, no me duró, no me ha durado, no me ha durado ni,
      no os la compréis, no os lo compréis, no os molestéis, no perdáis el tiempo,
      no pierdan el tiempo, no pierdas el tiempo, no piquéis, no piques, no pude acabarlo,
      no pude terminarlo, no regreso, no repetimos, no repito, no se lo compren, no se lo deseo,
      no se molesten, no se os ocurra, no se salva nada, no se salva nadie, no se salva ni,
      no sirve de nada, no sirve ni, no sirve para nada, no te la compres, no te lo compres,
      no te molestes, no tiene nombre, no tiene perdón, no tiréis el dinero, no tires el dinero,
      no vale nada, no vale ni, no vale para nada, no vale un duro, no vale un pimiento,
      no vamos a volver, no vayáis, no vayan, no vayas, no volvemos, no volver, no volver nunca,
      no volveré a comprar, no voy a volver, no vuelvo, nunca mais, nunca más, sin pies ni cabeza]

# What a thing or a service ought to do: saying that it does is no praise, and that it does not is a
# complaint.
duty_verb:
  verbs: [arrancar, atender, avanzar, avisar, caber, calentar, cargar, centrifugar, cerrar,
    conectar, conseguir, contestar, corresponder, cuajar, cubrir, desaguar, detectar, durar,
    encajar, encender, enfriar, frenar, incluir, justificar, lavar, limpiar, llenar, merecer,
    permitir, reconocer, respetar, responder, secar, servir, sostener, transmitir, valer]

# What a thing has or allows, said of the thing and not of the writer.
offering_verb:
  words: [dan, deja, dejaban, dejan, dispone, disponen, disponía, existe, existía, había, ofrece,
    ofrecen, podías, ponen, pudimos, tenía, tenían, tiene, tienen, trae, traen, traía]
