# The words that the rules of es_reviews.rules look for. Model-written.
# Some forms stand under "words" beside their adjective, because a general lexicon lists them so.

# --- What a paper should have and do ---

# What a paper is accepted for. To deny one of these is the gravest complaint.
merit:
  nouns: [aporte, aportación, contribución, novedad, originalidad, innovación, investigación,
    pregunta de investigación, hipótesis, validación, evidencia, experimento, experimentación,
    sustento, fundamento, rigor, rigurosidad, relevancia, metodología, resultado, objetivo]
  adjectives: [científico, nuevo, novedoso, original, innovador, concreto]
  verbs: [aportar, contribuir, innovar, validar]

# What a paper adds to its field.
contribution:
  nouns: [aporte, aportación, contribución, avance, innovación]

# Qualities that a reviewer rates as high or low.
quality:
  nouns: [calidad, nivel, aporte, aportación, contribución, novedad, originalidad, innovación,
    relevancia, pertinencia, interés, utilidad, impacto, claridad, legibilidad, rigor, rigurosidad,
    profundidad, coherencia, consistencia, solidez, mérito, fluidez, madurez, aplicabilidad,
    creatividad, seriedad, vigencia, cohesión, credibilidad, validez, valor científico,
    tamaño de la muestra, tamaño muestral, alcance, mejora, número de <counted>,
    cantidad de <counted>]
  words: [la calidad de, la calidad del, su valor]

# What a study should have many of.
counted:
  nouns: [participante, sujeto, encuestado, alumno, estudiante, paciente, caso, instancia, ejemplo,
    dato, imagen, experimento, prueba, referencia, artículo]

# "La relevancia es alta".
high_grade:
  adjectives: [alto, elevado, grande, enorme, sustancial, sustantivo, considerable, indudable,
    innegable, evidente, indiscutible, incuestionable]
  words: [gran, sumo, suma, grandes, enormes, evidentes, considerables]

# "La relevancia es baja".
low_grade:
  adjectives: [bajo, mínimo, pequeño, chico, reducido, acotado, moderado, regular, ínfimo]
  words: [menor, menores, poco, poca, mínima, mínimos, mínimas, pequeña, pequeños, pequeñas]

# Neutral alone, but a complaint after "muy" or "demasiado".
size_word:
  adjectives: [breve, corto, largo, extenso, general, simple, sencillo, pequeño, reducido, amplio,
    resumido, teórico, abstracto, acotado, específico, local, parcial, complejo, complicado, chico,
    similar, parecido]
  words: [especifica, pequeña, pequeños, pequeñas]

# Of a part of the paper, these complain even with no "muy": "las conclusiones son generales".
scant:
  is: size_word
  adjectives: [breve, corto, general, reducido, acotado, parcial, mínimo, resumido]

# Denied, these verbs say that something is missing: "no se presenta", "no hay".
reporting_verb:
  verbs: [presentar, mostrar, indicar, mencionar, especificar, detallar, justificar, incluir,
    incorporar, entregar, ofrecer, proporcionar, proveer, brindar, aportar, contribuir, innovar,
    plantear, proponer, discutir, analizar, comparar, contrastar, evaluar, validar, verificar,
    comprobar, probar, demostrar, evidenciar, sustentar, respaldar, fundamentar, argumentar, apoyar,
    avalar, citar, referenciar, reportar, informar, señalar, precisar, aclarar, explicitar,
    establecer, delimitar, identificar, abordar, tratar, considerar, contemplar, desarrollar,
    profundizar, ahondar, reflejar, ilustrar, documentar, declarar, comentar, cuantificar, medir,
    aparecer, existir, encontrar, hallar, observar, apreciar, percibir, advertir, notar, detectar,
    distinguir, visualizar, vislumbrar, entender, comprender, lograr, conseguir, alcanzar, cumplir,
    respetar, seguir, ajustar, adecuar, corresponder, coincidir, concordar, relacionar, conectar,
    encajar, calzar, condecir, responder, resolver, desprender, deducir, derivar, concluir,
    realizar, utilizar, usar, emplear, aplicar, implementar, contener, poseer, contar con, agregar,
    añadir, representar, constituir, permitir, ayudar, facilitar, favorecer, servir, funcionar,
    cubrir, revisar, destacar, diferenciar, motivar, introducir, formular, enunciar, hablar,
    nombrar, numerar, concretar, reunir, calificar, bastar, cuidar, superar, mejorar, sostener,
    reproducir, replicar, interpretar, explorar, contextualizar, recomendar, arrojar, juzgar,
    generalizar, guardar relación, tener que ver, hacer referencia, determinar, valorar, esclarecer,
    dilucidar, ejemplificar, resaltar, enfatizar, asociar, vincular, articular, abarcar, acreditar,
    garantizar, testear, experimentar, efectuar, obtener, inferir, extraer, caracterizar,
    formalizar, dimensionar, dar cuenta, hacerse cargo, hacer mención, tomar en cuenta,
    tener en cuenta, llevar a cabo, dejar ver]
  words: [hay, había, hubo, haya, tiene, tienen, tenga, hace, hacen, hizo, hicieron, da, dan, dio,
    dice, dicen, ve, ven, veo, vi, ver, sabe, saber, sabemos, queda, quedan, quedó, quede, basta,
    listo, lista para, apto, acorde, acordes, explícito, explícita, evidente, posible, necesario,
    necesaria, de acuerdo, cita, ayuda, mejora, detalle, serio, actual, trata de, gran cosa,
    ajustado, sirve para, identifica, identifican, detecta, especifica, especifican, nota, decir]

