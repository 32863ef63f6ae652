# Hotels: what the general lexicon lacks or reads otherwise, and the words for each aspect.

stay_praise:
  adjectives:
    2: [abundante, amplio, bien atendido, bien climatizado, bien equipado, céntrico, cuidado,
      familiar, insonorizado, reformado, renovado, tranquilo, variado]
    1: [calentito, cercano, climatizado, decorado con gusto, grande, gratuito, nuevo, peatonal,
      romántico]
  nouns:
    2: [buena situación, buena ubicación, detalle de bienvenida, tranquilidad, vista espectacular]
    1: [descanso, detalle, escapada]
  verbs:
    1: [descansar]
  words:
    2: [a dos pasos, a pie de playa, a un paso, como reyes, en el corazón, en pleno centro,
      en todo momento, hemos repetido, primera línea, siempre dispuesta, siempre dispuesto,
      siempre dispuestos, todas las comodidades, todo detalle, todo lo necesario]
    1: [a escasos metros, a escasos minutos, a mano, a pocos metros, a pocos minutos,
      a un tiro de piedra, andando, cerca, cerquita, repetir, vistas]

stay_fault:
  adjectives:
    -1: [alejado, antiguo, apartado, básico, frío, húmedo, mojado, oscuro, pequeño, seco, vacío]
    -2: [abandonado, congelado, duro, gastado, hundido, viejo]
  nouns:
    -1: [charco, cortina, discoteca, fianza, grasa, moqueta, olor, pensión, plástico, reforma,
      suplemento, tubería]
    -2: [agujero, alcantarilla, bicho, cable suelto, cañería, cloaca, colilla, desagüe, grito,
      hormiga, humedad, mancha, mosca, mosquito, muelle, overbooking, pelo, portazo, rancho, rata]
  verbs:
    -2: [inundar, necesitar reforma, necesitar una reforma, oler a]
  words:
    -1: [lejos, me dijeron, nos dicen, nos dijeron, patio interior, se escucha, se escuchaba,
      se escuchaban, se escuchan, se oía, se oían, se oye, se oyen]
    -2: [agua fría, años 60, años 70, años 80, comedor de colegio, de papel, imposible dormir,
      le sobra una estrella, le sobran estrellas, mano de pintura, nos fuimos, se escucha todo,
      se escuchaba todo, se oía todo, se oye todo]

stay_neutral:
  words:
    0: [cansada, cansadas, cansado, cansados, comercial, comerciales, servicio técnico, taller,
      talleres, típica, típicas, típico, típicos]

room_term:
  nouns: [aire acondicionado, almohada, apartamento, armario, balcón, bañera, baño, calefacción,
    cama, colchón, cuarto, dormitorio, ducha, habitación, minibar, mobiliario, mueble, suite,
    televisión, terraza]

staff_term:
  nouns: [animador, atención, camarera, camarero, conserje, director, directora, dueña, dueño,
    empleado, gerente, personal, propietario, recepción, recepcionista, servicio, trabajador, trato]

food_term:
  nouns: [almuerzo, bar, bebida, bufé, bufet, buffet, café, cafetería, cena, cocina, comedor,
    comida, desayuno, menú, plato, postre, restaurante, tapa]

location_term:
  nouns: [acceso, alrededores, barrio, centro, emplazamiento, entorno, localización, playa,
    situación, ubicación, vista, zona]
  words: [bien comunicado, bien situada, bien situado, bien ubicada, bien ubicado, buena situación,
    buena ubicación, céntrica, céntrico, comunicada, comunicado, en pleno centro, mal comunicado,
    mal situado, mal ubicado, situada, situado, ubicada, ubicado, vistas]

cleanliness_term:
  adjectives: [aseado, impoluto, limpio, manchado, mugriento, sucio]
  nouns: [cucaracha, higiene, limpieza, mancha, moho, mugre, olor, polvo, suciedad]

price_term:
  adjectives: [asequible, barato, caro, económico]
  nouns: [buen precio, chollo, coste, dinero, euro, factura, ganga, oferta, precio, suplemento,
    tarifa]
  words: [bien de precio, calidad precio, relación calidad precio]

stay_denial:
  is: denial_phrase
  words:
    2: [sin ruidos]
    -2: [nada que ver, no corresponde, no pude dormir, no pudimos dormir, no se corresponde,
      no se corresponden, no se podía dormir, no se puede dormir, sin agua caliente, sin hacer,
      sin limpiar, sin ventana, sin ventilación]
