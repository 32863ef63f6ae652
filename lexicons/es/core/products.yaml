# Goods: whether they work, how they feel in use and what they cost.

# A thing does its job.
working_well:
  adjectives:
    3: [indestructible, infalible, irrompible, superbien, supercómodo, superfácil, superútil]
    2: [ahorrador, ahorrativo, beneficioso, bien equipado, bien pensado, bien rematado,
      bien resuelto, como nuevo, completísimo, confiable, duradero, eficaz, eficiente, ergonómico,
      facilísimo, fiable, fiel compañero, frugal, funcional, impermeable, inagotable, incansable,
      incombustible, insonoro, intacto, intuitivo, ligerísimo, longevo, manejable, maniobrable,
      multiusos, muy ligero, muy seguro, optimizado, pegado a la carretera, pegado al asfalto,
      polivalente, potente, práctico, provechoso, rapidísimo, resistente, robusto, rutero,
      sencillísimo, silencioso, supercompleto, superligero, superpráctico, superrápido,
      superresistente, supersencillo, supersilencioso, ultraligero, ultrarrápido, útil, veloz,
      ventajoso, versátil]
    1.5: [completo, efectivo, fácil, rápido]
    1: [accesible, adaptable, aerodinámico, apañadito, aprovechable, avanzado, baratito, brioso,
      comodito, compacto, compatible, completito, configurable, ecológico, equipado, espabilado,
      estable, flexible, ligerito, liviano, personalizable, productivo, rapidito, sencillito,
      sencillo, suave]
  nouns:
    2: [alta gama, buen acabado, buen rendimiento, buena autonomía, buenas prestaciones,
      durabilidad, eficacia, eficiencia, fiabilidad, gama alta, manejabilidad, potencia de sobra,
      robustez, versatilidad]
    1: [agilidad, ahorro, aplomo, conectividad, efectividad, ergonomía, estabilidad, facilidad,
      funcionalidad, habitabilidad, ligereza, maniobrabilidad, polivalencia, practicidad, rapidez,
      reprís, reprise, sencillez, suavidad, utilidad]
  verbs:
    2: [hacer época, ir sobrado, marcar época, marcar una época, salir ileso, salvar la vida,
      seguir funcionando]
    1.5: [funcionar]
    1: [ahorrar agua, ahorrar dinero, ahorrar espacio, ahorrar tiempo, confiar en, facilitar,
      rendir, resolver, sacar partido, sacar provecho, solucionar]
  words:
    2.5: [<costly_verb> muy <hardly>, muy ligero, muy práctica, muy prácticas, muy seguro]
    2: [<costly_verb> <hardly>, <faring> de cine, <faring> de miedo, <lasting_verb> <a_lot>,
      a la última, a otro nivel, a pleno rendimiento, a prueba de bombas, a prueba de golpes,
      a prueba de niños, a prueba de todo, a prueba de torpes, a toda velocidad, a todo trapo,
      aguanta golpes, aguanta lo que le eches, aguanta los golpes, aguanta todo, aguanta una semana,
      aguanta varios días, ahí sigue, al cien por cien, al instante, al pie del cañón, alto y claro,
      anda mucho, antes de lo previsto, arranca a la primera, bastante práctica, caballo ganador,
      cabe de todo, cabe en cualquier, cabe en el bolsillo, cabe todo, casi no se oye,
      como el primer día, como nuevo, como pez en el agua, como un campeón, como un jabato,
      como un rayo, como un roble, como un tanque, como un tiro, como una bala, como una campeona,
      como una moto, como una roca, como una seda, consumo irrisorio, consumo moderado,
      consumo ridículo, corre mucho, corre que se las pela, cuida la ropa, cumple lo que promete,
      cumple su cometido, cumple su función, da seguridad, de fiar, de los que hay pocos,
      de toda confianza, de última tecnología, dura días, dura una semana, dura varios días,
      duro como una piedra, empuja con fuerza, en cuestión de segundos,
      en un abrir y cerrar de ojos, en un periquete, en un pis pas, en un plis plas,
      en un santiamén, enchufar y listo, es ligera, es ligero, es práctica, es segura, es seguro,
      fiel compañero, gana con cada, gana con el tiempo, ha sobrevivido, hace de todo, hace época,
      hace lo que promete, hace su trabajo, hacen época, larga duración, lo enchufas y listo,
      lo mejor del mercado, lo tiene todo, lo vale, los vale, marcó época, marcó una época,
      mejora con cada, merece su precio, mucha capacidad, muchas ventajas, mucho espacio,
      mueve todo, mueve todos los juegos, muy a mano, para toda la vida, para torpes,
      pegado a la carretera, pegado al asfalto, pegado al suelo, precio irrisorio, precio ridículo,
      puede con todo, quita todas las manchas, responde siempre, saca todas las manchas, sale seca,
      se agarra, se aparca en cualquier, se aparca solo, se conduce solo, se entiende todo,
      se pega a la carretera, se pega al asfalto, sensación de seguridad, siempre a mano,
      siempre responde, sigue dando guerra, sigue viva, sigue vivo, sin coste alguno, sobre raíles,
      solo las revisiones, solo revisiones, tiene de todo, tira desde abajo, tira mucho,
      tocaré madera, toco madera, todo a mano, todo lo que necesitas, todo lo que necesito,
      todo rodado, todo tipo de detalles, todos los extras, transmite seguridad, última generación,
      un mechero, va fino, va muy suelto, va que vuela, va rodado, va suave, va suelto, va volando,
      vale su precio]
    1: [ahorra, ahorras, ha mejorado, han mejorado, mejorcito, mejoría]

