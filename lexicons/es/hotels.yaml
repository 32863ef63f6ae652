# Hotels: what the general lexicon lacks or reads otherwise, and the words for each aspect.

stay_praise:
  adjectives:
    2: [abundante, amplio, bien equipado, céntrico, insonorizado, reformado, renovado, tranquilo,
      variado]
    1: [calentito, decorado con gusto, gratuito, romántico]
  nouns:
    2: [detalle de bienvenida, tranquilidad, vista espectacular]
    1: [descanso, higiene, limpieza, silencio]
  verbs:
    1: [desconectar]
  words:
    2: [a dos pasos, a pie de playa, a un paso, ambiente familiar, como reyes, en el corazón,
      en pleno centro, hemos repetido, muy cerca, muy familiar, primera línea, siempre dispuesta,
      siempre dispuesto, siempre dispuestos, todas las comodidades, todo detalle, todo lo necesario,
      trato familiar, vistas al mar]
    1: [a escasos metros, a escasos minutos, a pocos metros, a pocos minutos, a un tiro de piedra,
      cerquita]

stay_fault:
  adjectives:
    -0.5: [antiguo, frío]
    -1: [alejado, antiquísimo, duro, húmedo, mojado, oscuro]
    -2: [abandonado, gastado, hundido, viejo]
  nouns:
    -1: [charco, grasa, olor, polvo]
    -2: [agujero, alcantarilla, bicho, cable suelto, cloaca, colilla, grito, hormiga, humedad,
      mancha, mosca, mosquito, overbooking, portazo, rata]
  verbs:
    -2: [inundar]
  words:
    -1: [lejos, pequeña, pequeñas, pequeñísima, pequeñísimas, pequeñísimo, pequeñísimos, pequeño,
      pequeños]
    -2: [agua fría, cama dura, cama sin hacer, camas duras, camas sin hacer, colchón duro,
      colchones duros, comedor de colegio, comida congelada, comida fría, de rancho, estaba fría,
      estaba frío, huele a humedad, huele a tabaco, imposible dormir, le sobra una estrella,
      le sobran estrellas, manchas, mano de pintura, muelles, olía a cañería, olía a cerrado,
      olía a humedad, olía a tabaco, olor a cerrado, olor a desagüe, olor a tubería, pan duro,
      parecen de papel, paredes de papel, pelos, poca limpieza, poca luz, poca presión,
      poco personal, se escucha todo, se escuchaba todo, se oía todo, se oye todo, son de papel]

stay_neutral:
  words:
    0: [cansada, cansadas, cansado, cansados, comercial, comerciales, dura dos, dura hasta, dura un,
      dura una, dura unos, servicio técnico, taller, talleres, típica, típicas, típico, típicos]

room_term:
  nouns: [aire acondicionado, almohada, apartamento, armario, balcón, bañera, baño, calefacción,
    cama, colchón, cuarto, dormitorio, ducha, habitación, minibar, mobiliario, mueble, suite,
    televisión, terraza]
  words: [cama dura, cama sin hacer, camas duras, camas sin hacer, colchón duro, colchones duros]

staff_term:
  nouns: [animador, atención, camarera, camarero, conserje, director, directora, dueña, dueño,
    empleado, gerente, personal, propietario, recepción, recepcionista, servicio, trabajador, trato]
  words: [poca atención, poco personal, trato cercano, trato distante, trato familiar, trato frío,
    trato seco]

food_term:
  nouns: [almuerzo, bar, bebida, bufé, bufet, buffet, café, cafetería, cena, cocina, comedor,
    comida, desayuno, menú, plato, postre, restaurante, tapa]
  words: [comedor de colegio, comida congelada, comida fría]

location_term:
  nouns: [acceso, alrededores, barrio, centro, emplazamiento, entorno, localización, playa,
    situación, ubicación, vista, vista espectacular, zona]
  words: [a pie de playa, céntrica, céntrico, comunicada, comunicado, en pleno centro, situada,
    situado, ubicada, ubicado, vistas, vistas al mar]

cleanliness_term:
  adjectives: [aseado, impoluto, limpio, manchado, mugriento, sucio]
  nouns: [cucaracha, higiene, limpieza, mal olor, malos olores, mancha, moho, mugre, olor,
    olor a cañería, olor a humedad, olor a quemado, olor a tabaco, polvo, suciedad]
  words: [manchas, olor a cerrado, olor a desagüe, olor a tubería, poca higiene, poca limpieza]

price_term:
  adjectives: [asequible, barato, bien de precio, caro, económico]
  nouns: [chollo, coste, dinero, euro, factura, ganga, oferta, precio, precio ajustado, precio alto,
    precio elevado, precio excesivo, precio justo, precio razonable, suplemento, tarifa]
  words: [a buen precio, a precio de oro, calidad precio, merece su precio, no tiene precio,
    por el mismo precio, precio de risa, precio imbatible, precio inmejorable, precio irrisorio,
    precio ridículo, relación calidad precio, tirado de precio, vale su precio]

stay_denial:
  is: denial_phrase
  words:
    2: [sin ruidos]
    -2: [nada que ver, no corresponde, no pude dormir, no pudimos dormir, no se corresponde,
      no se corresponden, no se podía dormir, no se puede dormir, sin agua caliente, sin limpiar,
      sin ventana, sin ventilación]

improvement_word:
  nouns: [arreglo, lavado de cara, mantenimiento, mejora, reforma, remodelación, renovación]
  verbs: [actualizar, arreglar, cambiar, cuidar, insonorizar, limpiar, mejorar, modernizar, pintar,
    reformar, renovar, revisar]
