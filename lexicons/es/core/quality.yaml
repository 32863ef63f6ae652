# Good and bad in general: words that can judge anything. Values run from -4 to 4: 1 is mild, 2
# plain, 3 strong and 4 extreme.

# Praise for anything.
general_praise:
  adjectives:
    4: [espléndido, excelente, excelso, extraordinario, fabuloso, fantástico, fenomenal,
      inigualable, inmejorable, insuperable, magistral, magnífico, maravilloso, portentoso,
      sensacional, soberbio, sublime, superlativo]
    3: [admirable, antológico, apabullante, apoteósico, arrollador, asombroso, bonísimo, brillante,
      buenísimo, celestial, colosal, deslumbrante, despampanante, divino, egregio, ejemplar,
      espectacular, estelar, estupendo, excepcional, eximio, exquisito, formidable,
      fuera de lo común, genial, glorioso, grandioso, ideal, idílico, imbatible, impecable,
      imperdible, imperecedero, imprescindible, impresionante, inapelable, incomparable,
      inconmensurable, inmarchitable, inmortal, inolvidable, insigne, insustituible, intachable,
      irrepetible, irreprochable, magno, majestuoso, memorable, óptimo, perfecto, pletórico,
      primoroso, prodigioso, sobresaliente]
    2: [acertado, aconsejable, admirado, alucinante, atemporal, bueno, destacable, distinguido,
      elogiable, emblemático, encomiable, envidiable, esencial, estimable, excelentísimo, exitoso,
      favorable, fructífero, impagable, impoluto, increíble, indispensable, inestimable,
      infravalorado, laudable, legendario, loable, logrado, lucido, merecido, meritorio, modélico,
      muy conseguido, muy cuidado, notable, plausible, positivo, privilegiado, recomendable,
      remarcable, rotundo, satisfactorio, selecto, supremo, triunfador, triunfal, valioso]
    1: [aceptable, aclamado, acorde con, adecuado, afortunado, alabado, apreciable, apreciado,
      apropiado, apto, benéfico, competitivo, constructivo, conveniente, correcto, cotizado,
      decente, destacado, digno, elogiado, galardonado, idóneo, ilustre, laureado, mítico, oportuno,
      pertinente, premiado, prestigioso, prometedor, propicio, razonable, redondo, renombrado,
      reputado, reseñable, respetable, solvente, sorprendente, superior]
  nouns:
    3: [delicia, diamante en bruto, excelencia, exquisitez, genialidad, gozada, joya, joyita,
      maestría, maravilla, número uno, obra cumbre, obra de arte, obra maestra, perfección,
      portento, preciosidad, primor, prodigio]
    2: [acierto, brillantez, buena nota, buena pinta, esplendor, grandeza, hallazgo, logro, lujazo,
      magnificencia, majestuosidad, mérito, ovación, plenitud, proeza, punto a favor, punto fuerte,
      talento, tesoro, valor seguro, virtud, virtuosismo]
    1: [aliciente, beneficio, bondad, calidad, cualidad, distinción, éxito, fortaleza, genio,
      habilidad, lujo, mejora, pasión, plus, prestigio, pureza, riqueza, superioridad, triunfo,
      ventaja, vitalidad]
  verbs:
    2: [acertar, arrasar, bordar, caer bien, cumplir con las expectativas, cumplir las expectativas,
      cumplir mis expectativas, dar cien vueltas, dar el do de pecho, dar en el clavo,
      dar en la diana, dar la talla, dar mil vueltas, dejar el listón muy alto, dejar huella,
      deslumbrar, estar a la última, hacer honor a, hacer las delicias, hacer maravillas,
      ir como la seda, marcar la diferencia, poner el listón muy alto,
      poner los pelos como escarpias, rayar la perfección, rozar la perfección, salir airoso,
      salir buena, salir bueno, salir redonda, salir redondo, sobresalir, superar las expectativas,
      superar mis expectativas, superar nuestras expectativas, superar todas las expectativas,
      tocar la fibra, valer su peso en oro, valer un potosí, venir como anillo al dedo,
      venir de perlas]
    1: [aventajar, beneficiar, brillar, cumplir, destacar, embellecer, engrandecer, enorgullecer,
      enriquecer, ensalzar, favorecer, lograr, lucirse, perfeccionar, realzar, trascender, triunfar]
  words:
    3: ["10 sobre 10", a cuerpo de rey, a las mil maravillas, a pedir de boca, bravo, cero averías,
      cero problemas, chapeau, chapó, como los ángeles, de 10, de bandera, de campanillas,
      de categoría, de diez, de ensueño, de fábula, de las mejores, de lo mejor, de lo mejorcito,
      de los mejores, de lujo, de maravilla, de matrícula, de otra galaxia, de otro planeta,
      de primer nivel, de primera calidad, de primera categoría, de primerísima,
      de primerísima calidad, de quitarse el sombrero, diez sobre diez, el mejor que,
      en estado de gracia, fuera de serie, gloria bendita, la mejor que, lo mejor de lo mejor,
      lo mejor de todo, lo mejor que, matrícula de honor, oro puro, para quitarse el sombrero,
      todo son ventajas, todo ventajas, un 10, un antes y un después, un diez, un sobresaliente,
      una de las mejores, uno de los mejores, viento en popa]
    2: [a la perfección, al detalle, alta calidad, alto nivel, bien, buen, cada vez me gusta más,
      cada vez mejor, como anillo al dedo, como la seda, como un guante, como un reloj, con nota,
      de cabo a rabo, de calidad, de sobra, de sobras, el mejor, en plena forma, en su justa medida,
      en su punto, la mejor, las mejores, los mejores, más de lo que esperaba, mejor de lo esperado,
      mejor de lo que esperaba, por todo lo alto, sobre ruedas]
    1.5: [a la altura, gran]
    1: [a favor, afortunadamente, como dios manda, como es debido, el único pero, en condiciones,
      gracias a, la única pega, lo mejor, lo único malo, lo único negativo, mejor, mejores, ok,
      por decir algo, por fortuna, por poner alguna pega, por poner un pero, por poner una pega,
      por sacarle algún defecto, por suerte, suficiente, suficientemente, suficientes,
      única desventaja, única pega, única queja, único defecto, único fallo, único inconveniente,
      único problema, único punto negativo]