# A thing fails, wears out or needs repair.
breaking_down:
  adjectives:
    -3: [averiado, escacharrado, estropeado, inoperante, inoperativo, inservible, inútil,
      inutilizable]
    -2: [abollado, adulterado, agrietado, agujereado, antiintuitivo, áspero, atascado, atorado,
      bloqueado, borroso, caducado, calcinado, carcomido, chamuscado, corroído, cuarteado, dañado,
      deformado, desactualizado, desajustado, desalineado, descalibrado, descascarillado,
      descolgado, descompuesto, desconfigurado, descosido, desencajado, desenfocado, desgastado,
      deshilachado, desoldado, despegado, desteñido, destrozado, deteriorado, distorsionado,
      enclenque, entrecortado, falsificado, fundido, gastón, granulado, gripado, hecho trizas,
      impracticable, inaudible, incompatible, ineficiente, inestable, inmanejable, inseguro,
      inusable, inutilizado, inviable, lento, lentorro, mal acabado, malogrado, obstruido, oxidado,
      pixelado, plasticoso, poco conseguido, poco cuidado, poco desarrollado, poco natural,
      poco pensado, poco seguro, poco serio, poco trabajado, quebradizo, rajado, rayado,
      recalentado, reventado, roto, ruidoso, sediento, subvirador, trabado, tragón, viciado]
    -1: [arañado, brusco, complicado, descatalogado, difícil, dificultoso, gastado, imposible,
      inaccesible, peligroso, quemado, torcido, tóxico, trabajoso, viejo, voluminoso]
  nouns:
    -3: [avería, cagadón, chatarra, defecto de fábrica, defecto de fabricación, fallazo,
      pantallazo azul, problemazo, problemón]
    -2: [calentón, carraca, cascajo, chapucilla, chasquido, chirrido, chispazo, corrosión,
      cortocircuito, cuelgue, desguace, desperfecto, deterioro, devolución, escandalera,
      fallo conocido, fallo de fábrica, fragilidad, fuga de aceite, fuga de agua, golpeteo, gotera,
      grúa, humareda, incompatibilidad, inestabilidad, inutilidad, lag, lentitud,
      llamada a revisión, mal endémico, mal estado, mal funcionamiento, malfuncionamiento,
      obsolescencia, obsolescencia programada, olor a quemado, pantalla azul, pantallazo,
      pérdida de aceite, pérdida de agua, petardeo, pisapapeles, píxel muerto, ralentización,
      reparación, rotura, ruidera, ruidito, servicio postventa, servicio técnico,
      sobrecalentamiento, tartana, tembleque, traqueteo, trasto, trompicón, vicio oculto]
    -1.5: [ruido]
    -1: [abolladura, apagón, arañazo, atasco, bug, crujido, daño, defectillo, desgaste, distorsión,
      fallillo, fallito, grieta, holgura, incidente, interferencia, larga espera, óxido, parche,
      peguita, problemilla, rayón, sobresalto, sustitución, taller, tiempo muerto, zumbido]
  verbs:
    -3: [averiar, dejar de funcionar, dejar tirado, escacharrar, salir rana]
    -2: [acabar la garantía, apagarse solo, aporrear, atascar, atorar, bloquear, borrarse,
      caducar la garantía, calarse, calentarse, cascarse, chisporrotear, colgar el teléfono,
      colgarse, congelarse, consumir aceite, cortarse, dar botes, dar calambre, dar el coñazo,
      dar error, dar guerra, dar problemas, dar saltos, dar tirones, dejar a pie, dejar colgado,
      dejar de arrancar, dejar de cargar, dejar de centrifugar, dejar de dar, dejar de desaguar,
      dejar de detectar, dejar de encender, dejar de ir, dejar de lavar, dejar de oírse,
      dejar de reconocer, dejar de responder, dejar de sonar, dejar de verse, desajustar,
      descalibrar, descascarillar, desconectarse, desconfigurar, descoser, descuajeringar,
      deshilachar, desoldar, despegarse, despintar, destrozar, deteriorar, echar humo,
      echar la culpa, empezar a fallar, empezar a hacer ruido, entrar agua, entrecortar,
      enviar <repair_shop>, enviar a reparar, expirar la garantía, fundirse, gastar aceite, gotear,
      gripar, hacer agua, hacer cola, hacer esperar, hacer ruido, hacer un ruido, inundar,
      inutilizar, joderse, jubilar antes de tiempo, llamar al técnico, llevar <repair_shop>,
      llevar a arreglar, llevar a reparar, llevar al taller, llevarlo al taller,
      mandar <repair_shop>, mandar a arreglar, mandar a reparar, marear la perdiz, meter ruido,
      moverse solo, obstruir, oler a quemado, oxidar, pararse solo, pasar la pelota,
      pasar por el taller, pegar botes, pegar saltos, pegar tirones, perder aceite, perder agua,
      perder cobertura, perder fuerza, perder la cobertura, perder la señal, perder líquido,
      perder potencia, petardear, poner excusas, poner pegas, poner una reclamación, quedar colgado,
      quedar pillado, quedar sin cobertura, quedar tirado, quedarse congelado, quedarse en blanco,
      quedarse en negro, quedarse muerto, quedarse parado, quemarse, quitar la batería, ralentizar,
      rascar el cambio, rayarse, recalentar, reiniciarse, romperse, sacar el dinero,
      sacar la batería, sacar la pasta, sacar las perras, salir agua, salir defectuoso,
      salir el tiro por la culata, salir empapado, salir humo, salir rayas, salir sucio,
      saltar los plomos, seguir igual, seguir sin, sobrecalentar, soltar agua, soltarse,
      tener que cambiar, terminar la garantía, tirar agua, trabarse, traquetear, vencer la garantía,
      viciar, volver a estropear, volver a fallar, volver a romper, volverse loco]
    -1: [agrietar, armarse de paciencia, complicar, crujir, dañar, desgastar, desteñir, encoger,
      formatear, parpadear, reiniciar, reinstalar, reparar, resetear, tambalear]
  words:
    -2.5: [<lasting_verb> muy <hardly>]
    -2: [<costly_verb> <a_lot>, <lasting_verb> <hardly>, a cada rato, a la porra, a paso de tortuga,
      a pedales, a pique, a saltos, a tirones, acabar la garantía, al carajo, al garete,
      al mes de comprarla, al mes de comprarlo, al poco de comprarla, al poco de comprarlo,
      al punto limpio, anda sola, apagar y encender, apagarlo y encenderlo, bebe mucho,
      cada dos por tres, caducar la garantía, cambiar el embrague, cambiar el motor,
      cambiar la placa, cambiar los rodamientos, cambiaron la placa, camina sola, cargarlo a diario,
      cargarlo cada día, cargarlo todos los días, chorreando, chupa como, coche de sustitución,
      colgaba, come aceite, como un <racket>, como un barco, como un flan, como una <racket>,
      como una barca, como una tortuga, comprar una nueva, comprar uno nuevo, con eco,
      cuando le da la gana, cuelga, cuelgan, da saltos, de juguete, de nuevo <repair_shop>,
      de usar y tirar, día sí y día también, días <repair_shop>, dijo basta, dura dos telediarios,
      dura un día, dura un suspiro, el sat, en el arcén, en la cuneta, en mitad de la carretera,
      entra agua, entraba agua, expirar la garantía, fallón, fallona, fuera de garantía,
      fuera de servicio, funciona cuando quiere, gasta como, ha cascado, he tenido que cambiar,
      he tenido que llevarla, he tenido que llevarlo, hecho añicos, hecho trizas, hubo que cambiar,
      humo blanco, humo negro, junta de culata, junta de la culata, lavando a mano, le falta fuerza,
      le falta potencia, le faltan caballos, llegó tarde, lleno de grillos, lo que le da la gana,
      más de lo que anuncian, más de lo que dicen, me la cambiaron, me la han cambiado,
      me lo cambiaron, me lo han cambiado, mes en el taller, modo emergencia,
      otra vez <repair_shop>, otra vez igual, otra vez lo mismo, pantalla en blanco,
      pantalla en negro, pantalla negra, parece un <racket>, parece un secador, parece una <racket>,
      parece una cafetera, pasada la garantía, pasó a mejor vida, peorcito, perdí todas, perdí todo,
      perdí todos, pierde agua, pintura se salta, plástico barato, plásticos baratos,
      plásticos duros, poco cuidado, quitar la batería, reinicios, repite lo mismo,
      restos de detergente, restos de jabón, rompe la ropa, sacar la batería, sale agua,
      sale arrugada, sale igual, sale mojada, salen igual, salen movidas, salen oscuras, salía agua,
      salta el automático, salta el diferencial, saltan los plomos, saltaron los plomos,
      se acaba enseguida, se agota, se ahoga, se apaga sola, se apaga solo, se apagaba, se apagan,
      se apagó, se atranca, se balancea, se come la ropa, se descompuso, se desmonta,
      se desplaza sola, se ensucia, se gasta, se ha muerto, se ha partido, se han cargado,
      se han partido, se hunden, se la han cargado, se le cae, se le caen, se le rompió, se le sale,
      se le salen, se le va la pintura, se lo han cargado, se mancha, se me apaga, se me apagaba,
      se me apagó, se me descarga, se me ha muerto, se me murió, se me para, se me paró,
      se me rompió, se mueve mucho, se murió, se nos rompió, se oye bajito, se oye bajo,
      se oye muy bajo, se paraba, se paró, se partió, se pela, se pilla, se pone a hervir,
      se pone ardiendo, se puso en blanco, se puso negra, se rompieron, se rompió, se sale el agua,
      se salta la pintura, se te apaga, se tilda, se va de atrás, se va de morro, se va la señal,
      semanas <repair_shop>, sin coche, sin dirección, sin frenos, suena a lata, suena muchísimo,
      suena mucho, suena muy bajo, suena todo, tarda siglos, teclas duras, terminar la garantía,
      testigo del motor, tiembla toda, tiene fugas, todo suena, traga como, tuve que llevarla,
      tuve que llevarlo, un día sí y otro también, una eternidad, una fuga, va a despegar,
      va a ratos, va a su bola, va cuando quiere, veces <repair_shop>, vencer la garantía,
      visitas <repair_shop>, volver a lavar, vuelta a empezar, vuelta al taller]
    -1: [a la semana de, a las pocas semanas, a los dos meses, a los pocos meses, a los seis meses,
      a los tres meses, armaos de paciencia, armarse de paciencia, ármate de paciencia, arreglarla,
      arreglarlo, bloqueos, cacharro, cobran por todo, cobrarme, cobrarnos, cosas raras,
      de permanencia, de plástico, defectillo, devolverla, devolverlo, el mecánico, el técnico,
      en garantía, esperando la pieza, esperas, fallillo, fallito, he tenido que, hemos tenido que,
      indemnización, inundación, la arreglen, la garantía, larga espera, le cambiaron, le cuesta,
      le han cambiado, llamé al técnico, lo arreglen, me cambiaron, me devolvieron, me devuelvan,
      me han cambiado, mucha paciencia, nos cobraron de más, peguita, problemilla, querían cobrar,
      quieren cobrar, reembolso, rompieron, rompió, se apaga, se descarga, se para sola, tarda,
      tardaba, tardaban, tardan, tardaron, te cobran, tengo que cambiar, tiempo muerto, tirones,
      tuve que, tuvieron que, tuvimos que, un técnico, un tirón, vibraba, vibraciones]

