# Films: what the general lexicon lacks or reads otherwise, and the words for each aspect.

# What critics admire.
film_praise:
  adjectives:
    3: [arrollador, demoledor, magnético, redondo]
    2: [afilado, atemporal, brutal, contundente, corrosivo, delicado, desasosegante, descarnado,
      desgarrador, devastador, elegíaco, hipnotizante, hondo, honesto, imperecedero, implacable,
      inclasificable, inmenso, inquietante, intenso, intimista, matizado, milimetrado, mordaz,
      personalísimo, perturbador, poderoso, profundo, rotundo, sincero, sobrio, tierno, transgresor,
      turbador, valiente, vigente, visceral]
    1: [ácido, agridulce, amargo, aterrador, atípico, complejo, crepuscular, crudo, delirante,
      desolador, doloroso, enigmático, épico, escalofriante, esencial, gamberro, humanista,
      insobornable, inusual, irónico, irreverente, malsano, melancólico, minimalista, mítico,
      naturalista, nostálgico, onírico, opresivo, pausado, subversivo, surrealista, terrorífico,
      universal]
  nouns:
    3: [gran cine, gran película, lección de cine, obra cumbre, obra de arte, obra mayor]
    2: [buen cine, carga emocional, clasicazo, duelo interpretativo, experiencia única,
      fuerza dramática, hito, hondura, magnetismo, obra capital, peliculaza, pieza maestra, poderío,
      poso, pulso narrativo, rara avis, recital, sensibilidad, soplo de aire, sutileza,
      tour de force]
    1: [complejidad, contención, crudeza, genio, humanidad, ironía, maestro, matiz, melancolía,
      poesía, pulso, química, realismo, reflexión, revelación, tensión, verismo]
  verbs:
    2: [bordar, calar hondo, comerse la pantalla, dar una lección, dejar clavado, dejar poso,
      encoger el corazón, impactar, llenar la pantalla, pasar a la historia, perdurar,
      quedar grabado, quedarse grabado, sobrecoger, subyugar]
  words:
    3: [cine con mayúsculas, cine del bueno, cine en estado puro, de obligado visionado, puro cine,
      visión obligada]
    2: [a flor de piel, amante del cine, amantes del cine, cada visionado, con mano firme,
      con pulso firme, de culto, de la historia del cine, de las grandes, de los grandes,
      de todos los tiempos, en estado puro, en la memoria, en la retina, fuerza visual,
      mano maestra, nuevo visionado, para el recuerdo, pegado a la butaca, pegados a la butaca,
      puñetazo en el estómago, segundo visionado]

# What they hold against a film.
film_fault:
  adjectives:
    -2: [acomodaticio, adocenado, alimenticio, aparatoso, archiconocido, archisabido, atolondrado,
      bobalicón, buenista, caricaturesco, desaprovechado, desmadrado, desnortado, desubicado,
      discursivo, embarullado, folletinesco, gazmoño, gratuito, histriónico, inofensivo,
      lacrimógeno, machacado, melodramático, moralizante, pasado de rosca, plomífero, reciclado,
      resobado, teledirigido, telefilmesco, televisivo, unidimensional, videoclipero]
    -1: [académico, escatológico, infantil, manipulador, mero, pirotécnico]
  nouns:
    -3: [agujero de guión, subproducto, telefilm, telefilme]
    -2: [agujero argumental, amasijo, americanada, brocha gorda, cajón de sastre, caricatura,
      cartón piedra, chascarrillo, chiste fácil, culebrón, déjà vu, deus ex machina, españolada,
      florero, gallina de los huevos de oro, golpe de efecto, gracieta, guionucho, humor grueso,
      lágrima fácil, mejunje, monigote, mueca, mujer florero, ocasión perdida, oportunidad perdida,
      pelele, peliculilla, peliculita, pirotecnia, popurrí, sal gorda, serie z, sinsustancia,
      sobreactuación, sobremesa, sucesión de, susto fácil, tijeretazo, trazo grueso, tv movie,
      videoclip, videoclub]
    -1: [blockbuster, comedieta, excusa, franquicia, intento, lucimiento, mamporro, marketing,
      palomita, palomitero, pasatiempo, pretexto, producto, telenovela, videojuego]
  verbs:
    -2: [caer en la rutina, dar igual, deshincharse, diluirse, irse de las manos, no bastar,
      no dar más de sí, no pasar de, olvidarse fácilmente, perder gas, salvarse de la quema,
      sobreactuar, tardar en arrancar]
  words:
    -2: [buenas intenciones, consumo rápido, de la manga, de sobremesa, directa a vídeo,
      directo a vídeo, el precio de la entrada, en tierra de nadie, fácilmente olvidable,
      hora y media perdida, pasar el rato, piloto automático, por exigencias del guión,
      pudo ser y no fue, salvable, se limita a, se queda en, se salva, se salvan,
      sin orden ni concierto, tarde de domingo, usar y tirar]
    -1: [a priori, al uso, como mucho, de consumo, de manual, de turno, el único aliciente,
      en el mejor de los casos, hacer taquilla, otra más, para adolescentes, para fans,
      para incondicionales, para los fans, para los incondicionales, poco exigente, poco exigentes,
      se deja ver, sin más, sobre el papel, un mínimo de, y ya está, ya vista, ya visto]

