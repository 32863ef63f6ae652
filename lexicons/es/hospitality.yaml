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
    chopito, codorniz, consomé, flamenquín, longaniza, rabas, zarzuela, ajoarriero, alita, alubia,
    anguila, arrocito, bocata, brandada, bruschetta, burger, calzone, carrillada, cazón, chanquete,
    chistorra, costillar, curry, dim sum, empanadilla, escudella, espeto, falafel, fritada, gyoza,
    kokotxa, cococha, lacón, marmitako, moussaka, noodle, ossobuco, papa, pechuga, perrito, picaña,
    pinchito, pluma ibérica, pulpito, quiche, ramen, san jacobo, tagliatelle, tajín, torrezno,
    tortellini, tournedó, venado, ventresca, yakisoba]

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
    tortita, ajoblanco, arepa, batata, boletus, burrata, buñuelito, cheesecake, cogollo,
    coca de recapte, crepa, dátil, escabeche, esqueixada, focaccia, gambón, carabinero, macedonia,
    mazapán, mozzarella, morcón, panacota, profiterol, pudin, sobrasada, tabulé, tiradito, trinxat,
    turrón, vichyssoise, coquina, cañaílla, bígaro, buey de mar, pastelito]

# Drinks.
drink_term:
  is: topic_noun
  nouns: [bebida, bodega, café, caña, carta de vinos, cava, cerveza, champán, chupito, cóctel, copa,
    gin tonic, infusión, licor, maridaje, mojito, refresco, sangría, sidra, vermut, vino,
    vino dulce, zumo, agua con gas, albariño, batido, cafelito, carajillo, cervecita, cocktail,
    combinado, cubata, gintonic, orujo, rioja, trago, vinito, botella, txakoli, verdejo, crianza,
    pacharán, limoncello, margarita, caipiriña, tinto de verano, vermú, whisky, ginebra, ron,
    limonada, horchata, sake]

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
    2: [abundante, apetecible, bien cocinado, bien elaborado, bien hecho, bien preparado,
      bien presentado, bien servido, casero, colmado, con mucho sabor, conseguido, cremoso,
      elaborado, esponjoso, fresquísimo, hecho al momento, hecho en casa, jugoso, lleno de sabor,
      mantecoso, pantagruélico, recién horneado, rico, sabrosón, tierno, untuoso, variado]
    1.5: [fresco, creativo, cuidado, extenso, artesanal, artesano, contundente, trabajado]
  verbs:
    2: [deshacerse en la boca, hacerse la boca agua, saber a gloria, chuparse los dedos]
  words:
    2: [a su temperatura, al dente, bocatto di cardinale, de altura, de antología, de muerte,
      de otro mundo, de otro nivel, de primera, de primera calidad, en su justo punto, en su punto,
      explosión de sabor, explosión de sabores, fuera de este mundo, mmm, mucha cantidad,
      mucho sabor, para mojar, para mojar pan, para morirse, para repetir, punto justo,
      sin palabras, toda una experiencia]

# Faults of food.
unsavoury:
  adjectives:
    -2: [acorchado, agarrado, agrio, aguachinado, aguachirri, avinagrado, bañado en aceite,
      blandurrio, chamuscado, crudo, descongelado, duro como una piedra, duro como una suela,
      estoposo, fibroso, grumoso, harinoso, insípido, insulso, lleno de grasa, lleno de nervios,
      mal cocinado, mal hecho, mal presentado, mal servido, mustio, oleoso, pasado de cocción,
      pasado de punto, pasado de sal, pastoso, peleón, pocho, precocinado, precongelado, quemado,
      rancio, reblandecido, recalentado, refrito, sequísimo, sin sabor, sobrecocido, soso, terroso]
    -1.5: [congelado, salado, industrial]
  verbs:
    -2: [quedarse con hambre, salir con hambre, pasar hambre, no saber a nada, nadar en aceite]
  words:
    -2: [comedor de colegio, como un chicle, como una suela, con arena, con tierra, de batalla,
      de bolsa, de bote, de brick, de garrafa, de lata, de microondas, de polvos, de rancho,
      de sobre, de supermercado, de tetrabrik, del día anterior, mucha grasa, mucha sal,
      mucho aceite, poca cantidad, poca chicha, poco sabor, sin sal, suela de zapato, un pelo]

# Praise for those who serve, and for the place.
well_served:
  adjectives:
    2: [bien atendido, bien decorado, bien situado, bien tratado, bien ubicado, con carácter,
      con personalidad, con solera, cuidado al detalle, de referencia]
  verbs:
    2: [conocer su oficio, cuidar el detalle, cuidar los detalles, esmerarse, estar pendiente,
      poner ganas, superar las espectativas]
    1: [invitar a, regalar]
  words:
    2: [a recordar, a tener en cuenta, cliente habitual, clientes habituales, con una sonrisa,
      con vistas, muy pendiente, muy pendientes, para recordar, para tener en cuenta, para volver,
      parada obligada, parada obligatoria, por encima de la media, siempre que podemos,
      siempre que puedo, siempre volvemos, siempre vuelvo, todo un detalle, un detalle]

# Complaints about them.
badly_served:
  adjectives:
    -2: [alto de precio, apretujado, astronómico, atolondrado, avasallador, desaparecido,
      desbordado, destemplado, desubicado, elevado de precio, lleno de turistas, mal atendido,
      sobrepasado, subido de precio]
  nouns:
    -3: [atrapaturistas, trampa para turistas, trampa turística]
  verbs:
    -2: [andar perdido, aprovecharse de, dejar de desear, ir a su bola, irse sin cenar,
      irse sin comer, meter prisa, no dar abasto, olvidarse de nosotros, pasar calor,
      pasar de nosotros, pasar frío, poder mejorar, quedarse sin cenar, quedarse sin comer, robar,
      sablear, se poder mejorar, tener que insistir, tener que perseguir, tirar los platos]
  words:
    -2: [cara de pocos amigos, caras largas, con poca experiencia, con prisas, mal humor,
      mucha espera, mucho calor, mucho eco, mucho frío, mucho humo, olor a frito, para guiris,
      para no repetir, para no volver, para turistas, pocas ganas, sin ganas]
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
    climatizado, variadito, desenfadado, juvenil, cosmopolita]

# Words that find fault with what is provided, and otherwise only describe.
unwelcome_trait:
  adjectives: [duro, seco, justito, justo, corto, antiguo, oscuro, blando, pasado, cargado,
    reducido, amargo, básico, simple, distante, apagado, normalillo, grueso, templado, perdido,
    ausente, líquido, ácido]

# To tell others not to come.
stay_away:
  is: [advice_against, denial_phrase]
  words:
    -3: [no comáis aquí, no coman aquí, no comer aquí, no elijáis, no elijan, no entréis, no entren,
      no ir nunca, no vengáis, no vengan, no venir aquí]

# Verbs that tell how a dish or a room came: "el arroz llegó pasado".
serving_verb:
  is: plain_verb
  words: [llegaron, llegó, parecieron, salieron, salió, sirven, sirvieron, venía, venían]

# Ways to single out a dish or a place for praise.
recommending:
  is: pointing_opinion
  verbs:
    1: [resaltar]
  words:
    2: [a resaltar, especial mención, hay que probar, me quedo con, mención aparte,
      mención especial, no dejar de probar, tenéis que probar, tienes que probar]
