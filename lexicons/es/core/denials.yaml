# Set phrases that hold their own denial, and verbs that are a complaint only when denied.

denied_fault_phrase:
  is: denial_phrase
  verbs:
    2.5: [no dudar en alojar, no dudar en comprar, no dudar en elegir, no dudar en ir,
      no dudar en leer, no dudar en probar, no dudar en regresar, no dudar en repetir,
      no dudar en reservar, no dudar en ver, no dudar en visitar, no dudar en volver,
      no me cansar de, no nos cansar de, no te cansar de, nunca me cansar de, nunca te cansar de]
  words:
    3: [ni el más mínimo problema, ni un fallo, ni un problema, ni un solo fallo,
      ni un solo problema, ni una avería, ni una pega, ni una queja, ni una sola avería,
      ni una sola pega, ni una sola queja, no falta de nada, no hay que perdérsela,
      no hay que perdérselo, no la cambiaría, no la cambiaría por nada, no la cambio,
      no la cambio por nada, no le falta de nada, no le falta detalle, no le falta nada,
      no le puedes pedir más, no lo cambiaría, no lo cambiaría por nada, no lo cambio,
      no lo cambio por nada, no me canso de escuchar, no me canso de leer, no me canso de verla,
      no os la perdáis, no os lo perdáis, no paro de escuchar, no perdérsela, no perdérselo,
      no podemos pedir más, no podía dejar de leer, no podía dejarlo, no podía parar,
      no podía parar de leer, no podía soltarlo, no podrás dejar de leer, no podrás parar,
      no podrás soltarlo, no podría vivir sin, no pude dejar de leer, no pude dejarlo,
      no pude parar de leer, no pude soltarlo, no puedes dejar de leer, no puedes dejarlo,
      no puedes parar, no puedes parar de leer, no puedes pedir más, no puedes soltarlo,
      no puedo dejar de escuchar, no puedo parar de escuchar, no puedo pedir más,
      no puedo vivir sin, no quería que acabara, no quería que se acabara, no quería que terminara,
      no quieres que acabe, no quieres que se acabe, no quieres que termine,
      no sabéis lo que os perdéis, no sabes lo que te pierdes, no se la pierda, no se la pierdan,
      no se le puede pedir más, no se lo pierda, no se lo pierdan, no se puede pedir más,
      no sobra nada, no sobra ni una, no sobra ninguna, no te la pierdas, no te lo pierdas,
      no tiene comparación, no tiene desperdicio, no tiene igual, no tiene precio, no tiene rival,
      sin comparación, sin desperdicio, sin igual, sin parangón, sin rival]
    2.5: [no debe faltar, no debería faltar, no deberías perderte, no debes perderte, no dejéis de,
      no dejen de, no dejes de, no os la podéis perder, no os lo podéis perder, no os perdáis,
      no os podéis perder, no puede faltar, no puedes perderte, no se pierdan, no tardaré en volver,
      no tardaremos en volver, no te la puedes perder, no te lo puedes perder, no te pierdas,
      no te puedes perder, no veo la hora de volver]
    2: [apenas consume, apenas gasta, apenas hace ruido, apenas ocupa, apenas pesa, apenas se mueve,
      apenas se nota, apenas se oye, apenas vibra, casi no hace ruido, nada como,
      nada malo que decir, nada negativo, nada que criticar, nada que envidiar, nada que lamentar,
      nada que objetar, nada que reprochar, nadie le hace sombra, ni me entero, ni se entera,
      ni se inmuta, ni se mueve, ni se nota, ni se oye, ni te enteras, ni un pero, ni un rasguño,
      ni un ruido, ni un susto, ni una mota, ni una mota de polvo, ningún fallo, ningún pero,
      ningún problema, ningún tipo de problema, ninguna avería, ninguna pega, ninguna queja,
      no abulta, no consume mucho, no consume nada, no da problemas, no da respiro, no da tregua,
      no decepciona, no defrauda, no dudaré ni, no dudaría ni, no encontré nada parecido,
      no faltó de nada, no faltó nada, no gasta mucho, no gasta nada, no ha pisado el taller,
      no ha pisado un taller, no hace apenas ruido, no hace casi ruido, no hace falta más,
      no hace más que mejorar, no hace mucho ruido, no hace nada de ruido, no hace ruido,
      no hace sino mejorar, no hay forma de equivocarse, no hay nada como, no hay nada igual,
      no hay nada parecido, no hay otra igual, no hay otro igual, no he encontrado nada mejor,
      no he tenido problemas, no le hace sombra, no lo dudaré, no lo dudaría, no lo dudé,
      no lo dudéis, no lo duden, no lo dudes, no lo olvidaré, no me arrepiento, no me canso,
      no me da problemas, no me defraudó, no me ha dado ningún problema, no me ha dado problemas,
      no me ha defraudado, no me ha fallado, no me importaría repetir, no me importaría volver,
      no me la perdería, no me la perdía, no me lo pensaría, no me lo perdería, no me lo perdía,
      no me puedo quejar, no me separo, no necesito más, no nos faltó de nada, no nos faltó nada,
      no ocupa mucho, no ocupa nada, no os arrepentiréis, no os decepcionará, no os defraudará,
      no os lo penséis, no paramos de reír, no parar de reír, no paras de reír, no paré de reír,
      no pasa de moda, no pasan los años, no pesa, no pesa mucho, no pesa nada, no quiero otra,
      no quiero otro, no sabría vivir sin, no se arrepentirán, no se calienta, no se cuelga,
      no se me ocurre nada mejor, no se oía ni una mosca, no se olvida, no se olvidan,
      no sé qué haría sin, no sé vivir sin, no será la última, no tardaré en repetir,
      no tardaremos en repetir, no te arrepentirás, no te cansas, no te da respiro,
      no te decepcionará, no te defraudará, no te deja respirar, no te enteras de que,
      no te lo pienses, no tengo queja, no tengo quejas, no tiene pérdida, no vibra, nunca falla,
      nunca he tenido problemas, nunca la olvidaré, nunca lo olvidaré, nunca me canso,
      nunca me ha dado problemas, nunca me ha dejado tirada, nunca me ha dejado tirado,
      nunca me ha fallado, nunca pasa de moda, nunca se cuelga, nunca te cansas, sin aliento,
      sin averías, sin colas, sin complicaciones, sin cortes, sin cuelgues, sin despeinarse,
      sin esfuerzo, sin esperas, sin fisuras, sin inmutarse, sin ningún problema,
      sin ningún tipo de problema, sin pensarlo, sin peros, sin pisar el taller, sin problema,
      sin problemas, sin rechistar, sin tirones, sin un rasguño]
    1: [nada mal, no deja a nadie indiferente, no deja indiferente, no está mal, no está nada mal,
      no te deja indiferente]