# How a paper tells things. What is "mal explicado" is a matter of writing.
telling_verb:
  is: [reporting_verb, writing_verb, spelling_out]
  verbs: [describir, explicar, exponer, definir, expresar, narrar, relatar, contar]

# What a writer does. What is "mal presentado" is a matter of writing too.
writing_verb:
  verbs: [presentar, redactar, escribir, leer]

# The same as nouns: "la descripción es pobre".
telling_noun:
  nouns: [descripción, explicación, exposición, presentación, definición]

# What a paper does to be understood. To miss or ask for one of these is about the writing.
spelling_out:
  verbs: [indicar, mencionar, especificar, detallar, aclarar, clarificar, precisar, explicitar,
    señalar, ejemplificar]
  words: [explicita, especifica, especifican]

# The verb "valida", which without its accent is spelt like the praise "válida".
validates:
  is: [reporting_verb, methodology_term, merit]
  words: [se valida, lo valida, la valida]
  exact: [valida, validó]

# After "solo", these say that the paper goes no further.
showing_verb:
  verbs: [presentar, mostrar, describir, mencionar, definir, enumerar, listar, nombrar, esbozar,
    enunciar, relatar, aparecer, enfocar, centrar, basar, consistir, reportar, informar, plantear,
    exponer, resumir, repetir, tratar, cambiar, probar, evaluar, medir, comparar, considerar, citar]
  words: [hay, tiene, trata de]

# What a reader does: "fácil de seguir", "cuesta entender".
reading_verb:
  verbs: [leer, seguir, entender, comprender]

# --- Praise in plain words; see the rule achievement ---

# "Los datos respaldan la conclusión".
supporting_verb:
  verbs: [respaldar, sustentar, avalar, apoyar, corroborar, confirmar, reforzar, validar]

# What can bear a claim out; the nouns of results, method and format belong here too.
evidence:

# What makes a test count: "se probó con datos reales".
hard_test:
  words: [real, reales, empíricamente, experimentalmente, estadísticamente, formalmente, en terreno]

# Praise when it is said of the tests or the bibliography.
ample:
  adjectives: [amplio, extenso, abundante, vasto, nutrido]

# What a proposal stands on: "tiene sustento", "una fuerte base teórica".
grounds:
  nouns: [sustento, fundamento, respaldo, asidero, base teórica, sustento teórico]

# What cannot be too ample.
should_be_ample:
  nouns: [experimentación, validación, evaluación, experimento, bibliografía, revisión,
    revisión bibliográfica, revisión de la literatura, referencia]

# What is there to help the reader; figures and tables belong here too.
illustration:
  nouns: [ejemplo, anexo, apéndice]

# "Cumple sus objetivos".
achieving_verb:
  verbs: [cumplir, lograr, alcanzar, conseguir, respetar, satisfacer, ajustarse, ceñirse, adecuarse,
    apegarse, atenerse]

# What a paper sets out to do, or is held to.
goal:
  nouns: [objetivo, propósito, cometido, expectativa, criterio, requisito, norma, formato,
    plantilla, exigencia, meta]
  words: [lo que promete, lo que se propone, lo prometido, lo esperado, plenamente, lo solicitado,
    lo exigido, lo pedido, a cabalidad, requisitos para, condiciones para]

# "Los ejemplos ayudan", "las figuras facilitan la comprensión".
helping_verb:
  verbs: [ayudar, facilitar, enriquecer, clarificar]
  words: [ayuda]

# What is helped: "ayuda a entender", "facilita la lectura".
understanding:
  words: [entender, entenderlo, entenderla, comprender, seguir, comprensión, lectura, seguimiento,
    entendimiento]

# "Encaja en el congreso", "es afín a la revista".
fitting:
  verbs: [encajar, calzar, enmarcar, ajustarse, adecuarse, ceñirse, estar dentro, estar en la línea,
    estar en línea, estar alineado]
  words: [acorde, acordes, acorde con, afín, afines, apto, apta]

# What a venue covers, or asks for.
venue_scope:
  nouns: [ámbito, alcance, tópico, temática, tema, foco]

# What reviewers thank the authors for.
effort:
  nouns: [esfuerzo, trabajo, labor, dedicación, empeño, respuesta, aclaración, revisión, avance]

# "Agradezco", "se reconoce".
thanking_verb:
  words: [agradezco, agradecemos, gracias por, reconozco, se reconoce, se aprecia, se nota,
    muchas gracias por, gracias a]

# What authors do to the faults of an earlier version.
mending_verb:
  verbs: [subsanar, corregir, solucionar, solventar, resolver, arreglar, enmendar, atender, aclarar,
    despejar, disipar, desaparecer, superar, eliminar]
  words: [corrige]

# What a reviewer wrote about an earlier version.
review_point:
  nouns: [observación, comentario, sugerencia, recomendación, duda, reparo, objeción, inquietud,
    corrección, detalle]
  words: [observaciones, objeciones, comentarios, detalles, reparos, crítica, críticas,
    preocupación, preocupaciones]

