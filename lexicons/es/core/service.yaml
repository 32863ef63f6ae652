# People, places and food, as a customer meets them.

good_manners:
  adjectives:
    3: [agradabilísimo, amabilísimo, hospitalario, servicial, simpatiquísimo]
    2: [acogedor, afable, altruista, amable, amigable, atento, bonachón, campechano, cariñoso,
      competente, cordial, detallista, diligente, educado, empático, generoso, gentil, honesto,
      honrado, majo, obsequioso, profesional, resolutivo, respetuoso, simpático, solícito,
      sonriente]
    1: [amistoso, cálido, comprensivo, cualificado, dispuesto a ayudar, personalizado, sincero]
  nouns:
    2: [amabilidad, calidez, cordialidad, detallazo, gentileza, honestidad, hospitalidad,
      profesionalidad, profesionalismo, simpatía]
    1: [confianza, cortesía, dedicación, diligencia, generosidad, honradez, puntualidad, seriedad,
      sinceridad, sonrisa]
  verbs:
    2: [desvivir, mimar]
    1: [ayudar, obsequiar]
  words:
    3: [muy cortés]
    2: [corteses, muy dispuesta, muy dispuesto, muy dispuestos]
  exact:
    2: [cortés]

bad_manners:
  adjectives:
    -1: [despistado, incapaz, inexperto, rudo]
    -2: [altanero, altivo, antipático, antiprofesional, arisco, arrogante, borde, cateto, chapuzas,
      charlatán, chulesco, cretino, desagradecido, desaprensivo, desatendido, desatento,
      desconsiderado, descortés, desdeñoso, deshonesto, deslenguado, despectivo, displicente,
      embustero, energúmeno, engreído, farsante, gandul, hipócrita, holgazán, huraño, impertinente,
      impuntual, indolente, inflexible, insensible, insolente, intransigente, irresponsable,
      malcarado, malhablado, mangante, mentiroso, mezquino, niñato, pasota, patán, petulante,
      rácano, sieso, tacaño, tramposo, zoquete]
    -3: [caradura, déspota, incompetente, inepto, irrespetuoso, mal educado, maleducado, negligente,
      prepotente, sinvergüenza]
  nouns:
    -1: [burla, cola, demora, denuncia, excusa, incapacidad, incumplimiento, inexperiencia, retraso,
      tardanza]
    -2: [altanería, antipatía, arrogancia, cara dura, chulería, dejadez, desatención,
      desconsideración, descoordinación, descortesía, descuido, desdén, desidia, desplante,
      displicencia, grosería, impuntualidad, indolencia, intransigencia, irresponsabilidad,
      mala cara, mala contestación, mala gana, negligencia, ninguneo, pasotismo, poca seriedad,
      poca vergüenza]
    -3: [desfachatez, desvergüenza, falta de respeto, incompetencia, ineptitud, mala educación,
      malas formas, malas maneras, malos modos, prepotencia]
  verbs:
    -1: [burlar, demorar, descuidar, ignorar, retrasar]
    -3: [humillar, insultar, maltratar, vejar]
    -2: [amenazar, faltar al respeto, menospreciar, ofender, regañar, ridiculizar, dar largas,
      desatender, desentender, dignar, hacer caso omiso, incumplir, lavar las manos,
      lavarse las manos, ningunear]
  words:
    -2: [a regañadientes, como a perros, como borregos, como ganado, les da igual, les daba igual,
      les dio igual, pasan de ti, pasan de todo, pasan olímpicamente, poca atención, poca educación,
      poca información, poco caso, poco cercana, poco cercano, poco dispuesta, poco dispuesto,
      poco dispuestos, poco firme, poco respeto, poco tacto, se negaron, se niegan, sigo esperando,
      trato distante, trato frío, trato seco]

comfort:
  adjectives:
    3: [limpísimo]
    2: [apacible, apetitoso, aromático, bien cuidado, cómodo, confortable, copioso, crujiente,
      espacioso, fragante, hogareño, inmaculado, limpio, luminoso, mullido, opíparo, paradisiaco,
      plácido, recién hecho, recién reformado, reluciente, riquísimo, sabroso, sosegado, suculento]
    1.5: [amplio, tranquilo]
    1: [abundante, aseado, casero, céntrico, desahogado, habitable, higiénico, insonorizado,
      nutritivo, reformado, relajado, renovado, rico, saludable, soleado, variado, ventilado]
  nouns:
    2: [comodidad, confort, manjar, pulcritud, remanso de paz]
    1: [amplitud, luminosidad, oasis, paraíso, relax, tranquilidad, variedad]
  words:
    2: [a dos pasos, como los chorros del oro, como reyes, como un bebé, como un lirón, como un rey,
      como una patena, como una reina, en la gloria, para chuparse los dedos]

discomfort:
  adjectives:
    -1: [abarrotado, aguado, ajado, amarillento, angosto, apretado, chicloso, diminuto, enano,
      envejecido, estrecho, inhóspito, minúsculo, saturado, sofocante]
    -2: [aceitoso, andrajoso, apelmazado, asfixiante, atestado, churretoso, claustrofóbico, cochino,
      correoso, decrépito, desabrido, desaseado, desastrado, desconchado, descuidado, desvencijado,
      enmohecido, ensordecedor, gomoso, grasiento, grasoso, hacinado, herrumbroso, incómodo,
      infestado, irrespirable, mal cuidado, manchado, masificado, pegajoso, plagado, podrido,
      polvoriento, pringoso, raído, recocido, requemado, reseco, revenido, sucio]
    -3: [antihigiénico, apestoso, cochambroso, fétido, guarro, imbebible, incomestible, incomible,
      inhabitable, insalubre, maloliente, mohoso, mugriento, pestilente, roñoso, sucísimo]
  nouns:
    -1: [aglomeración, alboroto, estrechez, estruendo, humedad, insomnio, jaleo]
    -2: [antro, basural, desconchón, diarrea, dolor de espalda, fritanga, gastroenteritis,
      hacinamiento, incomodidad, intoxicación, masificación, moho, mugrerío, olor a cañería,
      olor a humedad, olor a tabaco, pelusa, peste, picadura, plaga, pulga, sarpullido, suciedad,
      telaraña, tufo, zulo]
    -3: [chinche, cucaracha, cuchitril, guarrada, guarrería, hedor, inmundicia, mal olor,
      malos olores, mugre, pocilga, roña, tugurio]
  verbs:
    -1: [ensuciar, manchar]
    -2: [intoxicar, oler fatal, oler mal]
  words:
    -2: [como piedras, como sardinas, como una piedra, nadie limpió, no se limpió]