# It is worth its price.
good_value:
  adjectives:
    2: [asequible, baratísimo, bien de precio, económico, rentable]
    1: [abordable, amortizado, barato, gratis, módico, rebajado]
  nouns:
    2: [chollo, ganga, precio ajustado, precio justo, precio razonable]
  verbs:
    1: [amortizar, compensar, valer lo que cuesta]
  words:
    2: [a buen precio, al alcance de todos, para todos los bolsillos, por muy poco dinero,
      por poco dinero, precio de risa, precio imbatible, precio inmejorable, sale a cuenta,
      tirado de precio, trae cuenta, vale cada céntimo, vale cada euro, vale lo que pagas]

# It costs too much, or is a swindle.
poor_value:
  adjectives:
    -3: [abusivo, desorbitado, engañoso, exorbitante, fraudulento]
    -2: [caro, inasequible, leonino, prohibitivo, ruinoso, sobrepreciado, sobrevalorado, usurero]
    -1: [carillo, costoso, ilegal, oneroso]
  nouns:
    -3: [atraco a mano armada, clavada, engañabobos, engañifa, estafa, estafador, fraude,
      publicidad engañosa, sablazo, sacacuartos, sacadineros, timo]
    -2: [abuso, argucia, atraco, cargo indebido, chanchullo, cláusula abusiva, cobro indebido,
      despilfarro, dineral, engaño, letra pequeña, pastón, precio alto, precio elevado,
      precio excesivo, pura fachada, sobreprecio, tejemaneje, timador, treta, triquiñuela, usura]
    -1: [derroche, farsa, mentira, recargo, robo, ruina, sobrecoste]
  verbs:
    -3: [dar gato por liebre, estafar, timar, tomar el pelo, vender humo, vender la moto]
    -2: [cobrar de más, cobrar por todo, costar un riñón, pagar aparte, pagarse aparte, salir caro]
    -1: [despilfarrar, engañar, mentir]
  words:
    -2.5: [bastante cara, demasiado cara, muy cara, muy caras, tan cara]
    -2: [a precio de oro, asociación de consumidores, con lo que cuesta, con lo que vale,
      de mi bolsillo, denuncia en consumo, dinero para nada, es cara, ganar dinero fácil,
      hacer dinero, ir a consumo, la ocu, la omic, lo barato sale caro, más cara, me clavaron,
      me cobraron, me cobró, nos clavaron, oficina del consumidor, operación de marketing,
      pagar aparte, pagar la marca, pagas la marca, para forrarse, para lo que ofrece,
      por las nubes, producto de marketing, puro marketing, resulta cara, sale por un pico,
      se han vendido, solo fachada, solo marketing, son caras, todo fachada, todo se paga,
      un ojo de la cara, un pastizal, un riñón, una millonada, una pasta]
    -1: [algo cara, para lo que cuesta, un poco cara]