# What is done to put a proposal to the test: "se probó en un caso real".
testing_verb:
  verbs: [validar, probar, evaluar, contrastar, comprobar, demostrar, verificar]

# --- Blame in plain words ---

# What others have done to a subject: "ya resuelto", "muy estudiado".
treated:
  verbs: [estudiar, tratar, explorar, abordar, investigar, resolver, proponer, publicar, discutir,
    explotar, difundir, reportar]
  adjectives: [conocido, sabido]

# What others do with a method, or have done: "ampliamente usado", "ya se ha hecho".
done_before:
  verbs: [usar, utilizar, aplicar, hacer, realizar, presentar, emplear]

# Said of a method, these mean that it is nothing new.
customary:
  adjectives: [tradicional, estándar, habitual, usual, típico, común, conocido, sabido]
  words: [de siempre]

# "Muy estudiado", "resuelto muchas veces".
widely:
  words: [muy, bastante, harto, ampliamente, extensamente, largamente, reiteradamente, muchas veces,
    varias veces]

# What others have written or built; papers and methods belong here too.
other_work:
  nouns: [herramienta, tecnología, concepto, arquitectura, solución, alternativa, sistema,
    literatura, software, producto]

# What a paper should be more than: "es solo un resumen".
lesser_genre:
  nouns: [resumen, listado, lista, colección, recopilación, compendio, inventario, enumeración,
    sucesión, relato, apunte, manual, recuento, informe, consultoría, catálogo, transcripción,
    compilación, glosario, reporte]

# What a paper may well be, but not merely: "es solo una aplicación".
plain_work:
  is: other_work
  nouns: [aplicación, implementación, desarrollo, revisión, propuesta, idea, presentación,
    experiencia, extensión, adaptación, diseño, prototipo, descripción, traducción, ejercicio,
    tarea, opinión]

# "Es más bien un resumen".
mostly:
  words: [más, más bien, básicamente, en el fondo, en esencia]

# What a paper should be.
research:
  nouns: [investigación, ciencia]
  adjectives: [científico, académico]

# "Fuera del ámbito del congreso".
outside:
  verbs: [escapar, alejar, apartar]
  adjectives: [ajeno, alejado]
  words: [fuera]

# "Otro congreso", "más adecuado para un workshop".
elsewhere:
  words: [otro, otra, otro tipo de, más adecuado para, más apropiado para, más propio de]

# "Sugiero enviarlo a un taller".
sending_verb:
  verbs: [enviar, mandar, remitir, someter, postular, reconvertir, derivar]

# --- Additions to the classes of es_grammar.rules ---

# What is said to be missing.
lack_word:
  words:
    -1.5: [hace falta, hacen falta, hizo falta, haría falta, harían falta, se extraña, se extrañan,
      falta, faltan, faltó, faltaron, faltaría, faltarían, se hecha de menos, se hechan de menos,
      hecho de menos, extraño un, extraño una, extrañé]
  adjectives:
    -1.5: [huérfano de]
  verbs: [omitir, ignorar, olvidar, pasar por alto]

# These deny only the word that follows.
near_negator:
  words: [poquísimo, poquísima, poquísimos, poquísimas, pretendidamente]
  adjectives:
    -2: [escaso, escazo]
    -1: [limitado]

# More ways to say "no".
negator:
  words: [lejos de, dista bastante de, distan bastante de, dista mucho del, en ninguna parte,
    en ningún lado, en ningún lugar, rara vez, raras veces, raramente, ni un solo, ni una sola,
    ni el más mínimo, ni la más mínima, poco y nada, poco o nada, en parte alguna, en ningún punto,
    sin ser]

# What a reviewer may have nothing to: "nada que objetar".
objecting_verb:
  words: [objetar, corregir, criticar, reprochar, reprocharle, observar, cambiar, mejorar, agregar,
    añadir, envidiar]

# What a reviewer may have none of: "sin observaciones".
objection:
  words: [observaciones, observación, comentarios, críticas, crítica, reparos, reparo, objeciones,
    objeción, quejas, queja, reservas, reserva, peros, pero]

# What a finished paper needs none of: "no requiere cambios".
change:
  words: [cambios, correcciones, modificaciones, ajustes, retoques, mejoras]

# Set phrases that hold their own denial, so that "no tengo nada que objetar" is not denied twice.
no_complaint:
  is: denial_phrase
  verbs:
    2: [no requerir <change>, no requerir mayores <change>, no necesitar <change>,
      no necesitar mayores <change>, no decepcionar, no defraudar, no tener desperdicio,
      no tener rival, no tener igual, no dejar lugar a dudas, no dejar nada al azar,
      no dudar en recomendar, no tener precio]
    1: [no desmerecer, no restar <quality>, no opacar, no empañar]
  words:
    2: [nada que <objecting_verb>, nada más que <objecting_verb>, no tengo <objection>,
      no tengo mayores <objection>, no tengo más <objection>, no tengo ninguna <objection>,
      no tengo ningún <objection>, sin observaciones, sin mayores <objection>, no hay observaciones,
      ninguna crítica, ninguna queja, ni un pero, ningún pero, no tengo nada en contra,
      no tengo más que elogios, no le falta nada, no sobra nada, no cambiaría nada,
      no le cambiaría nada, no podría estar mejor, no puede ser mejor, no se puede pedir más,
      no puedo más que recomendarlo, no puedo sino recomendarlo, no es poca cosa, no hay nada mejor,
      sin fisuras, sin igual, sin parangón, sin desperdicio, sin precedentes, sin tacha,
      sin comentarios adicionales, no hay mucho que <objecting_verb>,
      no tengo mucho que <objecting_verb>, poco que <objecting_verb>]
    1: [sin reservas, sin <change>, nada mal, no está mal, no está nada mal, no es menor, no cuesta,
      sin esfuerzo, sin complicaciones, no es difícil, no resulta difícil, no es complicado,
      no es complicada, no afecta la comprensión, no afectan la comprensión,
      nada que no se pueda arreglar, nada que no se pueda corregir, no es habitual ver,
      no es común ver, no es frecuente ver, no abundan]

