# Set phrases that hold their own denial, and verbs that are a complaint only when denied.

# Praise that holds a "no".
denied_fault_phrase:
  is: denial_phrase
  verbs:
    3: [no <pronoun> faltar de nada, no <pronoun> poder pedir más, no faltar de nada,
      no poder dejar de escuchar, no poder dejar de leer, no poder parar de escuchar,
      no poder parar de leer, no poder pedir más, no poder soltar, no poder vivir sin,
      no querer que <finishing>, no querer que se <finishing>]
    2.5: [no dudar en <coming_back>, no dudar en <customer_act>, no dudar en ir, no me cansar de,
      no nos cansar de, no tardar en <coming_back>, no te cansar de, nunca me cansar de,
      nunca te cansar de]
    2: [no <pronoun> dar problemas, no <pronoun> decepcionar, no <pronoun> defraudar,
      no arrepentirse, no lo dudar, no parar de reír, no pasar de moda,
      nunca <pronoun> dar problemas, nunca pasar de moda]
  words:
    3: [ni el más mínimo problema, ni un <mishap>, ni un solo <mishap>, ni una <mishap>,
      ni una sola <mishap>, no <pronoun> cambiaría, no <pronoun> cambiaría por nada,
      no <pronoun> cambio, no <pronoun> cambio por nada, no falta de nada, no hay que perdérsela,
      no hay que perdérselo, no le falta detalle, no le falta nada, no os <pronoun> perdáis,
      no paro de escuchar, no perdérsela, no perdérselo, no podía dejarlo, no podía parar,
      no podrás parar, no pude dejarlo, no puedes dejarlo, no puedes parar,
      no sabéis lo que os perdéis, no sabes lo que te pierdes, no se <pronoun> pierda,
      no se <pronoun> pierdan, no se le puede pedir más, no sobra nada, no sobra ni una,
      no sobra ninguna, no te <pronoun> pierdas, no tiene comparación, no tiene desperdicio,
      no tiene igual, no tiene precio, no tiene rival, sin comparación, sin desperdicio, sin igual,
      sin parangón, sin rival]
    2.5: [no debe faltar, no debería faltar, no deberías perderte, no debes perderte, no dejéis de,
      no dejen de, no dejes de, no os <pronoun> podéis perder, no os perdáis, no os podéis perder,
      no perderse, no puede faltar, no puedes perderte, no se pierdan,
      no te <pronoun> puedes perder, no te pierdas, no te puedes perder, no veo la hora de volver]
    2: [apenas <costly_verb>, apenas se mueve, apenas se nota, apenas se oye, casi no hace ruido,
      nada como, nada que criticar, nada que envidiar, nada que objetar, nada que reprochar,
      nadie le hace sombra, ni me entero, ni se entera, ni se inmuta, ni se mueve, ni se nota,
      ni se oye, ni te enteras, ni un pero, ni un rasguño, ni un ruido, ni un susto, ni una mota,
      ningún <mishap>, ningún pero, ningún tipo de <mishap>, ninguna <mishap>,
      no <costly_verb> mucho, no <costly_verb> nada, no <pronoun> olvidaré, no abulta,
      no da respiro, no da tregua, no dudaré ni, no dudaría ni, no encontré nada parecido,
      no faltó de nada, no faltó nada, no ha pisado el taller, no ha pisado un taller,
      no hace apenas ruido, no hace casi ruido, no hace falta más, no hace más que mejorar,
      no hace mucho ruido, no hace nada de ruido, no hace sino mejorar, no hay forma de equivocarse,
      no hay nada igual, no hay nada parecido, no hay otra igual, no hay otro igual,
      no he tenido problemas, no le hace sombra, no me importaría repetir, no me importaría volver,
      no me la perdería, no me la perdía, no me lo perdería, no me lo perdía, no me separo,
      no necesito más, no nos faltó nada, no os lo penséis, no parar de reír, no pasa de moda,
      no pasan los años, no pesa, no quiero otra, no quiero otro, no sabría vivir sin,
      no se oía ni una mosca, no se olvida, no se olvidan, no sé qué haría sin, no sé vivir sin,
      no será la última, no te da respiro, no te deja respirar, no te enteras de que,
      no te lo pienses, no tiene pérdida, no vibra, nunca <pronoun> olvidaré, nunca falla,
      nunca he tenido problemas, nunca pasa de moda, sin <mishap>, sin aliento, sin colas,
      sin complicaciones, sin cortes, sin despeinarse, sin esfuerzo, sin esperas, sin fisuras,
      sin inmutarse, sin ningún <mishap>, sin ninguna <mishap>, sin pensarlo, sin peros,
      sin pisar el taller, sin rechistar, sin tirones, sin un rasguño]

