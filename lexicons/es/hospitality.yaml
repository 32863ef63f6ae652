# What hotels and restaurants share: food, staff, cleanliness and price. Model-written.

# --- Things ---

# Meals, and food in general.
food_term:
  is: topic_noun
  nouns: [alimento, almuerzo, aperitivo, bufé, bufet, buffet, carta, cena, cocina, comida,
    degustación, desayuno, entrante, entremés, especialidad, gastronomía, género, guarnición,
    ingrediente, materia prima, menú, menú degustación, menú del día, merienda, pica pica, picoteo,
    plato, plato principal, porción, postre, primer plato, producto, ración, receta, segundo plato,
    sugerencia, tapa, tapeo, buffet libre, desayuno buffet, primeros, segundos, platillo, platito,
    tapita, media ración, brunch, cocción, elaboraciones, detalle de la casa, tabla, show cooking,
    bufete]

# Dishes that are served hot.
hot_dish:
  is: dish
  nouns: [albóndiga, arroz, asado, bacalao, berenjena, bistec, bocadillo, bogavante, buñuelo,
    butifarra, cabrito, calamar, calçot, calçotada, caldo, callo, canelón, caracol, carne,
    carrillera, cerdo, chipirón, chuleta, chuletón, churrasco, churro, cochinillo, cocido, codillo,
    conejo, cordero, costilla, croqueta, dorada, empanada, entrecot, espagueti, estofado, fabada,
    fideuá, fideo, filete, fritura, guiso, hamburguesa, huevo, huevo roto, lasaña, lechazo,
    lenguado, lenteja, lomo, lubina, macarrón, magret, merluza, miga, morcilla, paella, parrillada,
    pasta, patata, pato, pescado, pescaíto, pizza, pollo, presa, pulpo, rabo de toro, rape, ravioli,
    revuelto, risotto, rodaballo, sepia, seta, solomillo, sopa, tempura, ternasco, ternera,
    tortilla, tostada, besugo, bravas, calsot, calsotada, cachopo, cazuela, chuletilla, ciervo,
    cogote, corvina, cuscús, entraña, entrecote, entrecotte, escalope, fajita, fondue, jabalí,
    kebab, lechón, manitas, matambre, menestra, milanesa, molleja, ñoqui, paletilla, parrilla, pavo,
    perdiz, pescadito, pichón, pisto, potaje, puchero, puré, rabo, risoto, rollito, salchicha,
    salmonete, secreto ibérico, suquet, tallarín, tortillita, trucha, wok, buey, cabracho, choco,
    chopito, codorniz, consomé, flamenquín, longaniza, rabas, zarzuela]

# Anything else that is eaten.
dish:
  is: food_term
  nouns: [aceite, aceituna, alcachofa, alioli, almeja, anchoa, atún, bizcocho, bollería, boquerón,
    brasa, brocheta, brownie, burrito, carpaccio, cereal, ceviche, chocolate, chorizo, cigala,
    coulant, crema, crepe, cruasán, dulce de leche, pan con tomate, embutido, ensalada, ensaladilla,
    espárrago, espuma, fiambre, flan, foie, fresa, fruta, gamba, garbanzo, gazpacho, helado,
    hojaldre, hongo, jamón, judía, langosta, langostino, lechuga, mantequilla, manzana, marisco,
    mariscada, masa, mayonesa, mejillón, mermelada, montadito, mousse, nacho, natilla, navaja,
    ostra, pan, pastel, paté, pimiento, pincho, pintxo, queso, repostería, romesco, salmón,
    salmorejo, salsa, sándwich, sardina, sashimi, sorbete, sushi, taco, tarta, tartar, tataki,
    tiramisú, tomate, torrija, tosta, trufa, verdura, vieira, yogur, aguacate, berberecho, bombón,
    borraja, brócoli, calabacín, camarón, canapé, cebolla, cecina, centollo, champiñón, coliflor,
    croissant, cuajada, erizo, escalivada, escalibada, espinaca, galleta, guacamole, haba,
    hortaliza, hueva, hummus, legumbre, maki, melón, miel, milhojas, nécora, nigiri, ortiguilla,
    percebe, piña, quesadilla, remolacha, salpicón, steak tartar, tocino de cielo, tomatito,
    verdurita, vinagreta, zamburiña, crema catalana, arroz con leche, judía verde, bollo, gofre,
    tortita]

