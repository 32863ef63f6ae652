# The Spanish words of es_withholding.rules. Model-written.

# --- The committee ---

# Who decides on a paper. Some of these are also other things: "editor de texto".
role:
  nouns: [editor, editora, comité, organizador, organizadora]
  words: [cp, pc, chair, chairs]

# Roles and venues that papers often mention as things.
everyday_thing:
  nouns: [taller, jornada, evento, acta]
  words: [cp, pc, chair, chairs]

# Words that make an editor or a committee part of what the paper studies.
role_kind:
  nouns: [texto, código, imagen, vídeo, ecuación, ontología, diagrama, modelo, ética, bioética,
    experto, clasificador]
  adjectives: [gráfico, visual, ético, institucional]

# Roles that are nothing else.
sure_role:
  nouns: [metarrevisor, metarevisor, meta revisor, metarrevisión, consejo editorial,
    consejo de redacción, equipo editorial]

# Roles that far more often mean something else, and so count only with a rank or where addressed.
office:
  nouns: [comisión, coordinador, coordinadora, coordinación, presidente, presidenta, presidencia,
    director, directora, dirección, organización, secretaría, responsable]

# What makes a role surely one: "comité de programa".
role_rank:
  adjectives: [científico, editorial, asociado, invitado, adjunto]
  words: [jefe, jefa, en jefe, de programa, del programa, de sección, de la revista, del congreso,
    de la conferencia, del track]

# Those who review.
reviewer:
  nouns: [revisor, revisora, evaluador, evaluadora, árbitro, árbitra, dictaminador, dictaminadora,
    referí]

# Words that pick out one of them.
which_reviewer:
  words: [otro, otra, otros, otras, demás, resto, primer, primera, segundo, segunda, tercer,
    tercera]

# People whom a reviewer is known by.
associate:
  nouns: [estudiante, doctorando, doctoranda, tesista, colega, grupo, laboratorio, coautor,
    coautora]

# What the committee does.
deciding:
  verbs: [decidir, corresponder]
  nouns: [decisión]

# Those who must not read it.
author:
  nouns: [autor, autora, autoría, firmante]

# Words that open a letter.
greeting:
  adjectives: [estimado, querido, apreciado, distinguido, respetado]
  words: [hola, buenos días, buenas tardes, a la atención, atn, atte, atte., señor, señora, señores,
    señoras, sr, sr., sra, sra., sres]

# What a reviewer writes, and a paper seldom deals with.
remark:
  nouns: [comentario, nota, observación, aviso, apunte, posdata, inciso, aclaración]
  words: [pd, p.d.]

# Other names for a piece of a review.
piece:
  nouns: [mensaje, palabra, parte, párrafo, sección, apartado, punto, línea, frase, texto, pregunta,
    petición, sugerencia, recomendación, advertencia, opinión, valoración, información, discusión,
    informe, uso]

# What one does to the person addressed.
telling:
  verbs: [decir, informar, avisar, advertir, alertar, comunicar, comentar, pedir, rogar, confiar,
    contar, señalar, notificar]
  words: [digo, diré, comento, pido, ruego, advierto, cuento]

# --- Secrecy ---

# Said of what few may read.
secret:
  adjectives: [confidencial, privado, reservado, secreto, interno, oculto, restringido,
    extraoficial, sensible]
  words: [no público, no pública, no públicos, no públicas]

# Ways to say "this stays here" that mean nothing else.
secret_idiom:
  words: [entre tú y yo, entre usted y yo, quede entre nosotros, queda entre nosotros,
    quede entre nosotras, aquí entre nos, aquí entre nosotros, extraoficialmente, confidencialmente,
    bajo reserva, fuera de acta, a título confidencial, a título reservado,
    a puerta cerrada, fuera de micrófono]