# Complaints that hold their own denial.
flat_complaint:
  is: denial_phrase
  verbs:
    -3: [no aportar nada, no servir de nada, no servir para nada, no valer nada,
      no tener pies ni cabeza]
    -2: [no pasar de, no ir más allá, no ser más que, no hacer más que, no venir al caso,
      no venir a cuento, no se sostener, no llevar a ninguna parte, no llegar a ninguna parte,
      no ir a ninguna parte, no conducir a nada, no llevar a nada, no dar para más, no decir nada,
      no decir mucho, no cuadrar, no tener arreglo, no tener futuro, no ser gran cosa, no ser serio,
      no dar el ancho, no dar la talla, no dar para, no ser su fuerte, no ser el fuerte,
      no alcanzar el nivel, no alcanzar el estándar, no reunir las condiciones,
      no reunir los requisitos, no calificar como, no calificar para, no ser cierto, no ser verdad,
      no alcanzar a ser, no llegar a ser, no ir muy lejos, no llegar muy lejos]
    -1: [no compensar]
  words:
    -3: [nada nuevo, nada de nada]
    -2: [sin sentido, sin pies ni cabeza, ni pies ni cabeza, sin pena ni gloria, ni rastro,
      ni por asomo, ni de lejos, ni de cerca, nada del otro mundo, nada especial, nada de especial,
      nada destacable, nada reseñable, nada que destacar, no es de recibo, no estoy de acuerdo,
      no comparto, no hay por dónde, no hay forma de, no hay manera de, no hay quien,
      no es lo que esperaba, sin ton ni son, sin venir a cuento, sin sustancia, sin valor, ni pizca,
      ni un ápice, nada más lejos de la realidad, callejón sin salida, ni fu ni fa,
      no es para tanto, no me explico, no me cuadra, no se tiene en pie, nada fácil,
      no poder ser más positivo, no poder ser más positiva]
    -1: [no estoy seguro, no estoy segura, no sé hasta qué punto, no sé qué, no sé cuál, no sé cómo,
      no sé si, no me cierra, no tanto, sin pulir, sin terminar, sin acabar, sin respuesta]

# After "no", these make a term: "aprendizaje no supervisado".
term_after_no:
  adjectives: [supervisado, lineal, funcional, paramétrico, estructurado, relacional, dirigido,
    determinista, invasivo, dominado, convexo, tripulado, etiquetado, negativo, nulo, vacío,
    estacionario, euclidiano, probabilístico, experimental, destructivo, volátil, renovable, verbal,
    gubernamental, cooperativo, newtoniano, nativo, fumador, experto, autorizado, deseado, sql]

# After "sin", these make a term: "redes sin hilos".
term_after_sin:
  words: [etiquetar, supervisión, pérdida, pérdidas, reemplazo, reposición, signo, estado, hilos,
    cables, contacto, servidor, conexión, restricciones, ruido, memoria, colisiones, síntomas,
    fines de lucro, ánimo de lucro]

# What reviewers say that they are not.
expert:
  words: [experto, experta, un experto, una experta, especialista, del área]

# What reviewers say that they did not do.
checking_verb:
  words: [revisé, verifiqué, comprobé, leí, conozco, conocía, sabía, he revisado, he verificado,
    he comprobado, pude revisar, pude verificar, he podido revisar, he podido verificar]

# These hold a "no" or a "sin" and deny nothing about the paper.
false_negator:
  verbs:
    0: [no dudar en, no vacilar en, no titubear en, no ser solo, no ser solamente,
      no ser únicamente, no caber duda, no quedar duda, no me caber duda, no me quedar duda,
      no existir duda, no tener duda de que, no haber duda de, no dejar duda de que]
  words:
    0: [no <term_after_no>, sin <term_after_sin>, no soy <expert>, sin ser <expert>,
      no <checking_verb>, no es mi <field>, no es mi especialidad, libre de contexto,
      libres de contexto, libre de escala, libres de escala, libre de modelo, sin perjuicio de,
      no por ello, no por eso, no por ello menos, no por eso menos, no niego, no negaré,
      no se puede negar, no puedo negar, no cabe negar, nadie niega, nadie duda, nadie discute,
      no hay que olvidar, no olvidemos, no me sorprende, no me extraña, no sorprende que,
      no es de extrañar, no tengo la menor duda, no cabe la menor duda, no me cabe la menor duda,
      no tengo ninguna duda de que, no hay ninguna duda, no cabe ninguna duda, no dudo que,
      no dudo de que, no exagero, no hace falta decir, sin ánimo de, sin restar mérito,
      sin quitar mérito, quien no, quienes no, no pocos, no pocas, no menos, no es casual,
      no es casualidad, no por nada, de no ser así, a lo menos]

