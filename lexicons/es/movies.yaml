# Films: what the general lexicon lacks or reads otherwise, and the words for each aspect.

film_praise:
  adjectives:
    3: [arrollador, demoledor, magnético, redondo]
    2: [atemporal, brutal, contundente, corrosivo, delicado, desasosegante, descarnado, desgarrador,
      honesto, imperecedero, inmenso, inquietante, intenso, intimista, mordaz, perturbador,
      poderoso, profundo, rotundo, sincero, sobrio, tierno, turbador, valiente]
    1: [ácido, agridulce, amargo, clásico, complejo, cotidiano, crudo, doloroso, duro, épico,
      esencial, fundamental, humano, irónico, melancólico, mítico, necesario, personal, universal]
  nouns:
    3: [gran cine, gran película, lección de cine, obra cumbre, obra de arte, obra mayor]
    2: [buen cine, pulso narrativo, recital, sensibilidad, sutileza, tour de force]
    1: [atmósfera, complejidad, contención, humanidad, matiz, poesía, pulso, realismo, reflexión,
      retrato, revelación]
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
    -1: [chiste, excusa, franquicia, gag, guionista, intento, producto, remake, secuela, sketch,
      taquilla, teta, trailer, videojuego]
    -2: [americanada, caricatura, cartón piedra, chiste fácil, culebrón, españolada, lágrima fácil,
      sobreactuación, sobremesa, sucesión de, susto fácil, tv movie, videoclip, videoclub]
    -3: [agujero de guión, subproducto, telefilm, telefilme]
  verbs:
    -2: [sobreactuar]
  words:
    -1: [de turno, para adolescentes, se deja ver]
    -2: [buenas intenciones, de la manga, el precio de la entrada, en tierra de nadie,
      fácilmente olvidable, pasar el rato, piloto automático, salvable, salvables, se limita a,
      se queda en, se salva, se salvan]

# These describe what happens in the story, or its genre, and not how good the film is.
plot_word:
  adjectives:
    0: [agobiante, amargado, ambiguo, angustioso, atroz, cínico, completo, complicado, desesperado,
      difícil, económico, egoísta, estrecho, fácil, feliz, frágil, furioso, guapo, hostil,
      imposible, injusto, inseguro, limpio, lúgubre, miserable, moderno, peligroso, profesional,
      rápido, rico, roto, sofocante, sucio, terrible, tétrico, tranquilo, triste, viejo]
  nouns:
    0: [abuso, ambigüedad, bicho, caos, catástrofe, cola, confianza, daño, denuncia, desesperación,
      desgracia, dificultad, engaño, éxito, felicidad, horror, impotencia, mentira, obstáculo,
      odisea, paraíso, pesadilla, pobreza, polvo, rabia, robo, suciedad, taller, tortura]
  verbs:
    0: [ayudar, cobrar, denunciar, devolver, engañar, mentir, padecer, reclamar, reparar, resolver,
      solucionar, tardar]
  words:
    0: [al original, buenos y malos, cine fantástico, del fantástico, del mal, del malo,
      del original, el bien, el bueno, el mal, el malo, el original, género fantástico, la original,
      los buenos, los malos]

story_term:
  nouns: [argumento, desenlace, diálogo, final, guión, guionista, historia, libreto, narración,
    personaje, relato, trama]

acting_term:
  nouns: [actor, actriz, actuación, casting, elenco, interpretación, intérprete, papel,
    protagonista, reparto, secundario, sobreactuación]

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