# Drinks.
drink_term:
  is: topic_noun
  nouns: [bebida, bodega, café, caña, carta de vinos, cava, cerveza, champán, chupito, cóctel, copa,
    gin tonic, infusión, licor, maridaje, mojito, refresco, sangría, sidra, vermut, vino,
    vino dulce, zumo, agua con gas, albariño, batido, cafelito, carajillo, cervecita, cocktail,
    combinado, cubata, gintonic, orujo, rioja, trago, vinito, botella]

# What tells one dish or drink from another: "vino blanco", "pulpo a la gallega".
dish_kind:
  is: kind_word
  adjectives: [ahumado, blanco, braseado, caldoso, caramelizado, confitado, escabechado, frito,
    glaseado, gratinado, guisado, ibérico, infantil, mediterráneo, marinado, meloso, mixto, negro,
    rebozado, relleno, salteado, tinto, trufado, verde, rosado, asturiano, catalán, gallego, vasco,
    japonés, italiano, mexicano, marinero, pochado, temático, gastronómico, vegetariano, vegano]
  words: [a la brasa, a la gallega, a la marinera, a la parrilla, a la plancha, a la romana,
    a la sal, al ajillo, al horno, al pil pil, al vapor, bravas, de la casa, a la pimienta, poché,
    romesco, degustación, al pesto, al jerez, a la espalda, a la vasca, a la riojana,
    a la carbonara, a la boloñesa, en salsa, en salsa verde, en tempura, en su tinta, en escabeche]

# The people who work there, and their work.
staff_term:
  is: topic_noun
  nouns: [animador, animadora, atención, camarera, camarero, chef, cocinera, cocinero, conserje,
    dirección, director, directora, dueña, dueño, empleada, empleado, encargada, encargado, gerente,
    jefe de sala, limpiadora, maitre, mesero, personal, propietaria, propietario, recepción,
    recepcionista, servicio, staff, sumiller, trabajador, trato, trato personal, anfitrión, botones,
    check in, check out, barman, cajera, cajero, chica, chico, equipo, masajista, metre, mesera,
    mozo, plantilla, recibimiento, señorita, sevicio, socorrista, sommelier, organización]

# Cleanliness and its marks.
cleanliness_term:
  is: topic_noun
  nouns: [cucaracha, higiene, limpieza, mal olor, mancha, moho, mugre, olor, polvo, suciedad, bicho,
    hormiga, mosca, chinche]

# Opinion words that are about cleanliness, whatever they are said of.
hygiene:
  adjectives: [aseado, impoluto, inmaculado, limpio, manchado, mugriento, sucio, guarro, higiénico,
    antihigiénico, reluciente, polvoriento, maloliente, mohoso, pegajoso, limpísimo, sucísimo]

# What it costs.
price_term:
  nouns: [calidad precio, coste, la cuenta, dinero, factura, precio, relación calidad precio,
    suplemento, tarifa]
  words: ["calidad / precio", "relación calidad / precio"]

# Opinion words that are about the price, whatever they are said of.
expense:
  adjectives: [asequible, barato, bien de precio, caro, económico, abusivo, subido de precio,
    alto de precio, elevado de precio, astronómico]
  nouns: [chollo, ganga, clavada, sablazo, precio ajustado, precio alto, precio elevado,
    precio excesivo, precio justo, precio razonable]
  words: [a buen precio, a precio de oro, merece su precio, precio de risa, precio imbatible,
    precio inmejorable, precio irrisorio, vale su precio]

# What guests hear.
noise_term:
  is: topic_noun
  nouns: [ruido, insonorización, aislamiento, acústica, jaleo, alboroto, portazo, silencio]

# Opinion words that are about noise.
din:
  adjectives: [ruidoso, silencioso, insonorizado, ensordecedor]

# --- Opinions ---