# Praise elsewhere, these only stress a fault: "claramente insuficiente".
big_fault_word:
  adjectives: [notable, significativo, profundo, claro, fundamental, esencial, crucial, sustancial,
    destacable, relevante, apreciable, impresionante, extraordinario, notorio, flagrante,
    manifiesto, insalvable, completo]
  words: [claramente, perfectamente, abundantes, reiterados, reiteradas, frecuentes, crítico,
    críticos, críticas, fatales, recurrentes, capitales, de bulto, de peso, de calado]

# These make a fault small.
small_fault_word:
  adjectives: [corregible, aislado, esporádico, nimio, cosmético, fácil de corregir]
  words: [unos pocos, unas pocas, un par de, de detalle, de poca monta, de poca importancia,
    de menor importancia, sin mayor importancia, fácilmente subsanables]

# More ways to say "aunque".
concessive:
  words: [si bien es cierto, si bien es verdad, sin perjuicio de, sin desconocer, más allá de que,
    siendo cierto que, por muy, por más, con ser, aun con, aun reconociendo, aun admitiendo,
    aun teniendo, aun estando, aun a pesar de, a pesar que, más allá de su, más allá de sus,
    independientemente de, con independencia de, no obstante su, no obstante sus, a despecho de,
    dejando de lado, dejando a un lado, aparte de algunos, aparte de algunas, fuera de algunos,
    fuera de algunas, quitando, con todos sus, con todas sus, aun si, incluso si, incluso con,
    creo que si bien, sin ser]

# What has just been said: "a pesar de ello".
the_foregoing:
  words: [ello, esto, eso, todo, lo anterior, lo dicho]

# More ways to say "pero".
adversative:
  words: [empero, ahora bien, dicho <the_foregoing>, a pesar de <the_foregoing>,
    pese a <the_foregoing>, de todos modos, de todas formas, de todas maneras, solo que,
    lástima que, pena que, lo malo es que, así y todo, aun con todo, con todo y eso,
    en contrapartida, como contrapartida]

# What comes after these is only supposed or hoped for.
wish_word:
  words: [tendría, tendrían, haría, harían, daría, darían, dejaría, quedarían, permitiría,
    permitirían, facilitaría, facilitarían, aportaría, aportarían, aumentaría, reforzaría,
    fortalecería, escribiría, pondría, usaría, añadiría, agregaría, incluiría, buscaría, lograría,
    bastaría, entendería, leería, vería, comprendería, serviría, valdría, tendríamos, podrá, podrán,
    llegue a ser, puede llegar a ser, pueden llegar a ser, cuando esté, cuando estén, cuando sea,
    cuando sean, de estar, de haber, de ser así, de ser cierto, de confirmarse, siempre que,
    siempre y cuando, confío en que, confiamos en que, lo ideal es, lo deseable, habrá que ver,
    está por ver, está por verse, queda por ver, cabe preguntarse]

# What comes after these is the authors' own claim.
claim_word:
  is: hearsay_word
  words: [afirma que, afirman que, asegura que, aseguran que, sostiene que, sostienen que,
    alegan que, concluyen que, argumentan que, indican que, se dice que, se indica que, dice ser,
    dicen ser, según los autores, según el autor, según la autora, en palabras de los autores,
    lo presentan como, señalan que, señala que, plantean que, mencionan que, se menciona que,
    se señala que, se afirma que, se plantea que, encuentran que, se concluye que, concluye que,
    dice presentar, dicen presentar, dice proponer, dicen proponer, dice haber, dicen haber,
    dice tener, dicen tener]

# "No creo que...", "no me parece que...".
belief:
  words: [creo, creemos, pienso, considero, estimo, parece, diría, estoy convencido de,
    estoy convencida de]

# More ways to say "es".
copula:
  words: [ha resultado, han resultado, ha parecido, han parecido]

# More ways to say "algo".
mitigator:
  words: [más o menos, razonablemente, aceptablemente, un pelo, por partes, en algunos puntos,
    en algunas partes, en principio, aparentemente, potencialmente, tirando a]

# More ways to say "muy".
intensifier:
  words: [harto, manifiestamente, seriamente, fuertemente, marcadamente, notoriamente,
    decididamente, vivamente, desesperadamente, abiertamente, eminentemente, sobradamente,
    a todas luces, por completo, en extremo, por demás, sin la menor duda, sin duda ninguna,
    sin exagerar, sin temor a equivocarme, qué duda cabe, no puede ser más, no pueden ser más,
    no podría ser más, no podrían ser más, no puede estar más, no podría estar más, derechamente]

# The same, after the opinion.
late_intensifier:
  words: [en extremo, sobremanera, en gran manera, de principio a fin, a cabalidad]

# --- Requests ---