# Names of parts, settings and chores, and the headings of review forms, which judge nothing.
product_look_alike:
  adjectives:
    0: [amargado, exitoso, fracasado, miserable]
  nouns:
    0: [bondad, catástrofe, culpa, decadencia, desgracia, éxito, fortaleza, genio, horror,
      obstáculo, pasión, pobreza, riqueza, tesoro, trampa]
  words:
    0: [<general_praise> <others_verdict>, a gran velocidad, acceso rápido, aclarado, aclarados,
      agua limpia, ahorro de energía, al comercial, al malo, al original, al principio de,
      al principio del, alrededor de 10, alrededor de diez, archivos pesados, avance rápido,
      azul claro, bandeja superior, batería original, bien contra el mal, bien grande, bien y mal,
      bloquear las ruedas, bloquear las teclas, bloqueen las ruedas, buen amigo, buen provecho,
      buen tiempo, buena amiga, buena familia, cámara lenta, canción lenta, canciones lentas,
      carga rápida, cargador original, carril lento, cd original, centro comercial,
      centros comerciales, cerca de 10, cerca de diez, ciclo rápido, clase de eficiencia,
      color claro, colores claros, comprarlo original, control de calidad, control de estabilidad,
      corazón roto, corrección de errores, cumple los, cumplir años, cumplir kilómetros,
      de 10 <unit>, de cortesía, de diez <unit>, del comercial, del malo, del original,
      depósito completo, desventajas, dinero efectivo, disco compacto, disco original,
      discos ventilados, eficacia de centrifugado, eficacia de lavado, eficiencia energética,
      el comercial, el malo de, en caso de avería, en caso de fallo, en caso de problemas,
      en efectivo, en el mejor de los casos, en el peor de los casos, espero haber ayudado,
      espero que os haya sido útil, espero que os sea de utilidad, fácil planchado, familia rica,
      fuerzas del mal, gama superior, gracias a todos, gracias por leerla, grado de suciedad,
      gran almacén, gran amigo, gran ciudad, gris claro, guitarras distorsionadas, guitarras sucias,
      hablaban maravillas, hablan maravillas, hombre rico, joven rico, la comercial, la mala de,
      lado inferior, lado superior, las lentas, las originales, lavado delicado, lavado económico,
      llevaba efectivo, lo mejor es que, lo mejor será, lo que falta para, lo tengo original,
      lo único que hay que, lo único que he, lo único que le, lo único que tienes que, los agudos,
      los comerciales, los originales, los ricos, mal tiempo, mala vida, malos tratos, manchas,
      más de 10, más de diez, mejor amiga, mejor amigo, mejor que mejor, mejores amigas,
      mejores amigos, modelo superior, modo de ahorro, modo silencioso, nivel de ruido,
      nivel de suciedad, no aburriros, no digo que no, no entiendo de, no entiendo mucho,
      no entiendo nada de, no estoy segura, no estoy seguro, no lo sé, no me enrollo,
      no nos engañemos, no os aburro, no os cuento, no os quiero aburrir, no os voy a contar,
      no os voy a engañar, no pasa nada si, no quiero aburriros, no quiero desvelar, no sé por qué,
      no soy experta, no soy experto, no soy un experto, no tiene nada que ver con, no voy a contar,
      no voy a mentir, nombre comercial, operación triunfo, opiniones horribles, opiniones malas,
      os pueda ayudar, os pueda interesar, para qué engañarnos, perdón por el rollo, plancha fácil,
      planchado fácil, poco sucia, programa delicado, programas pesados, pues bueno, ramos,
      regular en altura, rock pesado, ropa clara, ropa muy sucia, se apaga automáticamente,
      se descarga de, se descarga gratis, será mejor, solo efectivo, sonidos graves,
      superficie plana, sus graves, tejidos delicados, tema lento, temas lentos, tiempo que falta,
      tipo de suciedad, totalmente plana, un buen rato en, un comercial, unos graves,
      venía muy recomendado, venía recomendado, ventajas, verde claro, voz grave, voz rota, y bueno,
      zona inferior, zona superior]

