# What peer reviewers find fault with. Model-written. -1 is mild, -2 plain, -3 strong, -4 extreme.

# Blame that fits any aspect of a paper.
overall_weakness:
  adjectives:
    -4: [pésimo, inaceptable, inadmisible, impresentable, desastroso, deplorable, horrible,
      terrible, nefasto, vergonzoso, paupérrimo, penoso, bochornoso, espantoso, lastimoso]
    -3: [deficiente, pobre, malo, mediocre, decepcionante, lamentable, insatisfactorio, precario,
      inservible, inútil, frustrante, desafortunado, ridículo, absurdo, fallido, incompetente,
      inepto, estúpido, grotesco, indignante, desesperante, insultante, inutilizable, intragable,
      deprimente]
    -2: [débil, flojo, insuficiente, inapropiado, defectuoso, endeble, deficitario, impropio,
      desacertado, criticable, objetable, reprochable, preocupante, improcedente, desfavorable,
      torpe, ineficiente, impracticable, inoperante, inmanejable, inusable, desalentador, alarmante,
      desagradable, insatisfecho, descontento, frustrado, negligente, irresponsable, tonto,
      enclenque, muy negativo, muy restrictivo, plagado de, insuficente, deficente, inadecuado,
      inefectivo, malito, penca, chanta]
    -1: [mejorable, perfectible, modesto, discreto, irregular, disparejo, desigual, frágil,
      problemático, regularcito, inoficioso]
  nouns:
    -3: [desastre, decepción, despropósito, pérdida de tiempo, pobreza]
    -2: [debilidad, deficiencia, falencia, defecto, insuficiencia, flaqueza, punto débil,
      desacierto, talón de aquiles, punto en contra, torpeza, chapuza, frustración, desencanto,
      suplicio, calvario, martirio, fastidio, estupidez, ridiculez, necedad, sandez,
      problema de fondo, <judgement> negativo, peor resultado, resultado peor, evaluación negativa,
      vicio, punto más bajo, punto bajo, punto más débil, una limitante, gran limitante]
    -1: [reparo, objeción, aprensión, inquietud, bug, pega, reproche, imperfección,
      aspecto negativo]
  verbs:
    -3: [dejar mucho que desear, dejar bastante que desear, dejar harto que desear,
      dejar que desear, decepcionar, defraudar, desilusionar, hacer agua]
    -2: [adolecer, desmerecer, deslucir, flaquear, cojear, fracasar, debilitar, empañar, opacar,
      quedar corto, quedar en deuda, quedar al debe, quedar grande, pecar de, invalidar, desvirtuar,
      empobrecer, restar <quality>, quitar <quality>, perder <quality>, restar valor, restar fuerza,
      <paper_word> fallar, <aspect_noun> fallar, <argument_noun> fallar, fallar al, ser peor,
      escurrir el bulto, dar palos de ciego, rizar el rizo, hacer trampa, ir a la deriva,
      tener reservas, tener mis reservas, perder fuerza, <paper_word> empeorar, prometer más,
      estar al debe, atentar contra, ir en desmedro de, ir en desmedro del, jugar en contra,
      restar confianza, quitar confianza, quitar toda <quality>, restar toda <quality>]
    -1: [ser inferior a, ser superado por, quedar por debajo, incumplir,
      perjudicar la <writing_noun>, afectar la comprensión, perjudicar la comprensión,
      afectar la <quality>, afectar negativamente, desaprovechar, perder una oportunidad,
      perder la oportunidad]
  words:
    -3: [de baja calidad, de mala calidad, mucho que desear, bastante que desear, puro humo, fatal]
    -2: [mal, peor, peores que, baja calidad, por debajo de lo, por debajo del nivel,
      por debajo del estándar, lejos de lo esperado, esperaba más, esperaba algo más,
      esperaba mucho más, serias reservas, algunas reservas, ciertas reservas, mal sabor de boca,
      papel mojado, brindis al sol, más sombras que luces, más preguntas que respuestas,
      de andar por casa]
    -1: [reparos, <which> limita, <which> impide, <which> restringe]

# What points back at a fault just named: "lo cual limita".
which:
  words: [esto, ello, lo que, lo cual]

