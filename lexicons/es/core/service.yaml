# People, places and food, as a customer meets them.

# Praise for how people behave.
good_manners:
  adjectives:
    3: [agradabilísimo, amabilísimo, hospitalario, servicial, simpatiquísimo]
    2: [<manner_noun> cercano, acogedor, afable, altruista, amable, amigable, atento, bonachón,
      campechano, cariñoso, competente, cordial, detallista, diligente, educado, empático, generoso,
      gentil, honesto, honrado, majo, muy dispuesto, obsequioso, profesional, resolutivo,
      respetuoso, simpático, solícito, sonriente]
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
    2: [corteses, muy dispuesto]
  exact:
    2: [cortés]

# Rudeness, neglect and ill treatment.
bad_manners:
  adjectives:
    -3: [caradura, déspota, incompetente, inepto, irrespetuoso, mal educado, maleducado, negligente,
      prepotente, sinvergüenza]
    -2: [<manner_noun> distante, <manner_noun> frío, <manner_noun> seco, altanero, altivo,
      antipático, antiprofesional, arisco, arrogante, borde, cateto, chapuzas, charlatán, chulesco,
      cretino, desagradecido, desaprensivo, desatendido, desatento, desconsiderado, descortés,
      desdeñoso, deshonesto, deslenguado, despectivo, displicente, embustero, energúmeno, engreído,
      farsante, gandul, hipócrita, holgazán, huraño, impertinente, impuntual, indolente, inflexible,
      insensible, insolente, intransigente, irresponsable, malcarado, malhablado, mangante,
      mentiroso, mezquino, niñato, pasota, patán, petulante, poco cercano, poco dispuesto, rácano,
      sieso, tacaño, tramposo, zoquete]
    -1: [despistado, incapaz, inexperto, rudo]
  nouns:
    -3: [desfachatez, desvergüenza, falta de respeto, incompetencia, ineptitud, mala educación,
      malas formas, malas maneras, malos modos, prepotencia]
    -2: [altanería, antipatía, arrogancia, cara dura, chulería, dejadez, desatención,
      desconsideración, descoordinación, descortesía, descuido, desdén, desidia, desplante,
      displicencia, grosería, impuntualidad, indolencia, intransigencia, irresponsabilidad,
      mala cara, mala contestación, mala gana, negligencia, ninguneo, pasotismo, poca seriedad,
      poca vergüenza]
    -1: [burla, cola, demora, denuncia, excusa, incapacidad, incumplimiento, inexperiencia, retraso,
      tardanza]
  verbs:
    -3: [acosar, agredir, despreciar, discriminar, humillar, increpar, insultar, maltratar, vejar]
    -2: [amenazar, dar largas, desatender, desentender, dignar, echar la bronca, faltar al respeto,
      hablar mal, hacer caso omiso, incumplir, lavar las manos, lavarse las manos, menospreciar,
      negarse a, ningunear, ofender, regañar, reírse en la cara, ridiculizar]
    -1: [burlar, demorar, descuidar, ignorar, retrasar]
  words:
    -2: [a regañadientes, como a perros, como borregos, como ganado, les da igual, les daba igual,
      les dio igual, me chilló, me empujó, me gritaron, me gritó, me ignoraron, me robaron,
      nos abandonaron, nos abandonó, nos chilló, nos echaron, nos gritaron, nos gritó,
      nos ignoraron, nos robaron, pasan de ti, pasan de todo, pasan olímpicamente, poco caso,
      poco cercano, poco dispuesto, poco firme, poco tacto, se negaron, se niegan]

# What makes a place or a meal pleasant.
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

# Dirt, smells, crowding and bad food.
discomfort:
  adjectives:
    -3: [antihigiénico, apestoso, cochambroso, fétido, guarro, imbebible, incomestible, incomible,
      inhabitable, insalubre, maloliente, mohoso, mugriento, pestilente, roñoso, sucísimo]
    -2: [aceitoso, andrajoso, apelmazado, asfixiante, atestado, churretoso, claustrofóbico, cochino,
      correoso, decrépito, desabrido, desaseado, desastrado, desconchado, descuidado, desvencijado,
      enmohecido, ensordecedor, gomoso, grasiento, grasoso, hacinado, herrumbroso, incómodo,
      infestado, irrespirable, mal cuidado, manchado, masificado, pegajoso, plagado, podrido,
      polvoriento, pringoso, raído, recocido, requemado, reseco, revenido, sucio]
    -1: [abarrotado, aguado, ajado, amarillento, angosto, apretado, chicloso, diminuto, enano,
      envejecido, estrecho, inhóspito, minúsculo, saturado, sofocante]
  nouns:
    -3: [chinche, cucaracha, cuchitril, guarrada, guarrería, hedor, inmundicia, mal olor,
      malos olores, mugre, pocilga, roña, tugurio]
    -2: [antro, basural, desconchón, diarrea, dolor de espalda, fritanga, gastroenteritis,
      hacinamiento, incomodidad, intoxicación, masificación, moho, mugrerío, olor a cañería,
      olor a humedad, olor a tabaco, pelusa, peste, picadura, plaga, pulga, sarpullido, suciedad,
      telaraña, tufo, zulo]
    -1: [aglomeración, alboroto, estrechez, estruendo, humedad, insomnio, jaleo]
  verbs:
    -2: [intoxicar, oler fatal, oler mal]
    -1: [ensuciar, manchar]
  words:
    -2: [como piedras, como sardinas, como una piedra, nadie limpió, no se limpió]

# How a customer is treated.
manner_noun:
  is: topic_noun
  nouns: [atención, trato]