# These describe what happens in the story, or its genre, and not how good the film is.
plot_word:
  adjectives:
    0: [agobiante, amargado, ambiguo, angustioso, animado, arrogante, asfixiante, cansado, cínico,
      claustrofóbico, completo, complicado, débil, desesperado, económico, egoísta, enamorado,
      estrecho, eterno, exitoso, fácil, feliz, frágil, furioso, guapo, harto, hostil, ilegal,
      infernal, ingenuo, injusto, inmortal, inseguro, lúgubre, macarra, mágico, miserable, moderno,
      peligroso, preocupado, prestigioso, profesional, rápido, rico, roto, sofocante, tétrico,
      triste, viejo]
  nouns:
    0: [abuso, ambigüedad, bicho, burla, caos, cariño, catástrofe, cola, confianza, confusión,
      culpa, daño, decadencia, denuncia, desesperación, desgracia, desprecio, dificultad, engaño,
      éxito, felicidad, fortaleza, horror, impotencia, incidente, lujo, mentira, obstáculo, odisea,
      paraíso, pesadilla, pobreza, polvo, rabia, robo, sonrisa, taller, tesoro, tortura, trampa,
      tranquilidad, triunfo]
  verbs:
    0: [agredir, amenazar, ayudar, cobrar, denunciar, despreciar, devolver, enamorar, enamorarse,
      engañar, humillar, ignorar, maltratar, mentir, negarse a, odiar, padecer, quejar, reclamar,
      romperse, tardar, triunfar]
  words:
    0: [al original, buenos y malos, cine fantástico, del fantástico, del mal, del malo,
      del original, el bien, el bueno, el mal, el malo, el original, en contra, género fantástico,
      la original, los buenos, los malos, mala leche, odio, problemas, río, sinceramente]

# The script and its characters.
story_term:
  is: topic_noun
  nouns: [adaptación, agujero de guión, argumento, arranque, chiste, clímax, comienzo, conflicto,
    desarrollo, desenlace, diálogo, epílogo, final, gag, giro, guión, guionista, historia, humor,
    idea, libreto, mensaje, narración, narrativa, nudo, personaje, planteamiento, premisa, prólogo,
    relato, subtrama, trama, villano]
  words: [guión plano, personajes planos]

# The cast.
acting_term:
  is: topic_noun
  nouns: [actor, actriz, actuación, antagonista, cameo, caracterización, casting,
    dirección de actores, doblaje, elenco, interpretación, intérprete, papel, pareja protagonista,
    plantel, protagonista, reparto, secundaria, secundario, sobreactuación]

# Direction, editing and pace.
directing_term:
  is: topic_noun
  nouns: [cámara, cineasta, dirección, director, directora, duración, edición, escena, metraje,
    montaje, planificación, producción, puesta en escena, realización, realizador, realizadora,
    ritmo, secuencia, tempo]

# What is seen.
picture_term:
  is: topic_noun
  nouns: [ambientación, animación, atmósfera, decorado, dibujo, dirección artística,
    diseño de producción, efecto, efecto digital, efecto visual, encuadre, escenario, escenografía,
    estética, fotografía, iluminación, imagen, infografía, localización, maquillaje, paisaje,
    vestuario]
  words: [efectos especiales]

# What is heard.
music_term:
  is: topic_noun
  nouns: [banda sonora, canción, compositor, melodía, música, número musical, partitura, score,
    sonido, tema musical]
  words: [banda sonora original, bso]

# Faint blame that holds its own denial.
film_denial:
  is: denial_phrase
  words:
    -1: [sin más pretensiones, sin pretensiones]

# Critics give these to films that they did not much like.
faint_praise:
  adjectives:
    1: [agradable, amable, ameno, atractivo, bonito, claro, creíble, destacable, entretenido,
      funcional, interesante, limpio, logrado, original, positivo, simpático, tranquilo]
    0.5: [aceptable, correcto, curioso, decente, digno, gracioso, prometedor, resultón]
  nouns:
    0.5: [entretenimiento]
  verbs:
    1: [entretener]
    0.5: [cumplir]

# These may describe the story as well as judge the film.
faint_blame_word:
  adjectives:
    -1: [atroz, barato, sucio, terrible]
    -0.5: [difícil, frío, imposible]
  nouns:
    -0.5: [ruido, suciedad]

# The film as a whole.
film_term:
  is: topic_noun
  nouns: [cinta, comedia, documental, drama, film, filme, largometraje, peli, película, remake,
    secuela, thriller]
