# Goods: whether they work, how they feel in use and what they cost.

working_well:
  adjectives:
    3: [indestructible, infalible, irrompible, superbien, supercómodo, superfácil, superútil]
    2: [ahorrador, ahorrativo, beneficioso, bien equipado, bien pensado, bien rematado,
      bien resuelto, completísimo, confiable, duradero, eficaz, eficiente, ergonómico, facilísimo,
      fiable, frugal, funcional, impermeable, inagotable, incansable, incombustible, insonoro,
      intacto, intuitivo, ligerísimo, longevo, manejable, maniobrable, multiusos, optimizado,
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
    1.5: [funcionar]
    1: [ahorrar agua, ahorrar dinero, ahorrar espacio, ahorrar tiempo, confiar en, facilitar,
      rendir, resolver, sacar partido, sacar provecho, solucionar]
  words:
    2.5: [consume muy poco, consume poquísimo, dura muchísimo, gasta muy poco, gasta poquísimo,
      muy ligera, muy ligero, muy práctica, muy prácticas, muy segura, muy seguro, pesa muy poco]
    2: [a la última, a otro nivel, a pleno rendimiento, a prueba de bombas, a prueba de golpes,
      a prueba de niños, a prueba de todo, a prueba de torpes, a toda velocidad, a todo trapo,
      aguanta bien, aguanta golpes, aguanta lo que le eches, aguanta los golpes, aguanta mucho,
      aguanta todo, aguanta una semana, aguanta varios días, ahí sigue, al cien por cien,
      al instante, al pie del cañón, alto y claro, anda mucho, antes de lo previsto,
      arranca a la primera, bajo consumo, bastante práctica, caballo ganador, cabe de todo,
      cabe en cualquier, cabe en el bolsillo, cabe todo, casi no se oye, casi seca,
      como el primer día, como nueva, como nuevo, como pez en el agua, como sobre raíles,
      como un campeón, como un jabato, como un rayo, como un roble, como un tanque, como un tiro,
      como una bala, como una campeona, como una moto, como una roca, como una seda, consume poca,
      consume poco, consumo contenido, consumo irrisorio, consumo moderado, consumo ridículo,
      corre mucho, corre que se las pela, cuida la ropa, cumple de sobra, cumple lo que promete,
      cumple su cometido, cumple su función, da seguridad, de fiar, de las que ya no,
      de los que hay pocos, de los que ya no, de toda confianza, de última tecnología,
      dura bastante, dura días, dura mucho, dura un montón, dura una barbaridad, dura una eternidad,
      dura una semana, dura varios días, duro como una piedra, duro como una roca,
      el mejor del mercado, empuja con fuerza, empuja desde, en cuestión de segundos,
      en perfectas condiciones, en perfecto estado, en un abrir y cerrar de ojos, en un periquete,
      en un pis pas, en un plis plas, en un santiamén, enchufar y listo, es ligera, es ligero,
      es práctica, es segura, es seguro, es un mechero, espacio de sobra, fácil de aparcar,
      fácil de conducir, fácil de entender, fácil de instalar, fácil de leer, fácil de limpiar,
      fácil de manejar, fácil de usar, fácil de utilizar, fácil manejo, fácil uso, fiel compañera,
      fiel compañero, gana con cada, gana con el tiempo, gasta poca, gasta poco, gran capacidad,
      ha sobrevivido, hace de todo, hace época, hace lo que promete, hace su trabajo, hacen época,
      he ganado en, la mejor del mercado, larga duración, lo aguanta todo, lo enchufas y listo,
      lo mejor del mercado, lo tiene todo, lo vale, los vale, marcó época, marcó una época,
      más que suficiente, me salvó la vida, mejora con cada, merece su precio, mucha capacidad,
      muchas ventajas, mucho espacio, mueve cualquier, mueve todo, mueve todos los juegos,
      muy a mano, nos salvó la vida, notable alto, ocupa poco, para toda la vida, para torpes,
      pegado a la carretera, pegado al asfalto, pegado al suelo, pesa poco, precio irrisorio,
      precio ridículo, puede con todo, quita todas las manchas, responde bien, responde siempre,
      saca todas las manchas, sale como nueva, sale seca, salí ilesa, salí ileso, salimos ilesos,
      se agarra, se aparca en cualquier, se aparca fácil, se aparca solo, se conduce solo,
      se entiende todo, se mete por todos, se nota en la factura, se pega a la carretera,
      se pega al asfalto, se ve de cine, se ve de miedo, sensación de seguridad, siempre a mano,
      siempre responde, sigue como nueva, sigue como nuevo, sigue dando guerra, sigue funcionando,
      sigue intacta, sigue intacto, sigue viva, sigue vivo, sin coste alguno, sobre raíles,
      solo las revisiones, solo revisiones, suena de cine, suena de miedo, tiene de todo,
      tira de maravilla, tira desde abajo, tira mucho, tira que da gusto, tocaré madera,
      toco madera, todo a mano, todo lo que necesitas, todo lo que necesito, todo rodado,
      todo tipo de detalles, todos los extras, transmite seguridad, última generación, un mechero,
      un notable, va como un reloj, va como un tiro, va como una seda, va de cine, va de lujo,
      va de miedo, va finísimo, va fino, va muy suelto, va que vuela, va rodado, va sobrada,
      va sobrado, va suave, va suelto, va volando, vale su precio]
    1: [ahorra, ahorras, ha mejorado, han mejorado, mejorcito, mejoría]

breaking_down:
  adjectives:
    -1: [arañado, brusco, complicado, descatalogado, difícil, dificultoso, gastado, imposible,
      inaccesible, peligroso, quemado, torcido, tóxico, trabajoso, viejo, voluminoso]
    -2: [abollado, adulterado, agrietado, agujereado, antiintuitivo, áspero, atascado, atorado,
      bloqueado, borroso, caducado, calcinado, carcomido, chamuscado, corroído, cuarteado, dañado,
      deformado, desactualizado, desajustado, desalineado, descalibrado, descascarillado,
      descolgado, descompuesto, desconfigurado, descosido, desencajado, desenfocado, desgastado,
      deshilachado, desoldado, despegado, desteñido, destrozado, deteriorado, distorsionado,
      enclenque, entrecortado, falsificado, fundido, gastón, granulado, gripado, impracticable,
      inaudible, incompatible, ineficiente, inestable, inmanejable, inseguro, inusable, inutilizado,
      inviable, lento, lentorro, mal acabado, malogrado, obstruido, oxidado, pixelado, plasticoso,
      poco conseguido, poco desarrollado, poco natural, poco pensado, poco seguro, poco serio,
      poco trabajado, quebradizo, rajado, rayado, recalentado, reventado, roto, ruidoso, sediento,
      subvirador, trabado, tragón, viciado]
    -3: [averiado, escacharrado, estropeado, inoperante, inoperativo, inservible, inútil,
      inutilizable]
  nouns:
    -1: [abolladura, apagón, arañazo, atasco, bug, crujido, daño, desgaste, distorsión, grieta,
      holgura, incidente, interferencia, óxido, parche, rayón, sobresalto, sustitución, taller,
      zumbido]
    -1.5: [ruido]
    -2: [calentón, carraca, cascajo, chapucilla, chasquido, chirrido, chispazo, corrosión,
      cortocircuito, cuelgue, desguace, desperfecto, deterioro, devolución, escandalera,
      fallo conocido, fallo de fábrica, fragilidad, fuga de aceite, fuga de agua, golpeteo, gotera,
      grúa, humareda, incompatibilidad, inestabilidad, inutilidad, lag, lentitud,
      llamada a revisión, mal endémico, mal estado, mal funcionamiento, malfuncionamiento,
      obsolescencia, obsolescencia programada, olor a quemado, pantalla azul, pantallazo,
      pérdida de aceite, pérdida de agua, petardeo, pisapapeles, píxel muerto, ralentización,
      reparación, rotura, ruidera, ruidito, servicio postventa, servicio técnico,
      sobrecalentamiento, tartana, tembleque, traqueteo, trasto, trompicón, vicio oculto]
    -3: [avería, cagadón, chatarra, defecto de fábrica, defecto de fabricación, fallazo,
      pantallazo azul, problemazo, problemón]
  verbs:
    -1: [agrietar, complicar, crujir, dañar, desgastar, desteñir, encoger, formatear, parpadear,
      reiniciar, reinstalar, reparar, resetear, tambalear]
    -2: [aporrear, atascar, atorar, bloquear, cascarse, chisporrotear, colgar el teléfono,
      dar calambre, dar el coñazo, dar error, dar fallos, dar guerra, dar problemas,
      dar quebraderos de cabeza, dar tirones, dejar a pie, dejar colgada, dejar colgado,
      dejar de arrancar, dejar de cargar, dejar de centrifugar, dejar de dar, dejar de desaguar,
      dejar de detectar, dejar de encender, dejar de ir, dejar de lavar, dejar de oírse,
      dejar de reconocer, dejar de responder, dejar de sonar, dejar de verse, desajustar,
      descalibrar, descascarillar, desconfigurar, descoser, descuajeringar, deshilachar, desoldar,
      despintar, destrozar, deteriorar, echar humo, echar la culpa, empezar a dar problemas,
      empezar a fallar, empezar a hacer ruido, entrecortar, enviar a reparar, gotear, gripar,
      hacer agua, hacer cola, hacer esperar, hacer ruido, hacer un ruido, inundar, inutilizar,
      jubilar antes de tiempo, llamar al técnico, llevar a arreglar, llevar a reparar,
      llevar al taller, llevarlo al taller, mandar a arreglar, mandar a reparar, marear la perdiz,
      meter ruido, obstruir, oxidar, pasar la pelota, pasar por el taller, pegar tirones,
      perder aceite, perder agua, perder cobertura, perder fuerza, perder la cobertura,
      perder la señal, perder líquido, perder potencia, petardear, poner excusas, poner pegas,
      poner una reclamación, quedar colgada, quedar colgado, quedar pillado, quedar sin batería,
      quedar sin cobertura, quedar tirada, quedar tirado, quedarse sin batería, ralentizar,
      rascar el cambio, recalentar, sacar el dinero, sacar la pasta, sacar las perras,
      salir defectuoso, salir el tiro por la culata, salir rayas, sobrecalentar, soltar agua,
      tirar agua, traquetear, viciar, volver a estropear, volver a fallar, volver a romper]
    -3: [averiar, dejar de funcionar, dejar tirada, dejar tiradas, dejar tirado, dejar tirados,
      escacharrar, salir rana]
  words:
    -1: [a arreglar, a la semana de, a las pocas semanas, a los dos meses, a los pocos meses,
      a los seis meses, a los tres meses, afectados, al mecánico, al técnico, armaos de paciencia,
      armarse de paciencia, ármate de paciencia, arreglarla, arreglarlo, bloqueos, cacharro,
      cobran por todo, cobrarme, cobrarnos, compromiso de permanencia, cosas raras, de permanencia,
      de plástico, defectillo, defectillos, del técnico, devolverla, devolverlo, el desplazamiento,
      el mecánico, el presupuesto de, el técnico, en garantía, en los foros, esperando la pieza,
      esperas, fallillo, fallillos, fallito, fallitos, he tenido que, hemos tenido que,
      indemnización, inundación, la arreglen, la garantía, larga espera, largas esperas,
      le cambiaron, le cuesta, le han cambiado, llamé al técnico, lo arreglen, los técnicos,
      me cambiaron, me comunican, me contestan, me devolvieron, me devuelvan, me dicen que,
      me han cambiado, me toca, me tocó, mucha paciencia, nos cobraron de más, nos tocó, peguita,
      problemilla, problemillas, querían cobrar, quieren cobrar, reembolso, rompieron, rompió,
      se apaga, se descarga, se para sola, tarda, tardaba, tardaban, tardan, tardaron, te cobran,
      tengo que cambiar, teniendo que, tiempo muerto, tiempos muertos, tirones, tuve que,
      tuvieron que, tuvimos que, un técnico, un tirón, vibraba, vibraciones, vino el técnico]
    -2: [a cada rato, a la porra, a paso de tortuga, a pedales, a pique, a saltos, a tirones,
      acabar la garantía, acabarse la garantía, acabó la garantía, agujeros en, al carajo,
      al desguace, al garete, al mes de comprarla, al mes de comprarlo, al poco de comprarla,
      al poco de comprarlo, al punto limpio, al sat, alto consumo, anda sola, apagar y encender,
      apagarlo y encenderlo, bebe mucho, cada dos por tres, caducar la garantía,
      cambiar el embrague, cambiar el motor, cambiar la placa, cambiar los rodamientos,
      cambiaron la placa, camina sola, cargarlo a diario, cargarlo cada día,
      cargarlo todos los días, cascó el, cascó la, chorreando, chupa como, chupa mucho,
      coche de sustitución, cocina inundada, colgaba, come aceite, como un avión, como un barco,
      como un flan, como un helicóptero, como un secador, como un tractor, como una barca,
      como una cafetera, como una carraca, como una hormigonera, como una locomotora,
      como una tortuga, comprar una nueva, comprar uno nuevo, con eco, con mirarla, con mirarlo,
      consume aceite, consume bastante, consume mucho, consumo elevado, cuando le da la gana,
      cuelga, cuelgan, da botes, da saltos, de juguete, de nuevo al taller, de usar y tirar,
      día sí y día también, días en el taller, dijo basta, dura dos telediarios, dura poco,
      dura un día, dura un suspiro, el sat, en el arcén, en la cuneta, en mitad de la carretera,
      en plena autopista, en plena autovía, entra agua, entraba agua, euros en averías,
      euros en reparaciones, expirar la garantía, fallo motor, fallón, fallona, falto de potencia,
      freír un huevo, fuera a despegar, fuera de garantía, fuera de servicio,
      funciona cuando quiere, gasta aceite, gasta bastante, gasta como, gasta mucho, grillos en,
      ha cascado, he tenido que cambiar, he tenido que llevarla, he tenido que llevarlo,
      hecha trizas, hecho añicos, hecho trizas, hubo que cambiar, huele a quemado, humo blanco,
      humo negro, igual que entraron, igual que entró, junta de culata, junta de la culata,
      las mismas frases, lavando a mano, le entra agua, le falta fuerza, le falta potencia,
      le faltan caballos, llegó roto, llegó tarde, lleno de grillos, lo que le da la gana,
      luz de avería, mal uso, mano de obra, más de lo que anuncian, más de lo que dicen,
      me la cambiaron, me la han cambiado, me lo cambiaron, me lo han cambiado, mes en el taller,
      misma avería, mismo fallo, mismo problema, modo emergencia, murió el disco, ocupa mucho,
      olía a quemado, otra vez al taller, otra vez igual, otra vez lo mismo, pantalla en blanco,
      pantalla en negro, pantalla negra, para el desguace, parece un avión, parece un secador,
      parece un tractor, parece una cafetera, pasada la garantía, pasó a mejor vida, pega botes,
      pega saltos, peorcito, perdí todas, perdí todo, perdí todos, pesa bastante, pesa mucho,
      pesa un montón, pierde agua, pintura se salta, plástico barato, plástico malo,
      plásticos baratos, plásticos duros, poca autonomía, poca batería, poca capacidad,
      poca cobertura, poca fuerza, poca higiene, poca limpieza, poca memoria, poca potencia,
      poca visibilidad, poco cuidada, poco cuidadas, poco cuidado, poco cuidados, poco espacio,
      poco volumen, quitar la batería, quitarle la batería, recalienta, recalientan, reinicios,
      repite lo mismo, restos de detergente, restos de jabón, rompe la ropa, sacar la batería,
      sacarnos el dinero, sacarte el dinero, sale agua, sale arrugada, sale empapada, sale humo,
      sale igual, sale manchada, sale mojada, sale sucia, salen igual, salen movidas, salen oscuras,
      salía agua, salía empapada, salía humo, salía sucia, salta el automático,
      salta el diferencial, saltan los plomos, saltaron los plomos, se acaba enseguida, se agota,
      se ahoga, se apaga sola, se apaga solo, se apagaba, se apagan, se apagó, se atascan,
      se atranca, se balancea, se bloquea, se borra, se borran, se borraron, se cae a pedazos,
      se cae a trozos, se cala, se calaba, se calentaba, se calienta, se cascó, se colgaba,
      se colgó, se come la ropa, se congela, se corta, se cortaba, se cortan, se cuelga, se cuelgan,
      se descompuso, se desconecta, se desmonta, se despega, se despegan, se despinta,
      se desplaza sola, se ensucia, se fundió, se gasta, se ha despegado, se ha fundido,
      se ha jodido, se ha muerto, se ha partido, se ha quemado, se ha roto, se ha soltado,
      se han cargado, se han partido, se han roto, se hunden, se jodió, se la han cargado,
      se le cae, se le caen, se le ha roto, se le rompió, se le sale, se le salen,
      se le va la pintura, se lo han cargado, se mancha, se me apaga, se me apagaba, se me apagó,
      se me bloquea, se me bloqueó, se me cala, se me caló, se me colgaba, se me cuelga,
      se me descarga, se me ha muerto, se me ha partido, se me ha roto, se me jodió, se me murió,
      se me para, se me paró, se me partió, se me quemó, se me rompe, se me rompió, se mueve mucho,
      se mueve sola, se murió, se nos ha roto, se nos rompió, se oye bajito, se oye bajo,
      se oye entrecortado, se oye fatal, se oye mal, se oye muy bajo, se para solo, se paraba,
      se paró, se partió, se pasea por, se pela, se pilla, se pone a hervir, se pone ardiendo,
      se puso en blanco, se puso negra, se queda congelada, se queda congelado, se queda en blanco,
      se queda en negro, se queda frito, se queda muerto, se queda parada, se queda parado,
      se queda pillada, se queda pillado, se queda tonto, se quedó en blanco, se quedó en negro,
      se quedó muerto, se quedó parada, se quedó parado, se quemó, se raya, se rayan, se reinicia,
      se reiniciaba, se rompe, se rompen, se rompía, se rompieron, se rompió, se sale el agua,
      se salta la pintura, se soltó, se suelta, se sueltan, se te apaga, se te cuelga, se te rompe,
      se tilda, se traba, se trababa, se va de atrás, se va de morro, se va la señal,
      se volvió loca, se volvió loco, se vuelve loca, se vuelve loco, seguía igual, seguía sin,
      semanas en el taller, sigo sin, sigue fallando, sigue igual, sigue sin, siguen sin, sin coche,
      sin dirección, sin frenos, sobrecalienta, sobrecalientan, suena a lata, suena muchísimo,
      suena mucho, suena muy bajo, suena todo, tarda mucho, tarda siglos, tarda una eternidad,
      teclas duras, terminar la garantía, testigo de avería, testigo del motor, tiembla toda,
      tiene fugas, todo suena, traga como, traga mucho, tuve que cambiar, tuve que llevarla,
      tuve que llevarlo, tuvieron que cambiar, un 902, un día sí y otro también, un ladrillo,
      una castaña, una eternidad, una fuga, va a despegar, va a ratos, va a su bola,
      va cuando quiere, veces al taller, veces en el taller, veces por el taller,
      vencer la garantía, vibra muchísimo, vibra mucho, vino roto, visitas al taller,
      volver a lavar, vuelta a empezar, vuelta al taller]
    -2.5: [dura muy poco, dura poquísimo, tarda muchísimo]

good_value:
  adjectives:
    2: [asequible, baratísimo, bien de precio, económico, rentable]
    1: [abordable, amortizado, barato, gratis, módico, rebajado]
  nouns:
    2: [chollo, ganga, precio ajustado, precio justo, precio razonable]
  verbs:
    1: [amortizar, compensar, valer lo que cuesta]
  words:
    2: [a buen precio, al alcance de todos, bien invertidos, buena inversión, bueno bonito y barato,
      gran compra, para todos los bolsillos, por muy poco dinero, por poco dinero, precio de risa,
      precio imbatible, precio inmejorable, sale a cuenta, tirado de precio, trae cuenta,
      vale cada céntimo, vale cada euro, vale lo que pagas, vale su peso en oro]

poor_value:
  adjectives:
    -1: [carillo, costoso, ilegal, oneroso]
    -2: [caro, inasequible, leonino, prohibitivo, ruinoso, sobrepreciado, sobrevalorado, usurero]
    -3: [abusivo, desorbitado, engañoso, exorbitante, fraudulento]
  nouns:
    -1: [derroche, farsa, mentira, recargo, robo, ruina, sobrecoste]
    -2: [abuso, argucia, atraco, cargo indebido, chanchullo, cláusula abusiva, cobro indebido,
      despilfarro, dineral, engaño, letra pequeña, pastón, precio alto, precio elevado,
      precio excesivo, pura fachada, sobreprecio, tejemaneje, timador, treta, triquiñuela, usura]
    -3: [atraco a mano armada, clavada, engañabobos, engañifa, estafa, estafador, fraude,
      publicidad engañosa, sablazo, sacacuartos, sacadineros, timo]
  verbs:
    -1: [despilfarrar, engañar, mentir]
    -2: [costar un ojo de la cara, costar un riñón, salir cara, salir caro]
    -3: [dar gato por liebre, estafar, tomar el pelo, vender humo, vender la moto]
  words:
    -1: [algo cara, para lo que cuesta, un poco cara]
    -2: [a precio de oro, asociación de consumidores, con lo que cuesta, con lo que vale,
      de mi bolsillo, de pago aparte, denuncia en consumo, dinero para nada, es cara,
      ganar dinero fácil, hacer dinero, ir a consumo, la ocu, la omic, lo barato sale caro,
      más cara, me clavaron, me cobraron, me cobró, nos clavaron, oficina del consumidor,
      operación de marketing, pagar aparte, pagar la marca, pagas la marca, para forrarse,
      para lo que ofrece, por las nubes, producto de marketing, puro marketing, resulta cara,
      sale por un pico, se ha vendido al, se han vendido, se paga aparte, se pagan aparte,
      solo fachada, solo marketing, son caras, todo fachada, todo se paga, un ojo de la cara,
      un pastizal, un riñón, una millonada, una pasta, vender discos, vender libros]
    -2.5: [bastante cara, demasiado cara, muy cara, muy caras, tan cara]
    -3: [timan, timando, timar, timaron]

# Names of parts, settings and chores, and the headings of review forms, which judge nothing.
product_look_alike:
  adjectives:
    0: [amargado, exitoso, fracasado, miserable]
  nouns:
    0: [bondad, catástrofe, culpa, decadencia, desgracia, éxito, fortaleza, genio, horror,
      obstáculo, pasión, pobreza, riqueza, tesoro, trampa]
  words:
    0: [a gran velocidad, a todo riesgo, acceso rápido, aclarado, aclarados, agua limpia,
      ahorro de energía, al comercial, al malo, al original, al principio de, al principio del,
      alrededor de 10, alrededor de diez, archivos pesados, avance rápido, azul claro,
      bandeja superior, batería original, bien contra el mal, bien grande, bien y mal,
      bloquear las ruedas, bloquear las teclas, bloqueen las ruedas, botón de encendido, buen amigo,
      buen provecho, buen tiempo, buena amiga, buena familia, bueno pues, cámara lenta,
      canción lenta, canciones lentas, carga rápida, cargador original, carril lento, cd original,
      centro comercial, centros comerciales, cerca de 10, cerca de diez, ciclo rápido,
      clase de eficiencia, color claro, colores claros, comprarlo original, control de calidad,
      control de estabilidad, corazón roto, corrección de errores, cuestión de gustos, cumple los,
      cumplir años, cumplir kilómetros, de 10 años, de 10 días, de 10 euros, de 10 horas, de 10 kg,
      de 10 kilos, de 10 litros, de 10 minutos, de cortesía, de diez años, de diez días,
      de diez euros, de diez horas, de diez kilos, de diez litros, de diez minutos, del comercial,
      del malo, del original, depósito completo, desventajas, dinero efectivo, disco compacto,
      disco original, discos ventilados, domingo de ramos, eficacia de centrifugado,
      eficacia de lavado, eficiencia energética, el comercial, el malo de, en caso de avería,
      en caso de fallo, en caso de problemas, en efectivo, en el mejor de los casos,
      en el peor de los casos, espero haber ayudado, espero que os haya sido útil,
      espero que os sea de ayuda, espero que os sea de utilidad, éxito de ventas, fácil planchado,
      familia rica, fuerzas del mal, gama superior, gracias a todos, gracias por leerla,
      grado de suciedad, gran almacén, gran amigo, gran ciudad, grandes almacenes, grandes éxitos,
      gris claro, guitarras distorsionadas, guitarras sucias, hombre rico, joven rico, la comercial,
      la mala de, lado inferior, lado superior, las lentas, las originales, lavado delicado,
      lavado económico, llevaba efectivo, lo mejor es que, lo mejor será, lo que falta para,
      lo tengo original, lo único que hay que, lo único que he, lo único que le,
      lo único que tienes que, los agudos, los comerciales, los originales, los ricos,
      luz de marcha atrás, mal tiempo, mala vida, malos tratos, manchas, más de 10, más de diez,
      mejor amiga, mejor amigo, mejor que mejor, mejores amigas, mejores amigos, modelo superior,
      modo de ahorro, modo silencioso, nivel de ruido, nivel de suciedad, no aburriros,
      no digo que no, no entiendo de, no entiendo mucho, no entiendo nada de, no estoy segura,
      no estoy seguro, no lo sé, no me enrollo, no nos engañemos, no os aburro, no os cuento,
      no os quiero aburrir, no os voy a contar, no os voy a engañar, no pasa nada si,
      no quiero aburriros, no quiero desvelar, no sé por qué, no soy experta, no soy experto,
      no soy un experto, no tiene nada que ver con, no voy a contar, no voy a mentir,
      nombre comercial, operación triunfo, opiniones horribles, opiniones malas, os pueda ayudar,
      os pueda interesar, pantalla de cristal, para gustos los colores, para qué engañarnos,
      perdón por el rollo, plancha fácil, planchado fácil, poco sucia, por lo visto,
      programa delicado, programas pesados, pues bueno, ramos, regular en altura, rock duro,
      rock pesado, ropa clara, ropa muy sucia, rueda de repuesto, santo grial,
      se apaga automáticamente, se descarga de, se descarga gratis, será mejor, solo efectivo,
      sonidos graves, suerte a todos, superficie plana, sus graves, tarjeta regalo,
      tejidos delicados, tema lento, temas lentos, tiempo que falta, tipo de suciedad,
      totalmente plana, un buen rato en, un comercial, un gran número, unos graves, va en gustos,
      ventajas, verde claro, versión anterior, voz grave, voz rota, y bueno, zona inferior,
      zona superior]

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
    creyendo que, decía que, en las fotos parece, en las fotos parecía, fama de,
    había leído comentarios, había leído críticas, había leído opiniones, había oído hablar,
    habíamos leído que, la pintan, la ponían, le vendría, les vendría, lo pintan, lo ponían,
    me aseguró que, me comentaron que, me decían que, me dijo que, me habían hablado, necesita,
    necesitaba, necesitábamos, necesitan, parecía que, parecía ser, parecía un, parecía una,
    pensando en que, pensé que, quería, queríamos, se anuncia, según dicen, según el vendedor,
    según la publicidad, según la web, sobre el papel, tenía fama de, vendida como, vendido como,
    vendría]