# Blame that holds a "no".
denied_praise_phrase:
  is: denial_phrase
  adjectives:
    -2: [sin alma, sin chispa, sin fuerza, sin gracia, sin personalidad, sin sustancia, sin vida]
  verbs:
    -3: [no pensar <coming_back>, no pensar <customer_act>, no pensar ir, no poder <finishing>,
      no querer <coming_back>, no servir de nada, no servir para nada, no valer nada,
      no valer para nada]
    -2: [no <pronoun> dar solución, no <pronoun> decir nada, no <pronoun> hacer caso,
      no <pronoun> hacer gracia, no <pronoun> transmitir nada, no aportar nada,
      no conseguir <finishing>, no dar pie con bola, no dar solución, no dejarse engañar,
      no devolver el dinero, no entender nada, no enterarse de nada, no fiarse, no haber forma,
      no haber manera, no haber quien, no hacer caso, no hacerse cargo, no hacerse responsable,
      no levantar cabeza, no lograr <finishing>, no parecerse a la foto, no parecerse a las fotos,
      no parecerse en nada, no pegar ojo, no ser gran cosa, no ser para tanto, no tener arreglo,
      no tener ni idea, no venir a cuento]
  words:
    -3: [jamás de los jamases, jamás volveré a <customer_act>, nada de nada, ni a mi peor enemigo,
      ni aunque me lo regalen, ni aunque me paguen, ni borracho, ni con un palo, ni de broma,
      ni de coña, ni en broma, ni en pintura, ni gratis, ni harto de vino, ni lo intentéis,
      ni lo intentes, ni loca, ni loco, ni muerta, ni muerto, ni os acerquéis, ni pies ni cabeza,
      ni regalada, ni regalado, ni se <pronoun> ocurra, ni te acerques,
      no <pronoun> <pronoun> <warned>, no <pronoun> <warned>, no <warned>, no cometáis, no cometas,
      no comprarla, no comprarlo, no compro más, no creo que <coming_back>, no da una, no duró ni,
      no he podido acabarlo, no he podido terminarlo, no iré más, no iremos más, no la veáis,
      no la vean, no la veas, no lo acabé, no lo lean, no lo terminé, no me duró, no me ha durado,
      no me pillan más, no me verán más, no me vuelven a ver, no nos verán más, no os alojéis,
      no os engañen, no os molestéis, no perdáis el tiempo, no pierdan el tiempo,
      no pierdas el tiempo, no pisaré, no regreso, no repetimos, no repito, no se alojen,
      no se lo deseo, no se molesten, no se os ocurra, no se salva nada, no se salva nadie,
      no se salva ni, no sirve de nada, no sirve ni, no sirve para nada, no te alojes,
      no te molestes, no tiene nombre, no tiene perdón, no tiréis, no tires el dinero, no vale ni,
      no vale un pimiento, no vamos a volver, no volvemos, no volver, no volveré a <customer_act>,
      no voy a volver, no vuelvo, no vuelvo a <customer_act>, nunca mais, nunca más,
      nunca volveré a <customer_act>, sin pies ni cabeza]
    -2: [imposible descansar, imposible dormir, jamás compraré, nada de especial,
      nada del otro jueves, nada del otro mundo, nada especial, nada más lejos, nada nuevo,
      nada para tirar cohetes, nada que destacar, nadie sabe nada, nadie se acordará,
      nadie se hace responsable, ni a la suela, ni a los talones, ni caso, ni chicha ni limoná,
      ni con cola, ni de lejos, ni fu ni fa, ni la sombra, ni lo miréis, ni pegar ojo, ni pizca,
      ni pizca de gracia, ni por asomo, ni rastro, ni se inmutan, ni se molestan, ni se molestaron,
      ni sombra de, ni un ápice, ninguna solución, no <pronoun> <pronoun> compraría,
      no <pronoun> compraría, no acaba nunca, no cogen el teléfono, no compraré, no compraría,
      no cubre la garantía, no cuenta nada, no da más de sí, no da miedo, no da nada de miedo,
      no da ni para, no da ningún miedo, no da para más, no da para mucho, no dan con,
      no dan la cara, no dice nada, no dicen nada, no encuentran la avería, no entendí nada,
      no entiendes nada, no entiendo cómo, no entiendo el éxito, no entiendo por qué,
      no entra en garantía, no era lo que esperaba, no era lo que esperábamos, no es de recibo,
      no es el mismo de antes, no es lo mío, no es lo que era, no es lo que esperaba,
      no es lo que parece, no es lógico, no es muy allá, no es normal, no es oro todo lo que reluce,
      no es para mí, no es para tirar cohetes, no es santo de mi devoción, no es serio,
      no fui capaz de, no había forma, no había manera, no hacen nada, no hay derecho, no hay forma,
      no hay manera, no hay por donde, no he pasado de, no hicieron nada, no hubo forma,
      no hubo manera, no iba el, no iba la, no iba ni, no la trago, no la volvería a comprar,
      no le encuentran nada, no le llega a la suela, no le llega a los talones, no le llega ni,
      no le veo la gracia, no llega a un día, no llega al aprobado, no lleva a ningún, no lo trago,
      no lo volvería a comprar, no me entra en la cabeza, no me ha dicho nada, no me la creo,
      no me llega a la noche, no me llegó, no me lo creo, no muy allá, no ocurre nada,
      no parece suya, no parece suyo, no pasa del aprobado, no pasará a la historia, no pasé de,
      no pega ni con cola, no pegan, no puede con, no quieren saber nada, no quiero ni verla,
      no quiero ni verlo, no quiero saber nada, no quita las manchas, no sabe actuar,
      no sabe cantar, no sabe escribir, no sabe qué hacer con, no saben cantar,
      no saben lo que tiene, no saben nada, no saben qué le pasa, no saca las manchas,
      no salen muy allá, no se acaba nunca, no sé cómo puede, no se entiende nada,
      no se lo cree nadie, no se puede hacer nada, no se puede ni, no sé qué le ven, no se ve nada,
      no sirve más que para, no son lo que eran, no te lo crees, no termina nunca, no tiene fuerza,
      no tiene ni idea, no tiene potencia, no tiene solución, no tiene voz, no tienen ni idea,
      no va a ningún, no va conmigo, no va el, no va la, no va muy allá, no va nada, no va ni,
      no vale lo que cuesta, no veía el momento de acabar, nunca compraré, nunca llegó, sin batería,
      sin comentarios, sin lavadora, sin móvil, sin ordenador, sin pegar ojo, sin pena ni gloria,
      sin respuesta, sin sentido, sin solución, sin ton ni son, sin venir a cuento]
    -1: [no comprendo, no me explico]