# These ask for a change: "se sugiere", "debería".
request_word:
  verbs: [sugerir, aconsejar, convenir, necesitar, requerir, ser necesario, hacerse necesario,
    ser preciso]
  nouns: [sugerencia, oportunidad de mejora, posibilidad de mejora, aspecto a mejorar,
    punto a mejorar, margen de mejora, espacio de mejora]
  words: [recomiendo, recomendamos, se recomienda, se recomiendan, se les recomienda, recomendaría,
    recomendable, aconsejable, deseable, conveniente, preferible, debe, deben, debes, debería,
    deberían, deberías, debiera, debieran, debiese, debiesen, deberá, deberán, debiendo, hay que,
    habría que, tiene que, tienen que, tendría que, tendrían que, ha de, han de, sería importante,
    amerita, ameritaría, por favor, favor de, pido, pediría, se pide, solicito, se solicita,
    propongo, invito, se invita, insto, urge, ruego, se ruega, exhorto a, animo a, aliento a,
    espero que, se espera, se esperaría, esperaría, ojalá, quisiera, preferiría, me pregunto,
    valdría la pena, sería mejor, es mejor, hubiera sido mejor, habría sido mejor, me gustaría,
    me hubiera gustado, me hubiese gustado, me habría gustado, se agradecería, se agradecerían,
    agradecería, se apreciaría, se apreciarían, apreciaría, interesaría, ganaría, se beneficiaría,
    mejoraría, ayudaría, enriquecería, merecería, cabría, no estaría de más, no estaría mal,
    no vendría mal, vendría bien, vendrían bien, harían bien en, haría bien en, lo ideal sería,
    sería de ayuda, sería de agradecer, sería de desear, es de desear, es menester, cuidado con,
    tener cuidado, ojo con, exige más, exige mayor, precisa de, precisan de, procure, procuren,
    trate de, traten de, intente, intenten, sean más, asegúrese de, asegúrense de, queda pendiente,
    quedan pendientes, admite mejoras, susceptible de mejora, convendría, podría ser mejor,
    puede ser mejor, podría estar mejor, aspectos que mejorar, aspectos por mejorar,
    cosas que mejorar, habría apreciado, hubiera apreciado, hubiese apreciado,
    vale la pena <revision_verb>]

# These ask for nothing after "debo" or "es importante".
pointing_out:
  words: [destacar, resaltar, recalcar, reconocer, felicitar, notar, decir que, mencionar que,
    señalar que]

# A paper "necesita" a change, but a method may just need two steps.
needing_verb:
  verbs: [necesitar, requerir]

# These ask for what can no longer be done.
too_late:
  is: request_word
  words: [debió, debieron, se esperaba, esperaba, debería haber sido, debería haberse,
    deberían haberse, hubiese esperado, hubiera esperado, habría esperado]

# "Requiere mucho trabajo", "debe mejorar sustancialmente".
a_great_deal:
  words: [mucho, muchísimo, bastante, harto, sustancialmente, considerablemente, notablemente,
    significativamente, profundamente, sustantivamente, radicalmente]

# These ask for something in "es importante añadir" or "es esencial que".
urgent_word:
  adjectives: [importante, fundamental, esencial, imprescindible, indispensable, crucial, urgente,
    vital, obligatorio, primordial]
  words: [importantes, fundamentales]

# As a bare infinitive, or after "poder", these ask for a change: "Corregir la tabla 2".
revision_verb:
  verbs: [mejorar, corregir, revisar, reorganizar, reordenar, pulir, ampliar, extender, expandir,
    profundizar, ahondar, completar, complementar, actualizar, aclarar, clarificar, explicar,
    detallar, especificar, precisar, justificar, fundamentar, agregar, añadir, incluir, incorporar,
    eliminar, quitar, suprimir, acortar, resumir, sintetizar, reforzar, fortalecer, enriquecer,
    cuidar, arreglar, subsanar, ajustar, uniformar, unificar, homogeneizar, estandarizar,
    reemplazar, sustituir, cambiar, modificar, traducir, redactar, escribir, citar, referenciar,
    numerar, enumerar, discutir, indicar, mencionar, explicitar, moderar, matizar, perfeccionar,
    simplificar, reducir, aumentar, agrandar, evitar, mover, trasladar, separar, dividir, fusionar,
    condensar, abreviar, recortar, renombrar, renumerar, reubicar, rectificar, enmendar, depurar,
    afinar, concretar, acotar, delimitar, formalizar, desglosar, borrar, retirar, insertar,
    adjuntar, colocar, poner, centrar, alinear, acentuar, chequear, comprobar, verificar, repasar,
    releer, enfatizar, suavizar, rebajar, adaptar, procurar, tener en cuenta, prestar atención,
    definir, describir, ejemplificar, formatear, ordenar, estructurar, potenciar, robustecer]

# To ask for one of these is to say that the work must be done again.
overhaul_verb:
  is: revision_verb
  verbs: [reescribir, rehacer, reformular, replantear, reestructurar, reenfocar, repensar,
    reelaborar, redefinir, reconsiderar, rediseñar, madurar, escribir de nuevo, volver a escribir,
    empezar de nuevo, empezar de cero, reorientar, reconstruir, volver a someter]

# --- Verdicts ---

# What is done with a good paper.
acceptance:
  verbs: [aceptar, publicar, aprobar, presentar en el <venue>, presentar en la <venue>,
    incluir en el <venue>, incluir en la <venue>, incluir en el programa, incluir en las actas,
    aparecer en las actas, estar en el <venue>, estar en la <venue>]
  nouns: [aceptación, publicación, aprobación, presentación en el <venue>,
    presentación en la <venue>, inclusión en el <venue>, inclusión en la <venue>,
    inclusión en el programa, inclusión en las actas, su inclusión]

