# Slang of Spain and Latin America, common misspellings, emoticons and emoji.

slang_praise:
  adjectives:
    3: [acojonante, bacán, bacano, bestial, buenardo, chachi, chidísimo, chingón, chipén, chulísimo,
      cojonudo, dabuten, de la hostia, descojonante, fetén, flipante, macanudo, morrocotudo,
      padrísimo, rebueno, recopado, regio, superbonito, superbueno, superchulo, supergenial,
      superguay, superrecomendable, tuanis]
    2: [apañado, bárbaro, buenazo, cañero, chévere, chido, chulo, cool, copado, guay, molón, piola,
      resultón]
  nouns:
    3: [actorazo, bombazo, cacharrazo, cañonazo, chulada, cochazo, conciertazo, crack, discazo,
      exitazo, golazo, guionazo, hotelazo, juegazo, librazo, maquinón, movilazo, novelón, obrón,
      ordenadorazo, papelazo, peliculón, pelotazo, pepinazo, puntazo, temazo, virguería]
  verbs:
    2: [molar, petarlo]
  words:
    3: [a toda madre, bien padre, canela fina, de diez puntos, de escándalo, de perlas, de pm,
      de poca madre, de puta madre, de rechupete, de vicio, del carajo, el no va más, es la bomba,
      es la caña, es una máquina, está padre, guays, la repera, lo más de lo más, lo máximo,
      muy padre, pura vida, qué padre, qué pasada, una pasada]
    2: [buen rollo, buena onda, guau, hurra, un flipe, wow, yupi]

slang_fault:
  adjectives:
    -2: [balurdo, boludo, chambón, chanta, chapuza, charcha, chimbo, chorra, chusco,
      corriente y moliente, coñazo, cutrecillo, cutrillo, fome, furris, gacho, garca, gilipollas,
      guarrindongo, huachafo, jodido, malazo, malillo, maluco, naco, ordinariote, pendejo, petardo,
      pinche, puñetero, rasca, rollazo, rollero]
    -3: [berreta, chafa, choto, chungo, cutrísimo, malardo, malucho, mierdoso, pedorro, penca,
      trucho]
  nouns:
    -2: [cachondeo, castaña, embole, flojera, mosqueo, pitorreo]
    -3: [basurilla, bodriazo, boludez, cagarro, cagarruta, chingadera, chufa, chusta, huevada,
      mierdecilla, mojón, pelotudez, pendejada, putada, timazo, zurullo, ñordo]
  verbs:
    -2: [chingar, dar la lata, dar por culo, dar por saco, joder, jorobar, tocar las narices,
      tocar los cojones, valer madres]
  words:
    -2: [bah, bla bla, buf, buff, grr, mal rollo, mala onda, manda huevos, manda narices, meh, pff,
      puf, puff, qué lata, tiene delito, tiene narices, uff, un churro, una lata, vaya por dios,
      vaya tela, wtf]
    -3: [como el culo, de culo, de la chingada, de la patada, de mierda, del asco,
      hasta los cojones, hasta los huevos, kk, puag, puaj, una kk, una patata]

misspelt_praise:
  adjectives:
    4: [ecelente, escelente, estraordinario, excelante, excellente, exelente, explendido, exselente,
      fantastiko, marabilloso, maraviyoso]
    3: [escepcional, espetacular, esquisito, exepcional, expectacular, extupendo, guenisimo,
      imprecindible, inpecable, inprescindible, inpresionante, jenial, perfeto, presioso, wenisimo]
    2: [acojedor, agradeble, bonico, comfortable, ermoso, güeno, increhible, increiable,
      recomendale, reconmendable, wapo, weno]
  words:
    2: [bn, mu bien, mu buena, mu bueno, mui bien, muybien, recomendo, recominedo, rekomiendo]

misspelt_fault:
  adjectives:
    -3: [aburido, askeroso, asqeroso, bergonzoso, decepcinante, decepcionate, decepsionado,
      decepsionante, desepcionado, desepcionante, inpresentable, inserbible]
    -4: [desastrozo, horible, orrendo, orrible, orroroso, pecimo]
  nouns:
    -3: [asko, berguenza, dececcion, decepsion, desepcion, porkeria, vasura, verguensa]

emoticon_praise:
  words:
    3: ["♥", "❤", "🏆", "💕", "💖", "💗", "💙", "💚", "💛", "💜", "💯", "🔝", "😍", "😻", "🤩", "🥰", "🧡"]
    2: [":)", ":-)", ":-D", ":D", "<3", "=)", "=D", "^^", "^_^", "☺", "✅", "✨", "🌟", "🎉", "👌", "👍",
      "👏", "💪", "😀", "😁", "😃", "😄", "😊", "😋", "😎", "🙂", "🙌", "🤗", "🥳"]
    1: [";)", ";-)", "⭐", "😉", "😌", "😘"]

emoticon_fault:
  words:
    -1: ["-_-", ":-/", "¬¬", "😐", "😑", "😕", "😬"]
    -2: [":'(", ":(", ":-(", "=(", "☹", "❌", "👎", "💔", "😒", "😓", "😔", "😖", "😞", "😟", "😢", "😣", "😤",
      "😩", "😫", "😭", "😴", "🙁", "🙄", "🤦", "🥱"]
    -3: [">:(", "💩", "😠", "😡", "🤢", "🤬", "🤮"]