# What follows these is about something else, the writer's old purchase or the story being told, and
# is set aside like what follows "aunque".
aside_opener:
  is: concessive
  words: [a diferencia de, a diferencia del, al contrario que, al principio, ambientada en,
    ambientado en, anteriores discos, anteriores trabajos, así evitas, aun con, coche anterior,
    como todas las, como todos los, con todos sus, cuenta la historia de, dejando a un lado,
    dejando de lado, disco anterior, discos anteriores, el anterior, el antiguo, el que tenía,
    el que teníamos, en caso de, en un principio, evita, evitan, evitando, gira en torno a,
    habla de, habla del, habla sobre, hablan de, incluso con, independientemente de, la anterior,
    la antigua, la historia de un, la historia de una, la que tenía, la que teníamos,
    las primeras semanas, lavadora anterior, libro anterior, libros anteriores, los anteriores,
    los primeros días, los primeros meses, mi anterior, mi antigua, mi antiguo, mi vieja, mi viejo,
    miedo a que, miedo de que, móvil anterior, narra, narra la historia de, no como, no será el más,
    no será el mejor, no será la más, no será la mejor, nos cuenta, nos narra, ordenador anterior,
    para evitar, para que no, por muy, por si, protege contra, protege de, quitando, relata,
    se desarrolla en, trabajos anteriores, transcurre en, trata de un, trata de una, trata sobre,
    va de un, va de una]