# What the paper did to the reviewer.
regret:
  nouns:
    -2: [falta de respeto, principal <worry>, mayor <worry>, mi <worry>, serio <worry>,
      cierto <worry>, alguno <worry>]
  verbs:
    -2: [disgustar, desagradar, molestar, irritar, lamentar, incomodar, fastidiar, frustrar,
      desesperar, exasperar, indignar, desanimar, perder el tiempo, chirriar, afear, me preocupar]
  words:
    -2: [lamentablemente, desafortunadamente, desgraciadamente, por desgracia, tristemente,
      una lástima, una pena, lamento, me temo, siento decir]
    -1: [llama la atención, me sorprende, me extraña, sorprende que, extraña que, curiosamente,
      para mi sorpresa]

# These name a complaint when they are the reviewer's own: "mi crítica".
worry:
  words: [crítica, críticas, preocupación, preocupaciones]

# It has been done before.
unoriginal:
  is: originality_term
  adjectives:
    -3: [trivial, plagiado, banal, archiconocido]
    -2: [trillado, manido, copiado, calcado, consabido, reciclado, marginal, manoseado,
      pasado de moda, archisabido, muy visto, tomado de internet, sacado de internet,
      sacado textualmente, tomado textualmente, extraído textualmente, copiado textualmente,
      bajado de internet, descargado de internet, extraído de internet]
    -1: [obvio, incremental, rutinario, predecible, previsible, esperable, convencional, derivativo]
  nouns:
    -4: [plagio, autoplagio]
    -3: [refrito, copia textual, copia literal]
    -2: [obviedad, trivialidad, perogrullada, lugar común, cliché, pastiche, calco, banalidad,
      libro de texto, variante menor, mera copia, pequeña variación, tema muy trabajado,
      tema bastante trabajado]
    -1: [aplicación directa de, simple <plain_work>, simple <lesser_genre>,
      <paper_word> casi idéntico, <paper_word> prácticamente idéntico]
  verbs:
    -3: [plagiar]
    -2: [reinventar la rueda, inventar la rueda, descubrir la pólvora, descubrir el agua tibia,
      descubrir el hilo negro, llover sobre mojado, hacer lo mismo, ser una copia, ser lo mismo que,
      ser prácticamente igual, ser prácticamente idéntico, ser prácticamente el mismo,
      ser casi idéntico, ser casi el mismo]
    -1: [se haber escrito mucho, ya existir, ya se saber, ya se hacer, ser casi igual,
      se venir haciendo, haber muchos trabajos similares, haber varios trabajos similares,
      <relevance_noun> estar agotado]
  words:
    -3: [copiar y pegar, copy paste, más de lo mismo]
    -2: [de sentido común, de perogrullo, lo de siempre, lo mismo de siempre, corta y pega,
      cortar y pegar, en cualquier libro, de cualquier libro, en cualquier texto]
    -1: [wikipedia]

# It does not matter, or not to this audience.
unimportant:
  is: relevance_term
  adjectives:
    -3: [irrelevante, intrascendente, insignificante, insustancial, irelevante]
    -2: [anecdótico, inaplicable, impertinente, anodino, fútil, estéril]
    -1: [tangencial, prescindible, localista]
  nouns:
    -2: [irrelevancia, intrascendencia]
  words:
    -3: [fuera de tema]
    -2: [fuera de lugar, fuera de contexto, fuera de foco]
    -1: [de interés solo local, de interés local, de interés muy local]