# Blame for anything.
general_fault:
  adjectives:
    -1: [bienintencionado, blandengue, blandito, cuestionable, dañino, débil, desaliñado,
      descolorido, desigual, desmesurado, discretito, discutible, dulzón, espeso, fracasado, frágil,
      histérico, imperfecto, impropio, imprudente, incoloro, incompleto, indebido, inexistente,
      inexplicable, inferior, inoportuno, insignificante, irregular, irrelevante, justito, light,
      limitado, nocivo, normalito, ordinario, pasable, perfectible, preocupante, problemático,
      regular, regularcillo, rescatable, restrictivo, rocambolesco, rudimentario, salvable,
      soportable, sospechoso, tolerable, voluntarioso, vulgar]
    -2: [anémico, atroz, calcado, censurable, contraproducente, criticable, defectuoso,
      defenestrado, deficitario, desacertado, desaconsejado, desafortunado, desaprovechado,
      descafeinado, descarado, desechable, desfavorable, desinflado, deslucido, desmejorado,
      endeble, equivocado, erróneo, escuálido, estéril, exiguo, flácido, flojillo, flojito, flojo,
      fofo, gilipollesco, improcedente, inadecuado, inapropiado, incorrecto, indeseable, ineficaz,
      inflado, infructuoso, injustificable, injustificado, inmerecido, insatisfactorio,
      insuficiente, insulso, malo, mediocrillo, mejorable, miserable, mísero, negativo, olvidable,
      pedestre, penosillo, perjudicial, pobre, pobretón, precario, prescindible, ramplón, raquítico,
      regulero, reprochable, terrible, tontorrón, trasnochado]
    -3: [aberrante, abyecto, birrioso, catastrófico, chapucero, craso, cutre, dantesco,
      decepcionante, deficiente, demencial, denigrante, desaconsejable, descorazonador, desdeñable,
      desesperanzador, despreciable, detestable, escandaloso, esperpéntico, estrepitoso, fallido,
      fatal, funesto, hediondo, ignominioso, imperdonable, impotable, impresentable, inaceptable,
      inadmisible, inaguantable, incalificable, indecente, indefendible, indigno, inenarrable,
      infausto, infecto, ínfimo, innombrable, insalvable, insoportable, intolerable, irrecuperable,
      irrisorio, kafkiano, lamentable, lastimoso, malhadado, mediocre, nauseabundo, oprobioso,
      patético, penoso, perpetrado, putrefacto, ridículo, risible, ruin, sonrojante, tercermundista,
      vergonzante, vergonzoso]
    -4: [abominable, bochornoso, calamitoso, deleznable, deplorable, desastroso, espantoso,
      execrable, horrendo, horrible, horripilante, horroroso, infame, infumable, inmundo,
      insufrible, malísimo, nefasto, paupérrimo, pésimo, vomitivo]
  nouns:
    -1: [anomalía, apatía, bajón, cansancio, catástrofe, contratiempo, culpa, decadencia, declive,
      desajuste, desequilibrio, desgracia, desliz, desventaja, dificultad, estorbo, handicap,
      impedimento, incidencia, inconveniencia, irregularidad, limitación, objeción, obstáculo,
      pegote, percance, perjuicio, pesadilla, pobreza, reproche, saturación, suspenso, traba,
      trampa]
    -1.5: [debilidad, falla, imperfección, inconveniente, lástima, pega, pena, problema]
    -2: [apaño, asignatura pendiente, autocomplacencia, batacazo, bluf, bluff, cúmulo de, defecto,
      deficiencia, desacierto, desaguisado, descaro, deslucimiento, desperdicio, despiporre,
      destrozo, disparate, endeblez, equivocación, error, estropicio, falencia, fallo, fantasmada,
      flaqueza, horror, ínfula, insuficiencia, inverosimilitud, lastre, mala pata, maniqueísmo,
      metedura de pata, pamplina, paparrucha, paso atrás, patinazo, pinchazo, precariedad,
      punto débil, punto flaco, punto negativo, quiero y no puedo, rémora, resbalón, retahíla,
      retroceso, sarta, talón de aquiles, traspié, tropiezo, tufillo, varapalo]
    -3: [aberración, abominación, adefesio, basura, birria, bochorno, caca, cagada, calamidad,
      chasco, cutrerío, cutrez, debacle, decepción, desastre, desatino, desbarre, descalabro,
      desecho, desilusión, despojo, despropósito, encefalograma plano, estercolero, excremento,
      fantochada, fiasco, fracaso, hecatombe, ignominia, infamia, insulto, mala compra,
      mala elección, mala inversión, mamarrachada, mamarracho, mediocridad, patraña,
      pérdida de tiempo, pifia, pufo, subproducto, tomadura, tomadura de pelo, vergüenza,
      vergüenza ajena, vertedero]
    -4: [bazofia, bodrio, engendro, esperpento, mierda, porquería, truño]
  verbs:
    -1: [abusar, debilitar, decaer, desconcertar, desentonar, despistar, dificultar, empañar,
      empobrecer, entorpecer, equivocar, errar, exagerar, limitarse a, menoscabar, mermar,
      obstaculizar, pecar de, perjudicar, reprochar, sobrar, tropezar]
    -2: [adolecer, arruinar, bajar el listón, bajar el nivel, brillar por su ausencia,
      caer a pedazos, caer a trozos, caer en el ridículo, caer en picado, cagar, cojear,
      conformarse con, costar creer, dar al traste, dar mala espina, dar mala imagen, dar risa,
      deformar, degenerar, degradar, dejar a medias, dejar algo que desear, dejar con las ganas,
      dejar frío, dejar indiferente, dejar mal sabor de boca, dejar que desear,
      dejar un poco que desear, desaprovechar, desbarrar, descarrilar, desinflar, deslucir,
      desmerecer, desmoronar, desperdiciar, desvirtuar, dormirse en los laureles, echar a perder,
      echar por tierra, empeorar, estar para el arrastre, estirar el chicle, estorbar, estrellarse,
      estropear, fallar, flaquear, flojear, fracasar, hacer caja, hacer el ridículo,
      hacer un flaco favor, ir a peor, ir de mal en peor, irse al traste, lastrar, malograr,
      meter la pata, naufragar, pasar factura, pasar sin pena ni gloria, pedir a gritos,
      perder calidad, perder el encanto, perder el hilo, perder el norte, perder el rumbo,
      perder fuelle, perder interés, perder la gracia, perpetrar, pifiar,
      poner el grito en el cielo, prometer mucho, quedar a medias, quedar a medio camino,
      quedar corta, quedar corto, quedar en agua de borrajas, quedar en nada, quedarse corto,
      renquear, rozar el ridículo, saber a poco, sacar de las casillas, sacar de mis casillas,
      sacar dinero, sacar los cuartos, sacar pasta, salir mal, salir mala, salir malo,
      salir por la culata, tirar por la borda, trastabillar, venirse abajo, vivir de las rentas]
    -3: [apestar, dar asco, dar lástima, dar pena, dar vergüenza, dar vergüenza ajena, decepcionar,
      defraudar, dejar bastante que desear, dejar muchísimo que desear, dejar mucho que desear,
      hacer aguas]
  words:
    -1: [a medias, así así, bastante corriente, en contra, en fin, inconvenientes, lo malo, lo peor,
      lo único, lo único que, muy corriente, muy corrientito, poco más, por debajo de]
    -1.5: [la única ventaja, lo único aceptable, lo único bueno, lo único destacable,
      lo único interesante, lo único positivo, lo único que me gustó, lo único que se salva,
      lo único salvable]
    -2: [a años luz, a la primera de cambio, a medio camino, a medio gas, a peor, a santo de qué,
      agua de borrajas, bajo nivel, bombo y platillo, cara de tonta, cara de tonto, cómo es posible,
      cómo pueden, cómo se puede, con cuentagotas, con más pena que gloria, craso error,
      cuesta abajo, de aquella manera, de capa caída, de cartón, de cualquier manera,
      de la edad de piedra, de la manga, de la peor manera, de los chinos, de mala manera,
      de medio pelo, de relleno, de saldo, de segunda fila, de todo a cien,
      dejada de la mano de dios, dejado de la mano de dios, del año de la pera, del año de la polca,
      del montón, del tres al cuarto, desafortunadamente, desgraciadamente, el alma a los pies,
      el anterior era mejor, el colmo, era mucho mejor, eran mejores, eran mucho mejores,
      falsa publicidad, flaco favor, ha perdido mucho, hasta la saciedad, hay muchos mejores,
      hay otras mejores, hay otros mejores, hecha polvo, hecha un asco, hecho polvo, hecho un asco,
      hecho un desastre, hechos polvo, jarro de agua fría, la gota que colmó, lo justito,
      lo que faltaba, los hay mucho mejores, mal, malamente, manga por hombro, más de lo mismo,
      menos mal, mi gozo en un pozo, mucha fama, mucha marca, mucha publicidad, mucho bombo,
      mucho diseño, mucho ruido y pocas nueces, pan para hoy y hambre para mañana, para colmo,
      para más colmo, para más inri, para rematar, parece mentira, patas arriba, peor,
      peor de lo esperado, peor de lo que esperaba, peores, poca cosa, por decirlo suavemente,
      por desgracia, por llamarle algo, por llamarlo algo, por llamarlo de algún modo,
      por llamarlo de alguna manera, por los suelos, por si fuera poco, publicidad falsa,
      rollo patatero, si es que se le puede llamar, si se le puede llamar, tanta fama,
      tanta publicidad, tanto bombo, un infierno, venida a menos, venido a menos, y encima,
      ya no es lo que]
    -3: [a cual peor, a la basura, baja calidad, bajo mínimos, cada vez peor, cero estrellas,
      cero patatero, clama al cielo, de baja calidad, de chiste, de juzgado de guardia,
      de las peores, de lo peor, de lo peorcito, de los peores, de mal en peor, de mala calidad,
      de mala muerte, de pacotilla, de pena, de puta pena, de risa, de traca, de tres al cuarto,
      de vergüenza, el peor, el peor que, ganas de llorar, la peor, la peor que, las peores,
      lo peor de todo, lo peor que, lo peorcito, los peores, malo no lo siguiente,
      para echarse a llorar, para el olvido, para llorar, para olvidar, peor el remedio,
      peor imposible, problema tras problema, todo son pegas, todo son problemas, un 0, un cero]