denied_praise_phrase:
  is: denial_phrase
  adjectives:
    -2: [sin alma, sin chispa, sin fuerza, sin gracia, sin personalidad, sin sustancia, sin vida]
  verbs:
    -2: [no dar pie con bola, no levantar cabeza, no pegar ojo, no tener arreglo]
    -3: [no pensar alojar, no pensar comprar, no pensar ir, no pensar regresar, no pensar repetir,
      no pensar volver, no querer repetir, no querer volver]
  words:
    -1: [no comprendo, no me explico]
    -2: [imposible descansar, imposible dormir, jamás compraré, nada de especial,
      nada del otro jueves, nada del otro mundo, nada destacable, nada especial, nada más lejos,
      nada más lejos de la realidad, nada nuevo, nada para tirar cohetes, nada que destacar,
      nada reseñable, nadie contesta, nadie responde, nadie sabe nada, nadie se acordará,
      nadie se hace cargo, nadie se hace responsable, ni a la suela, ni a los talones, ni caso,
      ni chicha ni limoná, ni con cola, ni de lejos, ni disculpas, ni fu ni fa, ni la sombra,
      ni lo miréis, ni pegar ojo, ni pizca, ni pizca de gracia, ni por asomo, ni rastro,
      ni se inmutan, ni se molestan, ni se molestaron, ni sombra de, ni un ápice, ni una disculpa,
      ninguna solución, no acaba nunca, no aguanto, no anda nada, no aporta nada, no asusta,
      no coge cobertura, no cogen el teléfono, no compraré, no compraría, no conseguí acabarlo,
      no conseguí terminarlo, no cubre la garantía, no cuenta nada, no da más de sí, no da miedo,
      no da nada de miedo, no da ni para, no da ningún miedo, no da para más, no da para mucho,
      no dan con, no dan la cara, no dan solución, no dice nada, no dicen nada, no dura nada,
      no dura ni, no encuentran la avería, no entendí nada, no entiendes nada, no entiendo cómo,
      no entiendo el éxito, no entiendo por qué, no entra en garantía, no era lo que esperaba,
      no era lo que esperábamos, no era para tanto, no es de recibo, no es el mismo de antes,
      no es gran cosa, no es lo mío, no es lo que era, no es lo que esperaba, no es lo que parece,
      no es lógico, no es muy allá, no es ni la sombra, no es normal, no es oro todo lo que reluce,
      no es para mí, no es para tanto, no es para tirar cohetes, no es santo de mi devoción,
      no es serio, no está a la altura, no fui capaz de, no había forma, no había manera,
      no había quien, no hacen caso, no hacen nada, no hay derecho, no hay forma, no hay manera,
      no hay por donde, no hay quien, no hay quien se lo crea, no he pasado de, no hicieron nada,
      no hubo forma, no hubo manera, no iba el, no iba la, no iba ni, no la compraría, no la cubre,
      no la trago, no la volvería a comprar, no le encuentran nada, no le llega a la suela,
      no le llega a los talones, no le llega ni, no le veo la gracia, no llega a un día,
      no llega al aprobado, no llega ni a la suela, no lleva a ningún, no lo compraría, no lo cubre,
      no lo reconoce, no lo trago, no lo volvería a comprar, no logré terminarlo, no me aportó nada,
      no me dan solución, no me dice nada, no me dicen nada, no me dijo nada, no me enteré de nada,
      no me entra en la cabeza, no me fío, no me ha dicho nada, no me hace gracia, no me hacen caso,
      no me hizo gracia, no me la compraría, no me la creo, no me llega a la noche, no me llegó,
      no me llena, no me lo compraría, no me lo creo, no me transmite nada, no me transmitió nada,
      no muy allá, no ocurre nada, no os dejéis engañar, no os fiéis, no os gastéis, no parece suya,
      no parece suyo, no pasa del aprobado, no pasará a la historia, no pasé de,
      no pega ni con cola, no pegan, no pilla cobertura, no podía ser peor,
      no podría haber sido peor, no podría ser peor, no puede con, no quieren saber nada,
      no quiero ni verla, no quiero ni verlo, no quiero saber nada, no quita las manchas,
      no sabe actuar, no sabe cantar, no sabe escribir, no sabe qué hacer con, no saben cantar,
      no saben lo que tiene, no saben nada, no saben qué le pasa, no saca las manchas,
      no salen muy allá, no se acaba nunca, no sé cómo puede, no sé cómo pueden,
      no se dejen engañar, no se entiende nada, no se fíen, no se hace cargo,
      no se hace responsable, no se hacen cargo, no se hacen responsables, no se lo cree nadie,
      no se lo merece, no se puede hacer nada, no se puede ni, no sé qué le ha visto,
      no sé qué le han visto, no sé qué le ven, no se ve nada, no sirve más que para,
      no son lo que eran, no soporto, no te dejes engañar, no te enteras de nada, no te fíes,
      no te gastes, no te lo crees, no termina nunca, no tiene arreglo, no tiene cobertura,
      no tiene fuerza, no tiene ni idea, no tiene potencia, no tiene solución, no tiene voz,
      no tienen ni idea, no tira nada, no va a ningún, no va conmigo, no va el, no va la,
      no va muy allá, no va nada, no va ni, no vale lo que, no vale lo que cuesta,
      no veía el momento de acabar, no viene a cuento, no vienen a cuento, nunca compraré,
      nunca llegó, sin avisar, sin batería, sin cobertura, sin comentarios, sin lavadora, sin móvil,
      sin ordenador, sin pegar ojo, sin pena ni gloria, sin previo aviso, sin respuesta,
      sin sentido, sin solución, sin ton ni son, sin venir a cuento, ya no le da]
    -3: [jamás de los jamases, jamás volveré a comprar, nada de nada, ni a mi peor enemigo,
      ni aunque me lo regalen, ni aunque me paguen, ni borracho, ni con un palo, ni de broma,
      ni de coña, ni en broma, ni en pintura, ni gratis, ni harto de vino, ni lo intentéis,
      ni lo intentes, ni loca, ni loco, ni muerta, ni muerto, ni os acerquéis, ni pies ni cabeza,
      ni regalada, ni regalado, ni se les ocurra, ni se os ocurra, ni se te ocurra, ni te acerques,
      no caigáis, no caigas, no cometáis, no cometas, no comprarla, no comprarlo, no compréis,
      no compren, no compres, no compro más, no creo que repita, no creo que volvamos,
      no creo que vuelva, no da una, no duró ni, no gastéis, no gasten, no gastes,
      no hay por donde cogerla, no hay por donde cogerlo, no he podido acabarlo,
      no he podido terminarlo, no iré más, no iremos más, no la compréis, no la compren,
      no la compres, no la veáis, no la vean, no la veas, no lo acabé, no lo compréis,
      no lo compren, no lo compres, no lo escuchéis, no lo leáis, no lo lean, no lo leas,
      no lo terminé, no malgastéis, no malgastes, no me duró, no me ha durado, no me ha durado ni,
      no me pillan más, no me verán más, no me vuelven a ver, no nos verán más, no os alojéis,
      no os engañen, no os la compréis, no os lo compréis, no os lo leáis, no os molestéis,
      no perdáis el tiempo, no pierdan el tiempo, no pierdas el tiempo, no piquéis, no piques,
      no pisaré, no pude acabarlo, no pude terminarlo, no regreso, no repetimos, no repito,
      no reservéis, no reserven, no se alojen, no se lo compren, no se lo deseo, no se molesten,
      no se os ocurra, no se salva nada, no se salva nadie, no se salva ni, no sirve de nada,
      no sirve ni, no sirve para nada, no te alojes, no te la compres, no te lo compres,
      no te molestes, no tiene nombre, no tiene perdón, no tiréis, no tiréis el dinero,
      no tires el dinero, no vale nada, no vale ni, no vale para nada, no vale un duro,
      no vale un pimiento, no vamos a volver, no vayáis, no vayáis a verla, no vayan, no vayas,
      no volvemos, no volver, no volver nunca, no volveré a comprar, no volveré a pisar,
      no volvería ni, no voy a volver, no vuelvo, no vuelvo a comprar, nunca mais, nunca más,
      nunca volveré a comprar, que no os engañen, sin pies ni cabeza]