# What was expected or advertised is not yet an opinion.
expectation_word:
  is: hearsay_word
  words: [anunciaban como, anunciada como, anunciado como, buscaba, buscábamos, buscando, creí que,
    creyendo que, decía que, dice que, en las fotos parece, en las fotos parecía, fama de,
    había leído comentarios, había leído críticas, había leído opiniones, había oído hablar,
    habíamos leído que, la pintan, la ponían, le vendría, les vendría, lo pintan, lo ponían,
    me aseguró que, me comentaron que, me decían que, me dijo que, me habían hablado, me hablaron,
    necesita, necesitaba, necesitábamos, necesitan, nos habían dicho que, nos hablaron, parecía que,
    parecía ser, parecía un, parecía una, pensando en que, pensé que, pintaron como, quería,
    queríamos, se anuncia, según dicen, según el vendedor, según la publicidad, según la web,
    según las críticas, según las opiniones, según las reseñas, según los comentarios,
    sobre el papel, tenía fama de, vendida como, vendido como, vendría]

# How a thing runs, looks or sounds.
faring:
  is: plain_verb
  words: [come, está, estaba, suena, va, ve]

# What a noisy machine is likened to.
racket:
  words: [avión, carraca, helicóptero, hormigonera, locomotora, tractor]

# What is counted: "de 10 kilos" is no mark.
unit:
  nouns: [año, día, euro, hora, kg, kilo, litro, minuto, mes, persona]

# What other customers have said.
others_verdict:
  words: [comentarios, críticas, opiniones, referencias, reseñas, valoraciones]
