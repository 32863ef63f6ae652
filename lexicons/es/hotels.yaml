# Hotels: what the general lexicon lacks or reads otherwise, and the words for each aspect.

# What guests are glad of.
stay_praise:
  adjectives:
    2: [amplio, bien equipado, insonorizado, reformado, renovado, tranquilo]
    1.5: [bien distribuido, bien iluminado, entregado, equipado, fresquito, iluminado]
    1: [calentito, decorado con gusto, gratuito, romántico]
  nouns:
    2: [detalle de bienvenida, tranquilidad]
    1: [descanso, higiene, limpieza, silencio]
  verbs:
    2: [cubrir las expectativas, dormir de maravilla, dormir del tirón, merecerse las estrellas]
    1: [desconectar]
  words:
    2: [como reyes, hemos repetido, muy familiar, siempre dispuesta, siempre dispuesto,
      siempre dispuestos, todas las comodidades, todo detalle, todo lo necesario, vistas al mar,
      luz natural]
    1: [de cortesía, incluida en el precio, incluido en el precio, king size]

# What they complain of.
stay_fault:
  adjectives:
    -2: [abandonado, gastado, hundido, viejo]
    -1.5: [bastante usado, mal iluminado, mal insonorizado, mal ventilado, muy dejado, muy usado]
    -1: [antiquísimo, duro, húmedo, mojado, oscuro]
    -0.5: [antiguo, frío]
  nouns:
    -2: [agujero, alcantarilla, bicho, cable suelto, cloaca, colilla, grito, hormiga, humedad,
      mancha, mosca, mosquito, overbooking, portazo, rata]
    -1: [charco, grasa, olor, polvo]
  verbs:
    -2: [<wifi_term> no ir, <wifi_term> no llegar, dar miedo, dar un poco de miedo, encharcarse,
      hundirse, inundar, oler a <stale_smell>, salirse el agua, sobrar estrella,
      sobrar una estrella]
  words:
    -2: [agua fría, en obras, iba y venía, imposible dormir, llena de algas, lleno de algas,
      manchas, mano de pintura, muelles, olor a <stale_smell>, pelos, poca luz, poca presión,
      poco personal, sin hacer, sin presión, tapones para los oídos, va y viene]
    -1.5: [helada, heladas]

# What a room should not smell of.
stale_smell:
  words: [cañería, cerrado, desagüe, humedad, tabaco, tubería]

# The complaint that walls are thin.
thin_walls:
  is: din
  verbs:
    -2: [se escuchar todo, se oír todo, ser de papel, parecer de papel]
    -1.5: [no dejar dormir, se escuchar a los vecinos, se oír a los vecinos, se oír el tráfico,
      se oír la calle, se oír la discoteca, se oír la música]
  words:
    -2: [paredes de papel]

# Words that are no opinion in a hotel review.
stay_neutral:
  adjectives:
    0: [cansado, comercial, típico]
  nouns:
    0: [taller]
  words:
    0: [dura dos, dura hasta, dura un, dura una, dura unos, plana, planas, servicio técnico]

# The hotel, and the stay as a whole.
lodging_term:
  is: topic_noun
  nouns: [albergue, alojamiento, camping, complejo, estadía, estancia, establecimiento, experiencia,
    hostal, hotel, lugar, parador, pensión, resort, sitio, vacaciones, aparthotel, balneario, casa,
    casa rural, hospedaje, hostel]

# Qualities that guests name as topics of their own.
stay_quality:
  is: topic_noun
  nouns: [amabilidad, amplitud, comodidad, confort, detalle, equipamiento, mantenimiento,
    tranquilidad, actividad, ambiente, gente, espacio, temperatura]

# The room and what is in it.
room_term:
  is: topic_noun
  nouns: [aire acondicionado, albornoz, almohada, amenities, apartamento, armario, aseo, balcón,
    bañera, baño, bungalow, cafetera, caja fuerte, calefacción, cama, colchón, cortina, cuarto,
    cuarto de baño, decoración, dormitorio, ducha, frigorífico, edredón, enchufe, escritorio,
    espejo, grifo, habitación, iluminación, inodoro, lavabo, luz, manta, menaje, microondas,
    minibar, mobiliario, moqueta, mueble, nevera, persiana, ropa de cama, sábana, secador, sofá,
    suite, tele, televisión, televisor, terraza, toalla, tv, ventana, agua caliente, bano, bidé,
    cabaña, caja de seguridad, champú, equipo de música, gel, hervidor, hidromasaje, jabón, lámpara,
    mampara, mesilla, mini bar, papelera, parcela, pared, percha, plancha, refrigerador, retrete,
    sanitario, sillón, sofá cama, suelo, tabla de planchar, váter, zapatilla, bidet, canal,
    despertador, dvd, estudio, mesa, silla, sala, vajilla, ventilador, vestidor, sombra]

