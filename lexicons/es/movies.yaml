# Films: what the general lexicon lacks or reads otherwise, and the words for each aspect.

film_praise:
  adjectives:
    3: [arrollador, demoledor, magnético, redondo]
    2: [atemporal, brutal, contundente, corrosivo, delicado, desasosegante, descarnado, desgarrador,
      honesto, imperecedero, inmenso, inquietante, intenso, intimista, mordaz, perturbador,
      poderoso, profundo, rotundo, sincero, sobrio, tierno, turbador, valiente]
    1: [ácido, agridulce, amargo, aterrador, complejo, crepuscular, crudo, desolador, doloroso,
      épico, escalofriante, esencial, irónico, melancólico, minimalista, mítico, terrorífico,
      universal]
  nouns:
    3: [gran cine, gran película, lección de cine, obra cumbre, obra de arte, obra mayor]
    2: [buen cine, pulso narrativo, recital, sensibilidad, sutileza, tour de force]
    1: [complejidad, contención, crudeza, humanidad, ironía, matiz, melancolía, poesía, química,
      realismo, reflexión, revelación, tensión, verismo]
  verbs:
    2: [bordar]
  words:
    3: [cine con mayúsculas, cine del bueno, cine en estado puro, de obligado visionado, puro cine,
      visión obligada]
    2: [de culto, en estado puro, fuerza visual, para el recuerdo, pegado a la butaca,
      pegados a la butaca]

film_fault:
  adjectives:
    -2: [alimenticio, caricaturesco, desaprovechado, desubicado, gratuito, histriónico, inofensivo,
      lacrimógeno, televisivo, videoclipero]
  nouns:
    -3: [agujero de guión, subproducto, telefilm, telefilme]
    -2: [americanada, caricatura, cartón piedra, chiste fácil, culebrón, españolada, lágrima fácil,
      sobreactuación, sobremesa, sucesión de, susto fácil, tv movie, videoclip, videoclub]
    -1: [blockbuster, comedieta, excusa, franquicia, intento, lucimiento, marketing, palomitero,
      producto]
  verbs:
    -2: [sobreactuar]
  words:
    -2: [buenas intenciones, de la manga, de sobremesa, el precio de la entrada, en tierra de nadie,
      fácilmente olvidable, pasar el rato, piloto automático, salvable, se limita a, se queda en,
      se salva, se salvan]
    -1: [a priori, de turno, el único aliciente, hacer taquilla, para adolescentes, para fans,
      se deja ver, sobre el papel]

# These describe what happens in the story, or its genre, and not how good the film is.
plot_word:
  adjectives:
    0: [agobiante, amargado, ambiguo, angustioso, asfixiante, cínico, claustrofóbico, completo,
      complicado, desesperado, económico, egoísta, estrecho, exitoso, fácil, feliz, frágil, furioso,
      hostil, ilegal, injusto, inseguro, lúgubre, macarra, miserable, moderno, peligroso,
      prestigioso, rápido, roto, sofocante, tétrico, triste]
  nouns:
    0: [abuso, ambigüedad, bicho, caos, catástrofe, cola, confianza, culpa, daño, decadencia,
      denuncia, desesperación, desgracia, desprecio, dificultad, engaño, éxito, felicidad, horror,
      impotencia, mentira, obstáculo, odisea, paraíso, pesadilla, pobreza, polvo, rabia, robo,
      taller, tesoro, tortura, trampa]
  verbs:
    0: [cobrar, denunciar, devolver, engañar, mentir, padecer, reclamar, tardar]
  words:
    0: [al original, buenos y malos, cine fantástico, del fantástico, del mal, del malo,
      del original, el bien, el bueno, el mal, el malo, el original, género fantástico, la original,
      los buenos, los malos, mala leche]

story_term:
  nouns: [agujero de guión, argumento, desenlace, diálogo, final, guión, guionista, historia,
    libreto, narración, personaje, relato, trama]
  words: [guión plano, personajes planos]

acting_term:
  nouns: [actor, actriz, actuación, casting, elenco, interpretación, intérprete, papel,
    protagonista, reparto, secundario, sobreactuación]
  words: [sobre el papel]

directing_term:
  nouns: [cineasta, dirección, director, directora, montaje, puesta en escena, realización,
    realizador, realizadora, ritmo]

picture_term:
  nouns: [ambientación, animación, decorado, efecto, estética, fotografía, iluminación, imagen,
    maquillaje, vestuario]
  words: [efectos especiales]

music_term:
  nouns: [banda sonora, canción, melodía, música, partitura, sonido]
  words: [banda sonora original, bso]

film_denial:
  is: denial_phrase
  words:
    -1: [sin más pretensiones, sin pretensiones]

# Critics give these to films that they did not much like.
faint_praise:
  adjectives:
    1.5: [entretenido]
    1: [atractivo, bonito, creíble, destacable, funcional, interesante, limpio, original, simpático,
      tranquilo]
  verbs:
    1: [entretener]

# These may describe the story as well as judge the film.
faint_blame_word:
  adjectives:
    -1: [atroz, sucio, terrible]
    -0.5: [difícil, frío, imposible]
  nouns:
    -0.5: [ruido, suciedad]