# What a reviewer calls a text that is not yet a research paper.
not_research:
  adjectives:
    -2: [inmaduro, prematuro, embrionario, incipiente, inacabado, inconcluso, publicitario,
      propagandístico, panfletario, improvisado, amateur, muy temprano, muy inicial, muy verde,
      aún verde, todavía verde, poco trabajado, <merely> técnico, <merely> profesional,
      <merely> comercial, <merely> teórico, <merely> conceptual, <merely> informativo,
      todavía crudo, aún crudo, muy crudo]
    -1: [preliminar, descriptivo, divulgativo, mero, enciclopédico]
  nouns:
    -2: [informe técnico, reporte técnico, manual de usuario, folleto, brochure, panfleto,
      declaración de intenciones, ejercicio académico, trabajo escolar, trabajo de <course>,
      proyecto de <course>, tarea de <course>, proyecto de título, tono comercial, nivel escolar,
      informe de práctica, inmadurez, improvisación]
    -1: [borrador, tutorial, monografía, bosquejo, esbozo, anteproyecto, trabajo en progreso,
      trabajo en curso, trabajo de tesis, trabajo de título, trabajo de titulación, avance de tesis,
      trabajo de ingeniería, trabajo técnico, investigación en curso, en <phase> de desarrollo,
      memoria de título, artículo de divulgación, proyecto de ingeniería, trabajo profesional,
      <paper_word> en desarrollo, <paper_word> inicial, investigación inicial, propuesta de tesis]
  verbs:
    -2: [limitarse a, reducirse a, quedarse en, estar verde, seguir trabajando,
      continuar trabajando, quedar a nivel de, quedar en el papel, quedar solo en, quedarse solo en,
      quedar en el discurso, quedar en lo, remitirse a describir, remitirse solo a,
      quedar mucho camino, parecerse más a un, corresponder más a un]
    -1: [dejar como trabajo futuro, dejar para trabajo futuro, estar por <testing_verb>,
      quedar por <testing_verb>, <paper_word> estar en desarrollo,
      <paper_word> se encontrar en desarrollo, estar recién comenzando, recién comenzar,
      ir como póster, presentar como póster, dejar para más adelante, dejar para el futuro,
      quedar para el futuro, quedar como trabajo futuro]
  words:
    -2: [a medio hacer, a medio camino, a medias, a la rápida, a la ligera, a última hora,
      a toda prisa, en pañales, meramente, de principiante, de novato, mucho por hacer,
      todo por hacer, mucho por mejorar, mucho que mejorar, camino por recorrer, aún en desarrollo,
      todavía en desarrollo, aún está en desarrollo, aún está en construcción, muy pronto para,
      demasiado pronto para, mucho trabajo por hacer, a la buena de dios, pura paja, a la carrera,
      a las apuradas, nivel es de <course>]
    -1: [en sus inicios, en su estado actual, en <phase> inicial, en una <phase> inicial,
      en un <phase> inicial, en un <phase> temprano, en una <phase> temprana, nivel de <course>,
      es pronto para]

# "Netamente técnico".
merely:
  words: [netamente, puramente, eminentemente, exclusivamente]

# What student work is done for.
course:
  words: [curso, asignatura, clase, pregrado, taller]

# How far a work has come.
phase:
  words: [etapa, fase, estado, estadio]

# It stays on the surface, or leaves things out.
shallow:
  adjectives:
    -3: [inexistente, vacuo]
    -2: [superficial, incompleto, somero, simplista, rudimentario, elemental, escueto, exiguo,
      ausente, desactualizado, magro, parco, ingenuo, trunco, raquítico, reduccionista, faltante,
      simplón, pueril, hueco, insípido, soso, frívolo, naíf, obsoleto, anticuado, desfasado,
      arcaico, caduco, vetusto, facilón, inane, huero, desdibujado, sobresimplificado,
      inconcluyente, añejo]
    -1: [limitado, básico, genérico, liviano, apresurado, apurado, precipitado, esquemático,
      telegráfico, antiguo, sesgado, truncado, atrasado, inespecífico, muy ligero, muy sucinto,
      muy sintético, muy puntual]
  nouns:
    -2: [superficialidad, omisión, ausencia, inexistencia, simplismo, desactualización]
    -1: [laguna, generalidad, liviandad]
  verbs:
    -3: [brillar por su ausencia]
    -2: [pasar por alto, pasar de puntillas, descuidar, rascar la superficie, dejar en el aire,
      dejar en el tintero, quedar en la superficie, hacer caso omiso]
    -1: [omitir, olvidar, obviar, escasear, dejar de lado, dejar fuera, soslayar, ignorar,
      despachar, quedarse con ganas, dar por sabido, dar por conocido, dar por hecho,
      asumir que el lector, suponer que el lector, asumir conocimiento, asumir un conocimiento,
      abarcar mucho, se notar el apuro, se notar la prisa]
  words:
    -2: [muy por encima, gusto a poco, sabor a poco, para salir del paso, a medio terminar,
      por la tangente, y poco más]
    -1: [de pasada, a grandes rasgos, en el tintero, con prisa, con prisas, a vuelapluma, al pasar,
      vagamente, a la pasada, muy brevemente, muy resumidamente, a muy alto nivel]

