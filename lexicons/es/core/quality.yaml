# Good and bad in general: words that can judge anything. Values run from -4 to 4: 1 is mild, 2
# plain, 3 strong and 4 extreme.

general_praise:
  adjectives:
    4: [espléndido, excelente, excelso, extraordinario, fabuloso, fantástico, fenomenal,
      inigualable, inmejorable, insuperable, magistral, magnífico, maravilloso, portentoso,
      sensacional, soberbio, sublime, superlativo]
    3: [admirable, antológico, apoteósico, asombroso, bonísimo, brillante, buenísimo, colosal,
      deslumbrante, ejemplar, espectacular, estelar, estupendo, excepcional, exquisito, formidable,
      genial, glorioso, grandioso, ideal, imbatible, impagable, impecable, imperdible,
      imprescindible, impresionante, incomparable, inconmensurable, inolvidable, insustituible,
      intachable, irrepetible, irreprochable, majestuoso, memorable, modélico, óptimo, perfecto,
      primoroso, prodigioso]
    2: [acertado, aconsejable, admirado, alucinante, bueno, destacable, elogiable, encomiable,
      envidiable, estimable, excelentísimo, exitoso, favorable, impoluto, increíble, indispensable,
      inestimable, laudable, loable, logrado, meritorio, notable, plausible, positivo, privilegiado,
      recomendable, remarcable, satisfactorio, sobresaliente, triunfal, valioso]
    1: [aceptable, aclamado, adecuado, afortunado, apreciable, apropiado, apto, competitivo,
      conveniente, correcto, decente, destacado, digno, idóneo, oportuno, pertinente, prestigioso,
      prometedor, razonable, reputado, reseñable, respetable, solvente, sorprendente, superior]
  nouns:
    3: [delicia, excelencia, genialidad, gozada, joya, joyita, maestría, maravilla, obra maestra,
      perfección, portento, preciosidad, prodigio]
    2: [acierto, brillantez, esplendor, grandeza, hallazgo, logro, lujazo, mérito, proeza,
      punto a favor, punto fuerte, talento, tesoro, virtud, virtuosismo]
    1: [aliciente, beneficio, bondad, calidad, cualidad, éxito, fortaleza, genio, lujo, mejora,
      plus, triunfo, ventaja]
  verbs:
    2: [acertar, cumplir con las expectativas, cumplir las expectativas, cumplir mis expectativas,
      dar en el clavo, dar en la diana, dar la talla, dejar huella, deslumbrar,
      marcar la diferencia, rayar la perfección, rozar la perfección, salir airoso, sobresalir,
      superar las expectativas, superar mis expectativas, superar nuestras expectativas,
      superar todas las expectativas]
    1: [brillar, cumplir, destacar, enriquecer, lograr, lucirse, triunfar]
  words:
    3: [a la perfección, a las mil maravillas, bravo, chapeau, chapó, de 10, de categoría, de diez,
      de ensueño, de fábula, de las mejores, de lo mejor, de lo mejorcito, de los mejores, de lujo,
      de maravilla, de primer nivel, de primera calidad, de primera categoría,
      de quitarse el sombrero, en estado de gracia, fuera de serie, lo mejor de lo mejor,
      matrícula de honor, no tiene desperdicio, no tiene precio, no tiene rival,
      para quitarse el sombrero, sin desperdicio, sin igual, sin parangón, un 10, un diez,
      una de las mejores, uno de los mejores]
    2: [alta calidad, alto nivel, bien, buen, como anillo al dedo, como la seda, como un guante,
      como un reloj, con nota, de altura, de calidad, de sobra, de sobras, el mejor, la mejor,
      las mejores, los mejores, sobre ruedas]
    1.5: [a la altura]
    1: [a favor, afortunadamente, como dios manda, como es debido, en condiciones, gracias a,
      lo mejor, mejor, mejores, ok, por fortuna, por suerte, suficiente, suficientemente,
      suficientes]