# What a thing or a service ought to do: saying that it does is no praise, and that it does not is a
# complaint.
duty_verb:
  verbs: [abrir, acelerar, aclarar, actualizar, admitir, aguantar, arrancar, asustar, atender,
    avanzar, avisar, ayudar, caber, calentar, cargar, centrifugar, cerrar, conectar, conseguir,
    contestar, corresponder, cuajar, cubrir, desaguar, detectar, disculpar, dormir, durar, encajar,
    encender, enfriar, escurrir, frenar, girar, grabar, incluir, justificar, lavar, limpiar, llenar,
    merecer, permitir, reaccionar, reconocer, reponer, reproducir, resolver, respetar, responder,
    secar, servir, sincronizar, solucionar, soportar, sostener, transmitir, valer]
  words: [acorde, anda, andaba, argumento, bienvenida, bienvenidas, bienvenido, bienvenidos,
    cobertura, conseguida, conseguido, corre, cuidada, cuidadas, cuidado, cuidados, dispuesta,
    dispuesto, educación, esperada, esperado, hecha, hechas, higiene, lee, leía, limpieza,
    preparada, preparado, prometido, química, respeto, ritmo, segura, seguro, sonaba, suena,
    suspense, tensión, tira, tiraba, trabajada, trabajado]

# What a thing has or allows, said of the thing and not of the writer.
offering_verb:
  words: [dan, deja, dejaban, dejan, dispone, disponen, disponía, existe, existía, había, ofrece,
    ofrecen, podías, ponen, pudimos, tenía, tenían, tiene, tienen, trae, traen, traía]