# The reader does not understand it, or tires of it.
unclear:
  adjectives:
    -3: [incomprensible, ininteligible, inentendible, ilegible, indescifrable, caótico, incoherente,
      infumable, inleíble]
    -2: [confuso, ambiguo, vago, impreciso, oscuro, farragoso, enredado, engorroso, enrevesado,
      críptico, embrollado, desordenado, desorganizado, desestructurado, inconexo, deshilvanado,
      desarticulado, descuidado, desprolijo, tedioso, borroso, pixelado, nebuloso, desconcertante,
      disperso, tosco, burdo, feo, indigesto, plomizo, soporífero, cansino, fatigoso, interminable,
      ampuloso, artificioso, grandilocuente, pomposo, pedante, enmarañado, laberíntico, abstruso,
      intrincado, errático, fragmentario, molesto, irritante, exasperante, chocante, cansador,
      latoso, aburrido, lioso, deslavazado, atropellado, tortuoso, plúmbeo, inacabable, verborreico,
      agotador, fastidioso, dificultoso, trabajoso, descompensado, desenfocado, antiestético,
      efectista, kilométrico, mareante, contraintuitivo, confuzo, impresiso, enredoso, engoroso,
      ilejible, desconexo, incomprencible, fome]
    -1: [redundante, repetitivo, reiterativo, denso, pesado, recargado, coloquial, informal,
      rebuscado, extraño, raro, abrupto, innecesario, excesivo, superfluo, desbalanceado,
      desequilibrado, verboso, desproporcionado, descontextualizado, diminuto, monótono,
      sobrecargado, desconectado, rimbombante, casi invisible, exesivo, excecivo, inecesario,
      innesesario, desvinculado, discordante, autorreferente, muy técnico]
  nouns:
    -2: [confusión, ambigüedad, vaguedad, imprecisión, desorden, desorganización, incoherencia,
      descuido, desprolijidad, palabrería, galimatías, batiburrillo, revoltijo, rejunte, un caos,
      embrollo, lío, desbarajuste, verborrea, cháchara, aburrimiento, tedio, tostón, trabalenguas,
      mezcolanza, maraña, pedantería, dolor de cabeza, sopa de letras, cajón de sastre, enredo,
      impresición]
    -1: [redundancia, relleno, divagación, desconexión, abuso, malentendido, idea suelta,
      desbalance, salto lógico, reiteración, indefinición, informalidad, discordancia,
      sobreabundancia]
  verbs:
    -2: [confundir, desorientar, desconcertar, entorpecer, inducir a error, llevar a error,
      dar lugar a equívocos, marear la perdiz, perder el hilo, perder el foco, hacer difícil,
      hacerse largo, hacerse eterno, irse por las ramas, andarse por las ramas]
    -1: [dificultar, distraer, divagar, abusar, sobrar, despistar, diluir, entremezclar,
      mezclar concepto, mezclar idea, mezclar tema, aburrir, cansar, perder al lector, estar de más,
      se mezclar, repetirse mucho, repetirse varias veces, desviarse del objetivo,
      desviarse de su objetivo, desviarse del tema, estar de adorno, saltar de un tema a otro,
      saltar de una idea a otra, dedicar mucho espacio, invertir mucho espacio,
      ocupar mucho espacio, gastar mucho espacio, dar muchas vueltas, tener que adivinar,
      haber que adivinar, diferir del contenido, perderse en detalles, se repetir la misma,
      idea que se repetir]
  words:
    -2: [en el aire, de la nada, de la manga, con rodeos, en el mismo saco, sin orden ni concierto,
      a trompicones, cuesta arriba, con calzador, me perdí, me pierdo, me he perdido,
      lector se pierde, me costó, me ha costado, me cuesta]
    -1: [de golpe, de repente, forzadamente, indistintamente, más de la cuenta, más de lo necesario,
      muchas interrogantes, varias interrogantes]

# It is hard to read.
hard_to_read:
  is: writing_term
  adjectives:
    -3: [imposible de <reading_verb>, imposible <reading_verb>]
    -2: [difícil de <reading_verb>, difícil <reading_verb>, complicado de <reading_verb>,
      complejo de <reading_verb>, duro de <reading_verb>, arduo de <reading_verb>,
      traducido automáticamente]
  nouns:
    -2: [difícil lectura, lectura difícil, difícil comprensión, traducción automática,
      traductor automático, traducción literal]
  verbs:
    -2: [costar <reading_verb>, costar mucho, <reading_verb> con dificultad,
      <writing_noun> ser difícil, <writing_noun> ser complicado, costar trabajo]