# To recommend the paper itself: "lo recomiendo", "recomiendo este trabajo".
endorsement:
  words: [recomiendo, recomendamos, recomendaría, recomendaríamos, recomendaré, aceptaría,
    publicaría, recomendar, recomendarlo]

# Before "aceptarlo", these are a verdict against.
opposition:
  verbs:
    0: [oponer]
    -1: [desaconsejar]
  adjectives: [prematuro, insuficiente]
  words: [en contra de, contrario a, contraria a, me opongo a]

# What is done with a bad one.
rejection:
  verbs: [rechazar, desestimar, reprobar, declinar, reenviar, volver a enviar]
  nouns: [rechazo, reenvío]
  words: [retirar el manuscrito, retirar el artículo, retirar el trabajo, descartarlo,
    devolver a los autores]

# The reviewer's last word: "mi valoración es positiva".
judgement:
  nouns: [valoración, opinión, impresión, veredicto, dictamen, voto, decisión, recomendación]
  words: [mi evaluación]

# What leads up to a verdict: "recomiendo aceptarlo", "merece publicarse".
verdict_word:
  verbs: [recomendar, sugerir, aconsejar, proponer, merecer, ameritar, deber, votar, inclinar,
    apoyar, optar, avalar, respaldar, abogar, decidir, solicitar, defender]
  nouns: [recomendación, decisión, veredicto, dictamen, sugerencia, voto]
  adjectives: [apto, listo, partidario, merecedor, recomendable, digno]
  words: [recomiendo, recomendamos, se recomienda, recomendaría, propongo, debe, deben, debería,
    debiera, deba, puede, pueda, puedo, podría, a favor de, en condiciones de, obligado a,
    obligada a, tengo que, hay que, razones para, motivos para, motivo para, razón para,
    condiciones para, requisitos para, nivel para, calidad para, méritos para, procede, apoyo,
    no dudo en, no dudaría en]

# What may follow a verdict: "aceptar con cambios", "publicar en las actas".
after_verdict:
  words: [con, sin, tal, tal cual, en, para, como, si, y, a, por, tras, luego, después, siempre,
    siempre que, siempre y cuando, previa, previo, una vez, sujeto, condicionado, condicionada,
    inmediata, definitiva, sin duda, sin dudas, directamente, debido, así, tal y como, es, porque,
    pues, ya que, dado que, puesto que, pero, aunque, bajo]

# Verdicts that need no verb.
stated_verdict:
  adjectives:
    4: [fuertemente aceptado]
    3: [publicable, digno de ser presentado, apto para su presentación, apto para ser presentado]
    -4: [impublicable]
  nouns:
    3: [<judgement> favorable, informe favorable]
    -4: [<judgement> desfavorable, informe desfavorable]
  verbs:
    3: [<judgement> ser positivo, <judgement> ser favorable, merecer ser presentado,
      merecer presentarse, merecer un lugar, merecer ser leído, merecer leerse,
      merecer ser difundido, merecer difundirse, ameritar ser presentado, ameritar su presentación,
      candidato a ser publicado, recomendar que ser presentado, justificar su publicación,
      justificar su aceptación]
    -4: [<judgement> ser negativo, <judgement> ser desfavorable]
  words:
    4: [strong accept, mejor artículo, mejor paper, best paper, candidato a premio]
    3: [accept, lo acepto, la acepto, lo apruebo, voto a favor, visto bueno, luz verde,
      tal cual está, lo dejaría tal cual, recomiendo su lectura, recomiendo leerlo,
      recomiendo su presentación]
    2: [weak accept]
    1: [<change> menores, pequeños <change>, pequeñas <change>, ligeros <change>, revisión menor,
      revisiones menores, observaciones menores, pequeños detalles, correcciones menores,
      único <review_point>, única <review_point>, <review_point> son menores, <change> son menores,
      <review_point> son de forma, <review_point> son solo de forma, <review_point> son mínimas,
      <review_point> son mínimos, <change> son mínimos, errores son menores, errores son pocos]
    -2: [weak reject, <change> mayores, mayores <change>, <change> sustanciales, <change> profundos,
      <change> de fondo, revisión mayor, revisiones mayores, revisión profunda, profunda revisión,
      reescritura completa, reescritura profunda]
    -4: [reject, strong reject, lo rechazo, lo rechazaría, voto en contra]

# --- The shape of a review ---

# These part one remark from the next: "buena redacción, a diferencia del formato".
remark_link:
  words: [mientras que, en tanto que, a diferencia de, a diferencia del, al contrario que,
    contrasta con, contrastan con, por otro lado, por otra parte, en cuanto a, en cuanto al]

# These open a sentence that sums up.
overall_word:
  words: [en resumen, en conclusión, en definitiva, en suma, en general, en términos generales,
    en líneas generales, en conjunto, globalmente, por todo ello, por todo lo anterior,
    por lo anterior, por lo expuesto, por estas razones, por estos motivos, resumiendo,
    para concluir, por lo demás, en lo global, en síntesis, a modo de resumen, por todo esto,
    dado lo anterior]

# The heading of the points in favour.
strengths_heading:
  nouns: [fortaleza, punto fuerte, punto a favor, acierto, virtud, aspecto positivo, punto positivo]
  words: [pros, lo bueno, lo positivo, strengths, lo mejor]

# The heading of the points against.
weaknesses_heading:
  nouns: [debilidad, punto débil, punto en contra, falencia, deficiencia, aspecto negativo,
    problema de fondo]
  words: [contras, lo malo, lo negativo, puntos negativos, weaknesses, cons, lo peor]

