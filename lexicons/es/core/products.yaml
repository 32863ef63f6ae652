# Goods: whether they work, how they feel in use and what they cost.

working_well:
  adjectives:
    3: [indestructible, infalible, irrompible]
    2: [ahorrador, ahorrativo, beneficioso, bien equipado, completísimo, confiable, duradero,
      eficaz, eficiente, ergonómico, fiable, funcional, impermeable, inagotable, incansable,
      insonoro, intuitivo, longevo, manejable, maniobrable, multiusos, optimizado, polivalente,
      potente, práctico, provechoso, resistente, robusto, silencioso, superbien, supercómodo,
      superfácil, superútil, ultraligero, ultrarrápido, útil, veloz, ventajoso, versátil]
    1.5: [completo, efectivo, fácil, rápido]
    1: [accesible, adaptable, aerodinámico, avanzado, brioso, compacto, compatible, configurable,
      ecológico, equipado, estable, flexible, liviano, personalizable, productivo, sencillo, suave]
  nouns:
    2: [alta gama, buen acabado, buen rendimiento, buena autonomía, buenas prestaciones,
      durabilidad, eficacia, eficiencia, fiabilidad, gama alta, manejabilidad, potencia de sobra,
      robustez, versatilidad]
    1: [agilidad, ahorro, aplomo, conectividad, efectividad, ergonomía, estabilidad, facilidad,
      funcionalidad, habitabilidad, ligereza, maniobrabilidad, polivalencia, practicidad, rapidez,
      reprís, reprise, sencillez, suavidad, utilidad]
  verbs:
    1.5: [funcionar]
    1: [facilitar, rendir, resolver, solucionar]
  words:
    2: [a la última, a prueba de bombas, a todo trapo, aguanta bien, aguanta mucho, aguanta todo,
      al cien por cien, antes de lo previsto, bajo consumo, bastante práctica, cabe de todo,
      cabe todo, casi no se oye, como el primer día, como nueva, como nuevo, como un rayo,
      como un tiro, como una bala, como una moto, como una roca, consume muy poco, consume poca,
      consume poco, consume poquísimo, cumple de sobra, cumple lo que promete, cumple su cometido,
      cumple su función, dura bastante, dura muchísimo, dura mucho, duro como una roca,
      en perfectas condiciones, en perfecto estado, en un abrir y cerrar de ojos, es ligera,
      es ligero, es práctica, fácil de aparcar, fácil de conducir, fácil de entender,
      fácil de instalar, fácil de leer, fácil de limpiar, fácil de manejar, fácil de usar,
      fácil de utilizar, fácil manejo, fácil uso, gasta muy poco, gasta poca, gasta poco,
      gasta poquísimo, hace de todo, lo aguanta todo, lo tiene todo, muy ligera, muy ligero,
      muy práctica, muy prácticas, muy segura, muy seguro, ocupa poco, pesa muy poco, pesa poco,
      puede con todo, responde bien, se agarra, se ve de cine, sigue como nueva, sigue como nuevo,
      sigue funcionando, suena de cine, tiene de todo, todo lo que necesitas, todo lo que necesito,
      todo tipo de detalles, última generación, un mechero, va como un tiro, va de cine]