# Slips of the pen.
misprints:
  is: writing_term
  nouns:
    -1.5: [falta de ortografía, falta ortográfica, falta gramatical]
    -1: [errata, gazapo, typo, anglicismo, muletilla, barbarismo, solecismo, cacofonía, lapsus,
      palabra pegada, palabra repetida, modismo, chilenismo, coloquialismo, spanglish]

# The page looks wrong.
badly_laid_out:
  is: format_term
  adjectives:
    -1: [descuadrado, desalineado, sobrepuesto, superpuesto, descentrado, deformado, distorsionado,
      desconfigurado, desformateado, traslapado, descolocado]
  verbs:
    -1: [salirse del margen, salirse de los márgenes, exceder el, exceder la, exceder las,
      superar el límite, sobrepasar el límite, solaparse]
  words:
    -1: [baja resolución, poca resolución, fuera de los márgenes, fuera de formato, fuera de norma,
      distintos tipos de letra, diferentes tipos de letra, distintos tamaños de letra,
      diferentes tamaños de letra]

# It is wrong, or cannot be trusted.
unsound:
  adjectives:
    -3: [falaz, insostenible, infundado, inverosímil, fraudulento, deshonesto, descabellado,
      disparatado]
    -2: [incorrecto, erróneo, equivocado, errado, falso, inexacto, inconsistente, contradictorio,
      incongruente, inconsecuente, cuestionable, discutible, injustificado, especulativo, inválido,
      ilógico, irreal, inviable, irreproducible, sospechoso, exagerado, pretencioso, tendencioso,
      engañoso, aventurado, antojadizo, viciado, presuntuoso, sensacionalista, inconcebible,
      insensato, irracional, ilusorio, utópico, tramposo, indemostrable, inverificable,
      anticientífico, anti científico, pseudocientífico, pseudo científico, temerario, inconducente,
      sobreajustado, antiético, engañador, irrealista, irrealizable, parcializado, autocomplaciente,
      incosistente]
    -1: [arbitrario, subjetivo, debatible, tajante, optimista, injusto, sobredimensionado,
      arriesgado, desmedido, ficticio, inventado, caprichoso, azaroso, muy categórico, rebatible,
      opinable]
  nouns:
    -3: [falacia, disparate, razonamiento circular, argumento circular, petición de principio,
      falta a la ética, falta de ética]
    -2: [inconsistencia, contradicción, incongruencia, inexactitud, equivocación, incorrección,
      desconocimiento, sinsentido, tontería, mentira, falsedad, ignorancia, negligencia, desidia,
      ligereza, ingenuidad, cabo suelto, afirmación gratuita, castillo de naipes, acto de fe,
      apreciación personal, opinión personal, aseveración gratuita, afirmación muy fuerte,
      aseveración muy fuerte, inconsistensia, incosistencia, arbitrariedad]
    -1: [especulación, exageración, discrepancia, juicio de valor, duda, incógnita, misterio]
  verbs:
    -2: [contradecir, entrar en conflicto, equivocar, malinterpretar, tergiversar, poner en duda,
      hacer dudar, dar por sentado, costar creer, ir demasiado lejos, vender humo,
      ir más allá de lo que, ir más allá de la evidencia, ir más allá de los datos, sobrevender,
      ir mucho más allá de lo que, poder deberse al azar, poner en tela de juicio,
      afirmación ser gratuito, afirmación ser muy fuerte, <results_noun> ser imposible]
    -1: [exagerar, discrepar, desconocer, sobrevalorar, especular, sospechar, tomar con cautela,
      interpretar con cautela, tomar con precaución]
  words:
    -2: [difícil de creer, en entredicho, en desacuerdo, de juguete, con pinzas, de los pelos,
      con alfileres, pies de barro, peras con manzanas, churras con merinas, por arte de magia,
      a ojo, al tuntún, gato por liebre, dudo de, dudo del, por los pelos, letra muerta,
      en saco roto, a dedo, a su antojo, al ojo, al lote]
    -1: [a conveniencia, difiero, disiento]

# Only those that cannot be part of a formula.
frown:
  words:
    -2: [":(", ":-(", ":'(", "👎", "🙁", "☹", "😞", "😔", "😕", "😟", "😢", "😭", "😒", "🙄", "😴", "🤦", "😠",
      "😡", "🤮", "💩", "❌"]