# The heading of the small corrections, or its last words: "Comentarios menores:".
details_heading:
  nouns: [errata, typo, formato]
  words: [menor, menores, de forma, forma, formales, puntuales, detalles, otros comentarios,
    otras observaciones, observaciones menores, correcciones menores]

# Any other heading.
other_heading:
  nouns: [resumen, evaluación, comentario, observación, pregunta, sugerencia, recomendación,
    conclusión, veredicto, decisión, dictamen, fondo, contenido]
  words: [de fondo, comentarios, summary, evaluación general, comentarios generales, comments,
    questions, conclusion, strengths and weaknesses, fortalezas y debilidades]

# --- The paper's own subject ---

# These are complaints only in some company: "tiene problemas", but "el problema de la mochila".
two_faced:
  words:
    -1.5: [problema, problemas, error, falla, fallas, fallo, fallos]
    -1: [limitación, limitaciones, limitante, limitantes, dificultad, dificultades, inconveniente,
      inconvenientes, desventaja, desventajas, sesgo, sesgos, vacío, vacíos]

# These show that a "problema" is the paper's own: "problemas metodológicos".
seriousness:
  adjectives: [grave, severo, conceptual, técnico, metodológico, estadístico, enorme, garrafal,
    evidente, recurrente, numeroso, frecuente, flagrante, imperdonable, mayúsculo, gramatical,
    ortográfico, léxico, estructural, formal]
  words: [serio, serios, serias, importantes, de forma, de fondo, de base, crítico, críticos,
    críticas, de bulto, de peso, numerosos, numerosas, enormes, evidentes, frecuentes,
    fundamentales, recurrentes]

# In the plural, "error" is nearly always a complaint.
mistakes:
  words:
    -1.5: [errores, erores, erorres, herrores]

# What a reviewer says before a complaint: "tiene fallas", "se observan problemas".
finding_verb:
  verbs: [presentar, contener, poseer, existir, encontrar, detectar, observar, apreciar, advertir,
    notar, hallar, percibir, identificar, evidenciar, arrastrar, adolecer, sufrir, cometer,
    incurrir, persistir, abundar, surgir]
  words: [detecta, identifica, identifican, tiene, tienen, tenga, teniendo, tuve, hay, hubo, haber,
    veo, vi, ve, ven]

# What a paper does to its subject: "detección de defectos".
study_noun:
  words: [detección, detector, detectores, diagnóstico, predicción, prevención, clasificación,
    identificación, localización, reducción, minimización, estimación, propagación, resolución,
    tratamiento, simulación, recuperación, gestión, manejo, tasa, tasas, margen, matriz, función,
    índice, probabilidad, densidad, prevalencia, incidencia, causas, síntomas, registro, control,
    corrección automática]

# What follows one of these is what the paper studies, however bad it sounds.
study_word:
  words: [<study_noun> de, <study_noun> del, tolerancia a, tolerante a, tolerantes a, resistente a,
    pacientes con, personas con, niños con, estudiantes con, alumnos con, trata sobre, trata de la,
    trata del, versa sobre, recuperación ante, protección contra, lucha contra, defensa contra]
  verbs: [diagnosticar, predecir, prevenir, mitigar, minimizar, combatir, medir, calcular,
    cuantificar, estimar, estudiar, modelar, simular, clasificar, monitorear, tolerar, analizar,
    resolver, inyectar, monitorizar, reparar, pronosticar, inspeccionar, caracterizar, investigar,
    contabilizar]

# What the paper's tool does to the faults that it studies.
tool_verb:
  words: [detecta, identifica, identifican, encuentra, corrige, localiza, localizan, repara, reduce]

# What follows one of these is an aim.
purpose_word:
  words: [con el fin de, a fin de, con el objetivo de, con el objeto de, con el propósito de,
    con la finalidad de, con el afán de, con miras a, para que, de modo que, de manera que,
    de forma que, que permita, que permitan, tiene como objetivo, tiene por objetivo,
    cuyo objetivo es, busca, buscan, buscando]

# Counted problems are the reviewer's: "varios problemas".
several:
  words: [varios, varias, muchos, muchas, sus, numerosos, numerosas, bastantes, demasiados,
    demasiadas, tantos, tantas, mucha, abundante]

# --- Small words ---

# "Queda claro que llueve" states a fact.
plain_fact:
  words: [claro que, queda claro que, está claro que]

# Like "es", these lead up to a judgement: "se ve forzado".
seeming_verb:
  verbs: [encontrar, aparecer]
  words: [ve, ven, veo, suena, suenan]

# The helping words of a verb: "se ha", "ha sido", "fue".
auxiliary:
  words: [se, ha, han, había, habían, sido, es, son, está, están, fue, fueron, queda, quedan, quedó,
    quedaron]

# A small count.
how_many:
  words: [dos, tres, cuatro, cinco, seis, diez, un par de]

# "Un solo caso".
just_one:
  words: [un solo, una sola, un único, una única]

# "Un" in all its forms.
indefinite:
  words: [un, una, unos, unas]

# "El", "su", "este": what stands before a noun that is already known.
article:
  words: [el, la, los, las, su, sus, del, al, este, esta, estos, estas, ese, esa, dicho, dicha]