# Where a hotel's guests eat.
food_term:
  nouns: [bar, cafetería, comedor, restaurante]

# Where the hotel stands, and what is near it.
location_term:
  is: topic_noun
  nouns: [acceso, aeropuerto, alrededores, autobús, barrio, casco antiguo, centro, comunicación,
    emplazamiento, enclave, entorno, estación, localización, metro, paisaje, parada, playa,
    situación, supermercado, tienda, transporte, ubicación, vista, zona]

# Opinion words that are about where it stands.
nearness:
  adjectives:
    2: [bien comunicado, bien conectado, bien localizado, bien situado, bien ubicado, céntrico]
    -2: [mal comunicado, mal situado, mal ubicado]

# These are about the place that is near or far: "cerca de la playa".
distance_word:
  is: [nearness, pointing_opinion]
  adjectives:
    1: [cercano, próximo a, próximo al, pegado a, pegado al]
    -1: [alejado, apartado, lejano, retirado]
  words:
    2: [a dos pasos, a pie de playa, a un paso, en el corazón, en pleno centro, en pleno corazón,
      primera línea]
    1.5: [cerca, cerquita, a un tiro de piedra]
    1: [a la vuelta de la esquina, a mano, a poca distancia, acceso directo, al lado,
      en la misma puerta, justo enfrente]
    -1: [lejos]

# What a short way is measured in.
distance_unit:
  nouns: [minuto, paso, cuadra, manzana]
  words: [metros, min, mts, m]

# What guests come to see.
sight:
  is: location_term
  nouns: [avenida, catedral, comercio, discoteca, monumento, museo, parque, plaza, pub, puerto,
    teatro, bus, taxi, tranvía, tren, boca de metro, mercado, paseo marítimo, pueblo, ocio, cine,
    farmacia, centro comercial, gran vía, palacio, calle, terminal, vida nocturna, montaña, iglesia,
    castillo, ayuntamiento]

# The internet connection.
wifi_term:
  is: topic_noun
  nouns: [wifi, wi fi, internet, conexión]

# Where the car goes.
parking_term:
  is: topic_noun
  nouns: [aparcamiento, estacionamiento, garaje, parking]
  words: [aparcar]

# The pool and its side.
pool_term:
  is: topic_noun
  nouns: [piscina, hamaca, tumbona, sombrilla, solárium]

# The lift, the gym and all else that guests share.
facilities_term:
  is: topic_noun
  nouns: [animación, ascensor, edificio, escalera, gimnasio, hall, instalación, jacuzzi, jardín,
    lobby, masaje, pasillo, patio, sauna, spa, vestíbulo, zona común, azotea, espectáculo, salón,
    miniclub, parque infantil, pista, tobogán, tratamiento, yacuzzi, lavandería, consigna, billar,
    futbolín, peluquería, sala de juegos, zona infantil, zona verde, transfer, traslado, shuttle,
    excursión]

# Opinions that hold their own denial.
stay_denial:
  is: denial_phrase
  verbs:
    -2: [no <pronoun> cambiar las sábanas, no <pronoun> cambiar las toallas, no cambiar las sábanas,
      no cambiar las toallas, no hacer la cama, no hacer la habitación]
  words:
    2: [sin ruidos]
    -2: [nada que ver, no corresponde, no pude dormir, no pudimos dormir, no se corresponde,
      no se corresponden, no se podía dormir, no se puede dormir, sin agua caliente, sin limpiar,
      sin ventana, sin ventilación]
    1: [sin cargo, sin coste, sin coste adicional]

# What a tired hotel is told to do.
improvement_word:
  nouns: [arreglo, lavado de cara, mantenimiento, mejora, reforma, remodelación, renovación]
  verbs: [actualizar, arreglar, cambiar, cuidar, insonorizar, limpiar, mejorar, modernizar, pintar,
    reformar, renovar, revisar]

# More words that find fault with what a hotel provides.
unwelcome_trait:
  adjectives: [cerrado]
  words: [de pago]
