# Goods: whether they work, how they feel in use and what they cost.

working_well:
  adjectives:
    3: [indestructible, infalible, irrompible]
    2: [ahorrador, beneficioso, bien acabado, bien diseñado, bien equipado, completísimo, confiable,
      duradero, eficaz, eficiente, ergonómico, fiable, funcional, incansable, intuitivo, manejable,
      polivalente, potente, práctico, provechoso, resistente, robusto, silencioso, útil, veloz,
      ventajoso, versátil]
    1.5: [completo, efectivo, fácil, rápido]
    1: [accesible, adaptable, aerodinámico, avanzado, brioso, compacto, compatible, configurable,
      ecológico, equipado, estable, flexible, liviano, operativo, personalizable, productivo,
      sencillo, suave]
  nouns:
    2: [buen resultado, durabilidad, eficacia, eficiencia, fiabilidad, manejabilidad, robustez,
      versatilidad]
    1: [agilidad, ahorro, efectividad, ergonomía, estabilidad, facilidad, funcionalidad, ligereza,
      rapidez, sencillez, suavidad, utilidad]
  verbs:
    1: [facilitar, funcionar, rendir, resolver, servir para, solucionar]
  words:
    2: [a la última, a prueba de bombas, bajo consumo, como el primer día, como nueva, como nuevo,
      consume muy poco, consume poco, dura bastante, dura muchísimo, dura mucho, fácil de leer,
      fácil de manejar, fácil de usar, fácil de utilizar, fácil manejo, fácil uso, gasta muy poco,
      gasta poco, ocupa poco, pesa muy poco, pesa poco, tiene de todo, todo lo que necesitas,
      todo lo que necesito, todo tipo de detalles, última generación, va de cine]

breaking_down:
  adjectives:
    -1: [arañado, brusco, complicado, descatalogado, difícil, dificultoso, gastado, imposible,
      inaccesible, peligroso, quemado, torcido, tóxico, trabajoso, viejo, voluminoso]
    -2: [abollado, agrietado, atascado, bloqueado, borroso, caducado, dañado, desajustado,
      descascarillado, descolgado, desgastado, despegado, deteriorado, distorsionado, enclenque,
      entrecortado, frágil, fundido, impracticable, incompatible, ineficaz, ineficiente, inestable,
      inseguro, inutilizado, inviable, lento, mal acabado, mal diseñado, oxidado, pixelado,
      plasticoso, quebradizo, rajado, rayado, roto, ruidoso]
    -3: [averiado, escacharrado, estropeado, inoperante, inoperativo, inservible, inútil,
      inutilizable]
  nouns:
    -1: [abolladura, apagón, arañazo, atasco, bloqueo, bug, cacharro, complicación, crujido, daño,
      desgaste, distorsión, grieta, holgura, interferencia, óxido, parche, rayón, recambio, taller,
      vibración, zumbido]
    -1.5: [ruido]
    -2: [chirrido, cuelgue, desperfecto, deterioro, devolución, fragilidad, gotera, grúa,
      incompatibilidad, inestabilidad, inutilidad, lentitud, mal estado, mal funcionamiento,
      reparación, rotura, ruidito, servicio técnico, sobrecalentamiento, tartana, trasto]
    -3: [avería, chatarra, defecto de fábrica, defecto de fabricación, pantallazo azul]
  verbs:
    -1: [agrietar, arreglar, complicar, crujir, dañar, desgastar, desteñir, devolver, encoger,
      formatear, reiniciar, reparar, resetear, tardar]
    -2: [atascar, bloquear, dar error, dar fallos, dar guerra, dar problemas, descuajeringar,
      destrozar, deteriorar, gotear, inutilizar, oxidar, perder aceite, perder agua, quedar colgada,
      quedar colgado, quedar pillado, ralentizar, recalentar, sobrecalentar]
    -3: [averiar, dejar de funcionar, dejar tirada, dejar tirado, escacharrar, salir rana]
  words:
    -1: [he tenido que, hemos tenido que, me toca, me tocó, no dispone, no incluye, no permite,
      no podías, no pude, no pudimos, no puedes, no se podía, no se puede, no tenía, no tiene,
      no trae, nos tocó, tuve que, tuvieron que, tuvimos que]
    -2: [a pedales, alto consumo, cada dos por tres, consume mucho, consumo elevado, de juguete,
      de usar y tirar, dura muy poco, dura poco, dura poquísimo, fuera de servicio, gasta mucho,
      no arranca, no arrancaba, no carga, no centrifuga, no dura, no enciende, no enfría,
      no funciona, no funcionaba, no funcionaban, no funcionan, no funcionó, no lava, no responde,
      no se enciende, no servía, no sirve, no sirven, no vale, no valen, pesa mucho, se apaga sola,
      se apaga solo, se apagaba, se calentaba, se calienta, se colgaba, se colgó, se corta,
      se cortaba, se cuelga, se descarga, se descompuso, se despega, se ha roto, se me apaga,
      se me cuelga, se me ha roto, se me rompió, se pela, se quemó, se raya, se rompe, se rompen,
      se rompieron, se rompió, se traba, se trababa, sin batería, sin cobertura]
    -3: [no sirve de nada, no sirve para nada, no vale nada, no vale para nada, no vale un duro,
      no vale un pimiento]

good_value:
  adjectives:
    2: [asequible, baratísimo, bien de precio, económico, rentable]
    1: [abordable, amortizado, barato, gratis, módico, rebajado]
  nouns:
    2: [buen precio, chollo, ganga, precio ajustado, precio justo, precio razonable]
  verbs:
    1: [amortizar, compensar, valer lo que cuesta]
  words:
    2: [bien empleado, bien gastado, bien invertido, bien invertidos, bueno bonito y barato,
      vale cada céntimo, vale cada euro, vale su peso en oro]

poor_value:
  adjectives:
    -1: [carillo, costoso, ilegal, oneroso]
    -2: [caro, leonino, prohibitivo, sobrepreciado, usurero]
    -3: [abusivo, desorbitado, engañoso, exorbitante, fraudulento]
  nouns:
    -1: [derroche, farsa, mentira, recargo, robo, ruina, sobrecoste]
    -2: [abuso, despilfarro, dineral, engaño, letra pequeña, pastón, precio alto, precio elevado,
      precio excesivo, sobreprecio]
    -3: [atraco a mano armada, clavada, engañabobos, engañifa, estafa, estafador, fraude,
      publicidad engañosa, sablazo, sacacuartos, sacadineros, timador, timo]
  verbs:
    -1: [cobrar, despilfarrar, engañar, mentir]
    -2: [costar un ojo de la cara, costar un riñón, salir cara, salir caro]
    -3: [dar gato por liebre, estafar, timar, tomar el pelo, vender humo, vender la moto]
  words:
    -2: [lo barato sale caro, por las nubes, un ojo de la cara]
