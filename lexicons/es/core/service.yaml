# People, places and food, as a customer meets them.

good_manners:
  adjectives:
    3: [amabilísimo, hospitalario, servicial]
    2: [acogedor, afable, amable, amigable, atento, cariñoso, competente, cordial, cortés,
      detallista, diligente, educado, generoso, gentil, honesto, honrado, majo, profesional,
      resolutivo, respetuoso, simpático, solícito, sonriente]
    1: [amistoso, bondadoso, cálido, comprensivo, cualificado, dispuesto a ayudar, humilde, leal,
      noble, personalizado, sincero]
  nouns:
    2: [amabilidad, buen trato, calidez, cordialidad, detallazo, gentileza, honestidad,
      hospitalidad, profesionalidad, profesionalismo, simpatía]
    1: [confianza, cortesía, dedicación, diligencia, generosidad, honradez, puntualidad, seriedad,
      sinceridad, sonrisa]
  verbs:
    2: [desvivir, mimar]
    1: [ayudar, obsequiar]

bad_manners:
  adjectives:
    -1: [amargado, cínico, despistado, egoísta, hostil, incapaz, inexperto, injusto, perezoso, rudo]
    -2: [altivo, antipático, arisco, arrogante, borde, chulesco, cretino, desatendido, desatento,
      desconsiderado, descortés, deshonesto, despectivo, engreído, hipócrita, huraño, impertinente,
      impuntual, insolente, irresponsable, malcarado, malhumorado, mentiroso, mezquino, pasota,
      rácano, tacaño]
    -3: [caradura, déspota, incompetente, inepto, irrespetuoso, mal educado, maleducado, negligente,
      prepotente, sinvergüenza]
  nouns:
    -1: [burla, cola, demora, denuncia, excusa, incapacidad, incumplimiento, inexperiencia, retraso,
      tardanza]
    -2: [antipatía, arrogancia, chulería, dejadez, desatención, descoordinación, descortesía,
      descuido, desidia, grosería, impuntualidad, irresponsabilidad, mal trato, mala cara,
      mala gana, negligencia, pasotismo]
    -3: [desfachatez, desvergüenza, falta de respeto, incompetencia, ineptitud, mala educación,
      malas formas, malas maneras, malos modos, prepotencia]
  verbs:
    -1: [burlar, demorar, descuidar, ignorar, retrasar]
    -2: [dar largas, desatender, desentender, dignar, hacer caso omiso, incumplir, lavar las manos,
      lavarse las manos, ningunear]
  words:
    -2: [a regañadientes, ni caso, ni disculpas, ni una disculpa, no se hace cargo,
      no se hacen cargo, no se hacen responsables, sigo esperando, sin avisar, sin previo aviso,
      sin respuesta]

comfort:
  adjectives:
    2: [apacible, apetitoso, bien comunicado, bien conservado, bien cuidado, bien decorado,
      bien situado, bien ubicado, cómodo, confortable, espacioso, inmaculado, limpio, luminoso,
      mullido, reluciente, riquísimo, sabroso, suculento]
    1.5: [amplio, tranquilo]
    1: [abundante, aseado, casero, céntrico, desahogado, habitable, higiénico, insonorizado,
      nutritivo, reformado, relajado, renovado, rico, saludable, soleado, variado, ventilado]
  nouns:
    2: [comodidad, confort, manjar, pulcritud, remanso de paz]
    1: [amplitud, luminosidad, oasis, paraíso, relax, tranquilidad, variedad]

discomfort:
  adjectives:
    -1: [abarrotado, aguado, ajado, amarillento, angosto, apretado, chicloso, diminuto, enano,
      envejecido, estrecho, inhóspito, minúsculo, saturado, sofocante]
    -2: [aceitoso, andrajoso, cochino, decrépito, desconchado, descuidado, desvencijado,
      ensordecedor, grasiento, incómodo, infestado, mal comunicado, mal cuidado, mal situado,
      mal ubicado, manchado, masificado, pegajoso, podrido, polvoriento, pringoso, raído,
      recalentado, reseco, revenido, sucio]
    -3: [antihigiénico, apestoso, cochambroso, fétido, guarro, hediondo, imbebible, incomestible,
      incomible, infecto, inhabitable, insalubre, maloliente, mohoso, mugriento, pestilente, roñoso,
      ruinoso]
  nouns:
    -1: [aglomeración, alboroto, bicho, estrechez, estruendo, humedad, insomnio, jaleo, mancha,
      polvo]
    -2: [antro, desconchón, fritanga, incomodidad, intoxicación, masificación, moho, pelusa, peste,
      pulga, suciedad, telaraña, tufo, zulo]
    -3: [chinche, cucaracha, cuchitril, guarrada, guarrería, hedor, inmundicia, mal olor,
      malos olores, mugre, pocilga, roña, tugurio]
  verbs:
    -1: [ensuciar, manchar]
    -2: [intoxicar, no pegar ojo, oler fatal, oler mal]