general_fault:
  adjectives:
    -1: [corriente, cuestionable, dañino, desigual, discretito, discutible, fracasado, imperfecto,
      impropio, incompleto, inexistente, inexplicable, inferior, inoportuno, insignificante,
      irregular, irrelevante, justito, limitado, nocivo, normalito, ordinario, pasable, preocupante,
      problemático, regular, regularcillo, vulgar]
    -2: [atroz, censurable, contraproducente, criticable, débil, defectuoso, deficitario,
      del montón, desacertado, desafortunado, desaprovechado, desastrado, desfavorable, endeble,
      equivocado, erróneo, flojito, flojo, improcedente, inadecuado, inapropiado, incorrecto,
      injustificable, injustificado, insatisfactorio, insuficiente, malo, malogrado, mediocrillo,
      mejorable, miserable, mísero, negativo, olvidable, perjudicial, pobre, precario, prescindible,
      ramplón, raquítico, regulero, reprochable, sobrevalorado, terrible]
    -3: [aberrante, birrioso, catastrófico, chapucero, cutre, decepcionante, deficiente, denigrante,
      desaconsejable, desdeñable, despreciable, detestable, esperpéntico, fallido, fatal, funesto,
      imperdonable, impresentable, inaceptable, inadmisible, inaguantable, indecente, indigno,
      ínfimo, insoportable, intolerable, irrisorio, lamentable, lastimoso, mediocre, patético,
      penoso, ridículo, sonrojante, tercermundista, vergonzante, vergonzoso]
    -4: [abominable, bochornoso, calamitoso, deleznable, deplorable, desastroso, espantoso,
      execrable, horrendo, horrible, horripilante, horroroso, infame, infumable, inmundo,
      insufrible, malísimo, nefasto, paupérrimo, pésimo, vomitivo]
  nouns:
    -1: [bajón, catástrofe, contratiempo, desgracia, dificultad, handicap, incidencia,
      irregularidad, limitación, objeción, obstáculo, percance, pesadilla, pobreza, reproche, traba]
    -1.5: [debilidad, falla, imperfección, inconveniente, lástima, pega, pena, problema]
    -2: [defecto, deficiencia, desacierto, desaguisado, desperdicio, desventaja, disparate,
      equivocación, error, falencia, fallo, flaqueza, horror, insuficiencia, lastre,
      metedura de pata, punto débil, punto flaco, punto negativo, tropiezo]
    -3: [aberración, adefesio, basura, birria, bochorno, caca, cagada, calamidad, chapuza, chasco,
      cutrerío, cutrez, decepción, desastre, desatino, descalabro, desilusión, despropósito, fiasco,
      fracaso, insulto, mamarrachada, mediocridad, patraña, pérdida de tiempo, pifia,
      tomadura de pelo, vergüenza, vergüenza ajena]
    -4: [bazofia, bodrio, engendro, esperpento, mierda, porquería, truño]
  verbs:
    -1: [abusar, decaer, desentonar, dificultar, empañar, entorpecer, equivocar, errar, limitarse a,
      pecar de, perjudicar, sobrar]
    -2: [adolecer, arruinar, brillar por su ausencia, caer en picado, cagar, cojear, dar risa,
      dejar algo que desear, dejar frío, dejar indiferente, dejar que desear,
      dejar un poco que desear, desaprovechar, desinflar, deslucir, desmerecer, desperdiciar,
      echar a perder, empeorar, estropear, fallar, flaquear, flojear, fracasar, lastrar, malograr,
      meter la pata, naufragar, perder fuelle, pifiar, quedar corta, quedar corto, quedar en nada,
      quedarse corto, saber a poco, venirse abajo]
    -3: [apestar, dar asco, dar lástima, dar pena, dar vergüenza, dar vergüenza ajena, decepcionar,
      defraudar, dejar bastante que desear, dejar muchísimo que desear, dejar mucho que desear,
      hacer aguas]
  words:
    -1: [a medias, así así, en contra, en fin, lo malo, lo peor, lo único, lo único que, poco más,
      por debajo de]
    -1.5: [la única ventaja, lo único aceptable, lo único bueno, lo único destacable,
      lo único interesante, lo único positivo, lo único que me gustó, lo único que se salva,
      lo único salvable]
    -2: [a medio camino, a medio gas, bajo nivel, con más pena que gloria, de cualquier manera,
      de mala manera, de medio pelo, de segunda fila, desafortunadamente, desgraciadamente,
      el colmo, mal, malamente, más de lo mismo, menos mal, mucho ruido y pocas nueces,
      nada de especial, nada del otro jueves, nada del otro mundo, nada especial, ni fu ni fa,
      no era para tanto, no es gran cosa, no es para tanto, para colmo, para más inri, peor, peores,
      poca cosa, por desgracia, por los suelos, por si fuera poco, sin comentarios,
      sin pena ni gloria, y encima]
    -3: [baja calidad, bajo mínimos, cero patatero, de baja calidad, de chiste,
      de juzgado de guardia, de las peores, de lo peor, de los peores, de mal en peor,
      de mala calidad, de mala muerte, de pacotilla, de pena, de risa, de tres al cuarto, el peor,
      la peor, las peores, los peores, nada de nada, ni pies ni cabeza, no hay por donde cogerla,
      no hay por donde cogerlo, para el olvido, para olvidar, sin pies ni cabeza, un 0, un cero]