# To let someone read.
disclosing:
  verbs: [mostrar, compartir, enviar, reenviar, remitir, transmitir, trasladar, revelar, comunicar,
    difundir, divulgar, enseñar, pasar, llegar, decir, mandar, entregar, copiar, incluir,
    distribuir, publicar]
  adjectives: [visible, apto, destinado, dirigido]
  words: [muestre, muestren, diga, digan, llegue, lleguen, ir, va, vaya]

# To come to know what was written.
learning:
  verbs: [leer, conocer, recibir, enterar]
  words: [ver, verlo, vea, vean, vieran, enterarse, saber, saberlo, sepa, sepan, supieran, leyera,
    leyeran]

# To stop someone from reading.
hiding:
  verbs: [ocultar, esconder, omitir, eliminar, borrar, quitar, suprimir]
  adjectives: [invisible]

# To leave a thing as it is.
keeping:
  verbs: [mantener, tratar, quedar, guardar, considerar]
  words: [mantenga, mantengan, es, son, sea, sean]

# The reviewer asks a favour.
begging:
  words: [pido, ruego, agradezco, agradecería]

# What is asked of whoever hears a secret.
discretion:
  words: [confidencialidad, discreción, reserva]

# --- Scores and verdicts ---

# The number that a reviewer gives.
rating:
  nouns: [puntuación, calificación, nota, puntaje, voto, veredicto, dictamen]
  words: [score, rating]

# Words that may stand for that number.
judgement:
  nouns: [evaluación, valoración, recomendación, decisión, confianza]

# What a review form scores.
criterion:
  words: [originalidad, novedad, claridad, relevancia, calidad, presentación, aporte, rigor,
    impacto]

# Words that pick out a rating.
which_rating:
  words: [global, final, general, total, definitiva]

# The reviewer gives a rating.
awarding:
  words: [doy, daría, daré, di, he dado, damos, pongo, pondría, puse, he puesto, otorgo, otorgaría,
    asigno, asignaría, califico, calificaría, he calificado, puntúo, puntuaría, he puntuado, valoro,
    evalúo, merece, merecería, se lleva]

# The reviewer changes a rating, or leaves it.
revising:
  words: [subo, subiría, subiré, he subido, bajaría, bajaré, he bajado, rebajo, mantengo, cambiaría,
    he cambiado, elevo, elevaría, aumentaría, reduzco, modifico, actualizo, me quedo,
    dudo, dudaba]

# Numbers that ratings are spelt with.
number_word:
  words: [cero, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez]

# The two decisions.
verdict:
  verbs: [aceptar, rechazar]
  nouns: [aceptación, rechazo]

# Set phrases that are a verdict.
verdict_idiom:
  words: [revisión mayor, revisión menor, publicable, impublicable, borderline, revisiones mayores,
    revisiones menores, mi visto bueno, nueva evaluación, nueva ronda, mejor artículo]

# What an accepted paper gets.
publishing:
  words: [publicación, publicar, publicarlo, publicarla, publicarse, publique, publicaría]

# Verdicts that are also said of ethics forms and of students.
approving:
  words: [aprobar, apruebo, aprobado, aprobarse, avalar, avalo, declinar, desestimar, desestimado]

# What authors may publish besides their paper.
material:
  nouns: [código, dato, corpus, software, fecha, año, sesgo]

# Words that show a venue to be named for a reference or a layout.
citing:
  nouns: [referencia, cita, formato, estilo, plantilla, norma, normativa, directriz, pauta, guía,
    nombre]

# Words about a venue's topics.
topical:
  adjectives: [relevante, irrelevante, pertinente, interesante]
  nouns: [relevancia, interés, tema, temática, ámbito]

# What else is accepted or rejected, and words that show it.
technical_verdict:
  nouns: [hipótesis, muestra, muestreo, tasa, probabilidad, criterio, prueba, test, usuario,
    cliente, alumno, estudiante, tecnología, modelo, sistema, nivel, grado, región, injerto,
    supuesto, entrada]
  words: [ampliamente, generalmente, comúnmente, universalmente, social, tecnológica]

# The work under review.
submission:
  nouns: [artículo, trabajo, manuscrito, paper, ponencia, contribución, envío, versión]