# What a thing or a service ought to do: saying that it does is no praise, and that it does not is a
# complaint.
duty_verb:
  adjectives: [acorde, bienvenido, conseguido, cuidado, dispuesto, esperado, preparado, seguro,
    trabajado]
  verbs: [abrir, acelerar, aclarar, actualizar, admitir, aguantar, arrancar, asustar, atender,
    avanzar, avisar, ayudar, caber, calentar, cargar, centrifugar, cerrar, conectar, conseguir,
    contestar, corresponder, cuajar, cubrir, desaguar, detectar, disculpar, dormir, durar, encajar,
    encender, enfriar, escurrir, frenar, girar, grabar, incluir, justificar, lavar, limpiar, llenar,
    merecer, permitir, reaccionar, reconocer, reponer, reproducir, resolver, respetar, responder,
    secar, servir, sincronizar, solucionar, soportar, sostener, transmitir, valer]
  words: [anda, andaba, argumento, cobertura, corre, educación, hecha, hechas, higiene, lee, leía,
    limpieza, prometido, química, respeto, ritmo, sonaba, suena, suspense, tensión, tira, tiraba]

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
    se podía haber, solía, solían, sugerimos, sugeriría, sugiero, tenía que haber, tenía todo para,
    tenían que haber, tienen que ser]

# To ask for improvement is a mild complaint.
needs_improving:
  words:
    -1.5: [aconsejaría mejorar, aconsejo mejorar, debe mejorar, deben mejorar, margen de mejora,
      mucho que mejorar, por mejorar, recomendaría mejorar, recomienda mejorar, recomiendo mejorar,
      sugiere mejorar, sugiero mejorar, tiene que mejorar, tienen que mejorar]

# What can go wrong: "ni un solo <mishap>".
mishap:
  nouns: [atasco, avería, bug, defecto, deficiencia, desperfecto, equivocación, error, fallo,
    gotera, imperfección, incidencia, incidente, inconveniente, pega, percance, problema, queja,
    rotura]

# What the reader is told not to do: "no lo <warned>".
warned:
  words: [alojéis, alojen, alojes, caigáis, caigas, compréis, compren, compres, escuchéis, gastéis,
    gasten, gastes, leáis, leas, malgastéis, malgastes, piquéis, piques, piséis, reservéis,
    reserven, reserves, vayáis, vayan, vayas]

# More ways to answer a question with no.
flat_refusal:
  is: dissent
  words: [ni de broma, ni de lejos, ni hablar, ni loca, ni loco]