# Praise for food.
tasty:
  adjectives:
    2: [abundante, apetecible, bien cocinado, bien elaborado, bien hecho, bien presentado, casero,
      elaborado, jugoso, rico, tierno, variado, bien preparado, bien servido, conseguido, esponjoso,
      cremoso, fresquísimo]
    1.5: [fresco, creativo, cuidado, extenso, artesanal, artesano, contundente, trabajado]
  verbs:
    2: [deshacerse en la boca, hacerse la boca agua, saber a gloria, chuparse los dedos]
  words:
    2: [al dente, de antología, de muerte, de primera, de primera calidad, en su justo punto,
      en su punto, fuera de este mundo, mmm, para morirse, para repetir, sin palabras]

# Faults of food.
unsavoury:
  adjectives:
    -2: [acorchado, agarrado, agrio, aguachinado, bañado en aceite, chamuscado, crudo, descongelado,
      duro como una piedra, insípido, insulso, mal cocinado, mal hecho, mal presentado, mal servido,
      mustio, oleoso, pasado de cocción, pasado de punto, pasado de sal, pastoso, precocinado,
      precongelado, quemado, rancio, recalentado, refrito, sin sabor, soso]
    -1.5: [congelado, salado, industrial]
  verbs:
    -2: [quedarse con hambre, salir con hambre, pasar hambre, no saber a nada, nadar en aceite]
  words:
    -2: [comedor de colegio, de bote, de lata, de rancho, de sobre, de microondas, de supermercado,
      suela de zapato]

# Praise for those who serve, and for the place.
well_served:
  adjectives:
    2: [bien atendido, bien decorado, bien situado, bien tratado, bien ubicado, cuidado al detalle,
      de referencia]
  verbs:
    2: [estar pendiente, superar las espectativas]
    1: [invitar a, regalar]
  words:
    2: [a recordar, a tener en cuenta, cliente habitual, clientes habituales, con una sonrisa,
      con vistas, muy pendiente, muy pendientes, para recordar, para tener en cuenta, para volver,
      parada obligada, parada obligatoria, por encima de la media, siempre que podemos,
      siempre que puedo, siempre volvemos, siempre vuelvo, todo un detalle, un detalle]

# Complaints about them.
badly_served:
  adjectives:
    -2: [alto de precio, apretujado, astronómico, desbordado, elevado de precio, lleno de turistas,
      mal atendido, subido de precio]
  nouns:
    -3: [atrapaturistas, trampa para turistas, trampa turística]
  verbs:
    -2: [aprovecharse de, dejar de desear, irse sin cenar, irse sin comer, meter prisa,
      olvidarse de nosotros, poder mejorar, quedarse sin cenar, quedarse sin comer, robar, sablear,
      se poder mejorar]
  words:
    -2: [para no repetir, para no volver, para guiris, para turistas, mucho calor, mucho frío,
      mal humor]
    -1.5: [demasiado juntas, muy juntas, muy pegadas]
    -1: [calidad media, nos cobran, nos cobraron, un triste, una triste]

# Words that are no opinion at a table.
table_neutral:
  adjectives:
    0: [relleno]
  words:
    0: [cabía, en fin, fuimos recomendados, mi cumple, recomendada por, recomendado por,
      recomendados por, río, sinceramente, su cumple, venido recomendados]

# Words that praise what is provided, and otherwise only describe.
welcome_trait:
  adjectives: [completo, moderno, nuevo, gratis, gratuito, rápido, animado, íntimo, familiar,
    cercano, discreto, humano, informal, natural, tradicional, especial, diferente, ligero, puntual,
    climatizado]

# Words that find fault with what is provided, and otherwise only describe.
unwelcome_trait:
  adjectives: [duro, seco, justito, justo, corto, antiguo, oscuro, blando, pasado, cargado,
    reducido, amargo, básico, simple, distante, apagado, normalillo, grueso, templado]

# To tell others not to come.
stay_away:
  is: [advice_against, denial_phrase]
  words:
    -3: [no comáis aquí, no coman aquí, no comer aquí, no elijáis, no elijan, no entréis, no entren,
      no ir nunca, no vengáis, no vengan, no venir aquí]