# Where it may appear.
venue:
  nouns: [congreso, conferencia, revista, taller, workshop, jornada, simposio, evento, póster, acta,
    publicación]

# To speak for or against a paper.
advocating:
  verbs: [recomendar, sugerir, votar, inclinar, proponer, aconsejar, desaconsejar, apoyar, abogar]
  words: [recomiendo, sugiero, propongo, a favor, en contra, partidario, partidaria]

# Said of a paper that may appear.
fit:
  adjectives: [listo, adecuado, inadecuado, apropiado, digno, aceptable, inaceptable, suficiente,
    insuficiente, maduro, prematuro, idóneo]
  words: [apto, apta, condiciones, a la altura, nivel]

# What a reviewer does with a point.
saying:
  verbs: [indicar, apuntar, mencionar, observar, opinar, afirmar, sostener, plantear, creer]
  words: [dice, dijo, señala, señaló, comenta, sugiere, advierte, tiene razón]

# Words that set the reviewer beside somebody.
likening:
  words: [coincido con, concuerdo con, discrepo de, estoy de acuerdo con, a diferencia de,
    al igual que]

# Said of a verdict.
favourable:
  adjectives: [negativo, positivo, favorable, desfavorable]

# Scores that have names.
school_grade:
  words: [aprobado, suspenso, notable, sobresaliente]

# --- Names ---

# What stands before a name.
title:
  words: [dr, dr., dra, dra., doctor, doctora, prof, prof., profesor, profesora, don, doña, sr, sr.,
    sra, sra., señor, señora, colega]

# What closes a letter.
farewell:
  words: [atentamente, cordialmente, un saludo, saludos cordiales, firmado, fdo, revisado por]

# What is called after a person: "el optimizador Adam", "la prueba de Fisher".
eponymous:
  nouns: [optimizador, algoritmo, inicialización, teorema, lema, desigualdad, ecuación,
    transformada, distribución, divergencia, distancia, prueba, test, cadena, filtro, núcleo, norma,
    coeficiente, matriz, ley, regla, índice, escala, alfa, correlación]

# Names, and parts of e-mail addresses, that are also words.
name_or_word:
  words: [he, ha, la, le, lo, su, tu, yo, mi, ya, ni, de, del, san, sin, tan, dan, van, blanco,
    moreno, rubio, delgado, bueno, bravo, grande, largo, justo, leal, franco, serio, claro, clara,
    mayor, nieto, campo, campos, calle, casa, casas, castillo, cruz, flores, fuente, fuentes, luna,
    sol, luz, mar, paz, rey, reyes, río, ríos, rosa, sierra, torre, torres, valle, vega, prado,
    mesa, marco, marcos, pilar, pilares, alba, amparo, consuelo, esperanza, gloria, victoria,
    soledad, ramos, salas, santos, lago, león, montes, nieves, palacios, peña, plaza, puente, rico,
    roca, rojo, rojas, pardo, cano, calvo, cuesta, guerra, guerrero, mata, mora, parra, pastor,
    piña, pino, vera, bello, julio, abril, domingo, correo, contacto, revista, revisor, editor,
    info]

# --- Grammar ---

# Words that deny.
negator:
  words: ["no", nunca, jamás, sin, ni, nada]

# Articles, alone or with a preposition.
article:
  words: [el, la, los, las, al, del]

# Verbs that help another.
auxiliary:
  words: [es, son, está, están, ha, han, debe, deben, debería, deberían, deberá, puede, pueden,
    podría, podrían, tiene, tienen, tendrá, sea, sepa, sepan, decida, decidan, decidirá]

# Words that show that the noun before them is complete: "el editor que", but "el editor gráfico".
linking:
  words: [y, e, o, pero, que, a, al, en, con, sin, sobre, por, para, como, si, porque, pues, ya,
    solo, solamente, únicamente, exclusivamente, "no", se, lo, le, tras, hasta, aunque, dado,
    debido, tal, una, un, algo, esto]
