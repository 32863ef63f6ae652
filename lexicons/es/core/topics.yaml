# The words by which es_grammar.rules tells what an opinion is about. Model-written.

# The nouns that opinions are often about. A genre's classes join with `is: topic_noun`.
topic_noun:
  nouns: [diseño, producto, servicio]

# What stands before a noun.
determiner:
  words: [el, la, los, las, un, una, unos, unas, al, del, mi, mis, tu, tus, su, sus, nuestro,
    nuestra, nuestros, nuestras, este, estos, estas, ese, esa, esos, esas, cada]
  exact: [esta]

# What ties a noun to another, or to a verb.
preposition:
  words: [a, al, ante, con, contra, de, del, desde, durante, en, entre, hacia, hasta, para, por,
    según, sobre, tras]

# Verbs that carry no opinion and name no thing.
plain_verb:
  verbs: [ser, estar, haber, tener, hacer, ir, dar, decir, ver, poder, creer, saber, pedir, probar,
    encontrar, poner, servir, ofrecer, salir, quedar, llegar, poseer, disponer, seguir, querer]
  words: [cuenta con, cuentan con, dispone de, disponen de, comimos, cenamos]
  exact: [trató, esté, está]

# Words that are never a noun.
grammar_word:
  words: [y, e, o, u, que, cual, cuales, quien, como, cuando, donde, pero, aunque, porque, si, más,
    ya, también, siempre, aún, todavía, luego, después, antes, ahora, así, incluso, solo, me, te,
    se, nos, os, le, les, lo, yo, él, ella, ellos, ellas, nosotros, esto, eso, ello, todo, toda,
    todos, todas, demás, aquí, allí, ahí, dentro, fuera, etc, ambos, ambas, uno, hola, hoy, ayer,
    sobre todo, sobretodo, tal, claro está]

# Adjectives that stand before a noun and give no opinion.
plain_modifier:
  words: [otro, otra, otros, otras, mismo, misma, mismos, mismas, primer, primera, segunda, último,
    última, últimos, últimas, propio, propia, varios, varias, dos, tres, cuatro, cinco, medio,
    media, próximo, próxima, pasado, pasada, anterior, siguiente, diversos, diversas, diferentes,
    distintos, distintas, máxima, máximo, pleno, plena]

# Nouns of time, manner and company, which an opinion is seldom about.
empty_noun:
  nouns: [vez, día, noche, semana, mes, año, hora, minuto, momento, rato, tiempo, ocasión, mañana,
    fin de semana, cosa, verdad, caso, forma, manera, modo, parte, lado, resto, tipo, punto, nivel,
    pega, mundo, vida, persona, amigo, familia, pareja, mujer, marido, hijo, niño, cliente, opinión,
    comentario, impresión, sensación, conjunto, par, principio, final, resumen, título, saludo,
    palabra, grupo, novio, novia, invitado, comensal, resultado, respuesta, razón, motivo, idea,
    ejemplo, lunes, martes, miércoles, jueves, viernes, sábado, domingo, mediodía, ciudad, viaje,
    visita, expectativa, espectativa, nota, puntuación, valoración, calificación, crítica, frente,
    euro, época, temporada, general, duda, tema, sentido, vuelta, comienzo, cumpleaños, compañía,
    foto]

# What tells one kind of a thing from another. Each genre adds its own.
kind_word:
  adjectives: [impreso, digital, principal]

# A side of a thing. In "la calidad del pan", the topic is the bread.
attribute_noun:
  nouns: [calidad, tamaño, cantidad, variedad, estado, aspecto, sabor, textura, selección, surtido,
    presentación, elaboración, preparación, nivel, apariencia, punto de cocción, dimensión]

# In "el resto de los platos", the topic is the dishes.
partitive:
  words: [resto, mayoría, alguno, alguna, algunos, algunas, uno, ninguno, multitud, cantidad]

# Opinions that are about what follows them. Each genre adds its own.
pointing_opinion:
  verbs: [destacar]

# Remarks on the whole, such as "por desgracia", which are about no one thing.
overall_remark:
  words: [afortunadamente, desafortunadamente, desgraciadamente, en fin, menos mal, para colmo,
    para rematar, por decir algo, por desgracia, por fortuna, por si fuera poco, por suerte,
    y encima]