# These deny what follows without saying "no".
fading_word:
  is: negator
  words: [adiós a, casi nunca, de todo menos, dejó de ser, ha dejado de ser, ha perdido el,
    ha perdido la, ha perdido su, ha perdido toda, ha perdido todo, han dejado de ser,
    han perdido el, han perdido la, han perdido su, incapaces de, incapaz de, ni asomo de,
    ni gota de, ni pizca de, ni rastro de, ni un ápice de, no sé si, olvidaos de, olvídate de,
    pocas veces, rara vez, raras veces, se acabaron las, se acabaron los]

# These hold a "no" and deny nothing.
false_denial:
  words:
    0: [a quién no, a quién no le, difícil no, imposible no, nada más entrar, nada más llegar,
      ni decir tiene, ni siquiera al, no cabe la menor duda, no conozco ningún otro,
      no conozco otro, no era solo, no es de extrañar, no es extraño que, no es solamente,
      no es solo, no es únicamente, no existe nada más, no fue solo, no hace falta decir,
      no hay cosa más, no hay nada más, no hay ninguna duda, no hay palabras para, no hay que negar,
      no hay que olvidar, no lo niego, no me cabe duda, no me cabe la menor duda, no me extraña que,
      no os imagináis, no os podéis imaginar, no podrás evitar, no por nada, no pude evitar,
      no pude por menos, no pudimos evitar, no puedes evitar, no puedo evitar, no puedo negar,
      no sabéis lo, no se me ocurre, no se puede negar, no son solo, no te imaginas, no tengo duda,
      no tengo dudas, no tengo ninguna duda, no tengo palabras para, no veáis qué, quién no,
      sin darme cuenta, sin darte cuenta, sin la menor duda, sin niños, sin pedirlo, sin pensármelo,
      sin pensárselo, sin reserva, sin reserva previa, sin saberlo]