breaking_down:
  adjectives:
    -1: [arañado, brusco, complicado, descatalogado, difícil, dificultoso, gastado, imposible,
      inaccesible, peligroso, quemado, torcido, tóxico, trabajoso, viejo, voluminoso]
    -2: [abollado, adulterado, agrietado, agujereado, antiintuitivo, atascado, atorado, bloqueado,
      borroso, caducado, calcinado, carcomido, chamuscado, corroído, dañado, deformado,
      desactualizado, desajustado, desalineado, descalibrado, descascarillado, descolgado,
      descompuesto, desconfigurado, descosido, desencajado, desenfocado, desgastado, deshilachado,
      despegado, desteñido, destrozado, deteriorado, distorsionado, enclenque, entrecortado,
      falsificado, fundido, gastón, granulado, gripado, impracticable, inaudible, incompatible,
      ineficiente, inestable, inmanejable, inseguro, inusable, inutilizado, inviable, lento,
      lentorro, mal acabado, malogrado, obstruido, oxidado, pixelado, plasticoso, quebradizo,
      rajado, rayado, recalentado, reventado, roto, ruidoso, subvirador, trabado, tragón]
    -3: [averiado, escacharrado, estropeado, inoperante, inoperativo, inservible, inútil,
      inutilizable]
  nouns:
    -1: [abolladura, apagón, arañazo, atasco, bug, cacharro, complicación, crujido, daño, desgaste,
      distorsión, grieta, holgura, interferencia, mano de obra, óxido, parche, rayón, recambio,
      repuesto, sustitución, taller, tirón, zumbido]
    -1.5: [ruido]
    -2: [calentón, carraca, cascajo, chasquido, chirrido, chispazo, corrosión, cortocircuito,
      cuelgue, desperfecto, deterioro, devolución, fallo de fábrica, fragilidad, fuga de aceite,
      fuga de agua, golpeteo, gotera, grúa, incompatibilidad, inestabilidad, inutilidad, lag,
      lentitud, mal estado, mal funcionamiento, malfuncionamiento, obsolescencia, olor a quemado,
      pantalla azul, pantallazo, pérdida de aceite, pérdida de agua, pisapapeles, píxel muerto,
      ralentización, reparación, reparador, rotura, ruidito, servicio postventa, servicio técnico,
      sobrecalentamiento, tartana, tembleque, traqueteo, trasto, trompicón]
    -3: [avería, chatarra, defecto de fábrica, defecto de fabricación, pantallazo azul]
  verbs:
    -1: [agrietar, arreglar, complicar, crujir, dañar, desgastar, desteñir, devolver, encoger,
      formatear, reiniciar, reparar, resetear, tardar]
    -2: [atascar, atorar, bloquear, dar error, dar fallos, dar guerra, dar problemas, dar tirones,
      dejar de cargar, dejar de ir, dejar de responder, desajustar, descalibrar, descascarillar,
      desconfigurar, descoser, descuajeringar, deshilachar, destrozar, deteriorar, echar humo,
      empezar a fallar, gotear, gripar, hacer ruido, hacer un ruido, inutilizar, llamar al técnico,
      llevar a reparar, llevar al taller, llevarlo al taller, meter ruido, obstruir, oxidar,
      pasar por el taller, perder aceite, perder agua, perder cobertura, perder potencia,
      quedar colgada, quedar colgado, quedar pillado, quedar sin batería, quedar sin cobertura,
      quedarse sin batería, ralentizar, recalentar, sobrecalentar, soltar agua, tirar agua,
      traquetear, volver a fallar]
    -3: [averiar, dejar de funcionar, dejar tirada, dejar tirado, escacharrar, salir rana]
  words:
    -1: [a las pocas semanas, a los pocos meses, de plástico, he tenido que, hemos tenido que,
      llamé al técnico, me toca, me tocó, nos tocó, tuve que, tuvieron que, tuvimos que,
      vibraciones, vino el técnico]
    -2: [a paso de tortuga, a pedales, a saltos, a tirones, alto consumo, cada dos por tres,
      chorreando, chupa mucho, como un avión, como un tractor, como una cafetera, como una carraca,
      como una tortuga, consume bastante, consume mucho, consumo elevado, de juguete,
      de usar y tirar, dura muy poco, dura poco, dura poquísimo, en garantía, fuera de garantía,
      fuera de servicio, gasta bastante, gasta mucho, he tenido que cambiar, he tenido que llevarla,
      he tenido que llevarlo, hubo que cambiar, huele a quemado, le cuesta, llegó roto, llegó tarde,
      me la cambiaron, me la han cambiado, me lo cambiaron, me lo han cambiado, misma avería,
      mismo fallo, mismo problema, ocupa mucho, olía a quemado, pesa bastante, pesa mucho,
      pesa un montón, pierde agua, plástico barato, plástico malo, se acaba enseguida, se agota,
      se ahoga, se apaga, se apaga sola, se apaga solo, se apagaba, se apagó, se atranca,
      se bloquea, se borra, se borran, se borraron, se cae a pedazos, se cae a trozos, se cala,
      se calaba, se calentaba, se calienta, se colgaba, se colgó, se congela, se corta, se cortaba,
      se cuelga, se descarga, se descompuso, se desconecta, se desmonta, se despega, se ensucia,
      se fundió, se gasta, se ha roto, se jodió, se mancha, se me apaga, se me cuelga,
      se me ha roto, se me rompió, se mueve mucho, se murió, se oye fatal, se oye mal, se paraba,
      se partió, se pela, se pilla, se queda en blanco, se queda en negro, se queda pillada,
      se queda pillado, se quemó, se raya, se reinicia, se rompe, se rompen, se rompieron,
      se rompió, se sale el agua, se soltó, se suelta, se tilda, se traba, se trababa,
      se va la señal, seguía igual, sigue igual, tarda muchísimo, tarda mucho, tarda siglos,
      tarda una eternidad, testigo de avería, traga mucho, tuve que cambiar, tuve que llevarla,
      tuve que llevarlo, tuvieron que cambiar, una eternidad, vino roto]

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
      precio excesivo, pura fachada, puro márketing, sobreprecio, tejemaneje, timador, treta,
      triquiñuela, usura]
    -3: [atraco a mano armada, clavada, engañabobos, engañifa, estafa, estafador, fraude,
      publicidad engañosa, sablazo, sacacuartos, sacadineros, timo]
  verbs:
    -1: [cobrar, despilfarrar, engañar, mentir]
    -2: [costar un ojo de la cara, costar un riñón, salir cara, salir caro]
    -3: [dar gato por liebre, estafar, tomar el pelo, vender humo, vender la moto]
  words:
    -2: [a precio de oro, algo cara, asociación de consumidores, bastante cara, con lo que cuesta,
      con lo que vale, demasiado cara, es cara, lo barato sale caro, más cara, muy cara, muy caras,
      oficina del consumidor, pagar aparte, pagar la marca, pagas la marca, para lo que cuesta,
      para lo que es, para lo que ofrece, por las nubes, resulta cara, sale por un pico, son caras,
      tan cara, todo se paga, un ojo de la cara, un poco cara, un riñón, una pasta]
    -3: [timan, timando, timar, timaron]