# A lack, stressed.
utter_lack:
  is: lack_word
  words:
    -2: [ausencia absoluta de, ausencia total de, carencia total de, falta absoluta de,
      falta total de]

# More ways to say what is not so and ought to be.
further_wish:
  is: wish_word
  words: [a ver si, aspiraba a, con algo más de, con un mejor, con un poco más de, con una mejor,
    daba para, de haber, deben ser, debía haber, espero que el próximo, espero que la próxima,
    espero que mejoren, ganaría, hace falta más, hace falta un, hace falta una, haría falta,
    harían falta, hubiese preferido, iba a ser, iba para, iban a ser, intentaba, intentó ser,
    les pediría, lo ideal sería, lo mejor sería, lo suyo sería, lo tenía todo para, mejoraría,
    merecería, merecía, merecían, no estaría de más, no estaría mal, no estaría nada mal,
    no vendría mal, no vendría nada mal, pediría, podía ser, podían ser, podías haber,
    podríamos haber, preferiría, preferiríamos, pretendió ser, quería ser, quiso ser,
    se podía haber, sugerimos, sugeriría, sugiero, tenía que haber, tenía todo para,
    tenían que haber, tienen que ser]

# To ask for improvement is a mild complaint.
needs_improving:
  words:
    -1.5: [aconsejaría mejorar, aconsejo mejorar, debe mejorar, deben mejorar, margen de mejora,
      mucho que mejorar, por mejorar, recomendaría mejorar, recomienda mejorar, recomiendo mejorar,
      sugiere mejorar, sugiero mejorar, tiene que mejorar, tienen que mejorar]
