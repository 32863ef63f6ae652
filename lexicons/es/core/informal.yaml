# Slang of Spain and Latin America, common misspellings, emoticons and emoji.

# Praise in slang.
slang_praise:
  adjectives:
    3: [acojonante, bacán, bacano, bestial, buenardo, chachi, chidísimo, chingón, chipén, chulísimo,
      cojonudo, dabuten, de la hostia, descojonante, fetén, flipante, macanudo, morrocotudo,
      padrísimo, rebueno, recopado, regio, superbonito, superbueno, superchulo, supergenial,
      superguay, superrecomendable, tuanis]
    2: [apañado, bárbaro, brutal, buenazo, cañero, chévere, chido, chulo, cool, copado, cuco,
      guapísimo, guay, molón, piola, resultón, superagradable, superamable, superatento,
      superbarato, supercontento, superdivertido, superentretenido, superinteresante, superlimpio,
      supermajo, supersimpático, supertranquilo, wai, xulísimo, xulo]
  nouns:
    3: [actorazo, baladón, bombazo, cacharrazo, cancionaza, cañonazo, chulada, cochazo, conciertazo,
      crack, directazo, discazo, exitazo, golazo, gozadera, guionazo, hotelazo, juegazo, lavadoraza,
      librazo, maquinaza, maquinón, movilazo, novelón, obrón, ordenadorazo, papelazo, pasote,
      peliculón, pelotazo, pepinazo, portatilazo, puntazo, temazo, trallazo, virguería]
  verbs:
    2: [molar, lo petar]
  words:
    3: [a toda madre, bien padre, canela fina, como la copa de un pino, de diez puntos,
      de escándalo, de perlas, de pm, de poca madre, de puta madre, de rechupete, de vicio,
      del carajo, el no va más, es la bomba, es la caña, es la hostia, es la leche, es la pera,
      es una máquina, está de muerte, está padre, estaba de muerte, guays, la repera,
      lo más de lo más, lo máximo, muy padre, pura vida, qué padre, qué pasada, una pasada]
    2: [amazing, buen rollo, buena onda, excellent, good, great, guau, hurra, nice, ñam, perfect,
      top, un flipe, wow, yeah, yupi]

# Blame in slang.
slang_fault:
  adjectives:
    -3: [berreta, chafa, choto, chungo, cutrísimo, malardo, malucho, mierdoso, pedorro, penca,
      superaburrido, superborde, supercaro, supercutre, superfeo, superincómodo, superlento,
      supermalo, superpesado, superruidoso, supersucio, trucho]
    -2: [balurdo, boludo, chambón, chanta, chapuza, charcha, chimbo, chorra, chusco,
      corriente y moliente, coñazo, cutrecillo, cutrillo, fome, furris, gacho, garca, gilipollas,
      guarrindongo, huachafo, jodido, malazo, malillo, maluco, naco, ordinariote, pendejo, petardo,
      pinche, puñetero, rasca, rollazo, rollero]
  nouns:
    -3: [basurilla, bodriazo, boludez, cagarro, cagarruta, chingadera, chufa, chusta, huevada,
      mierdecilla, mojón, pelotudez, pendejada, putada, timazo, zurullo, ñordo]
    -2: [cachondeo, castaña, embole, flojera, mosqueo, pitorreo]
  verbs:
    -2: [chingar, dar la lata, dar por culo, dar por saco, joder, jorobar, tocar las narices,
      tocar los cojones, valer madres]
  words:
    -3: [como el culo, de culo, de la chingada, de la patada, de mierda, del asco,
      hasta los cojones, hasta los huevos, kk, puag, puaj, una kk, una patata]
    -2: [agh, argh, bah, bla bla, buf, buff, caka, fail, ful, grr, kaka, mal rollo, mala onda,
      manda huevos, manda narices, meh, mrd, pff, puf, puff, qué lata, tiene delito, tiene narices,
      uff, un churro, una full, una lata, vaya full, vaya por dios, vaya tela, wtf]

# Praise as it is often mistyped.
misspelt_praise:
  adjectives:
    4: [eccelente, ecelente, escelente, estraordinario, excelante, excelemte, excellente, excente,
      exelente, explendido, exselente, fantastiko, marabilloso, maraviyoso]
    3: [escepcional, espetacular, esquisito, exepcional, expectacular, extupendo, guenisimo,
      imprecindible, inpecable, inprescindible, inpresionante, jenial, perfeto, presioso, wenisimo]
    2: [abudante, acceptable, acojedor, agradabe, agradeble, amble, bonico, buenisino, comfortable,
      delisioso, ermoso, güeno, increhible, increiable, recomendale, reconmendable, rekomendable,
      wapo, weno]
  words:
    2: [bn, mu bien, mu buena, mu bueno, mui bien, muybien, recomendo, recomiento, recomindo,
      recominedo, rekomiendo]

# Blame as it is often mistyped.
misspelt_fault:
  adjectives:
    -4: [desastrozo, horible, orrendo, orrible, orroroso, pecimo]
    -3: [aburido, askeroso, asqeroso, bergonzoso, decepcinante, decepcionate, decepsionado,
      decepsionante, defieciente, desepcionado, desepcionante, immundo, inpresentable, inserbible]
  nouns:
    -3: [asko, berguenza, dececcion, decepsion, desatre, desepcion, porkeria, vasura, verguensa]

# Glad faces and signs.
emoticon_praise:
  words:
    3: ["♥", "❤", "🏆", "💕", "💖", "💗", "💙", "💚", "💛", "💜", "💯", "🔝", "😍", "😻", "🤩", "🥰", "🧡"]
    2: [":)", ":-)", ":-D", ":]", ":D", ";D", "<3", "=)", "=D", "^^", "^_^", "☺", "✅", "✌", "✔",
      "✨", "🆗", "🌟", "🎉", "🎊", "👌", "👍", "👏", "👑", "💎", "💓", "💘", "💝", "💞", "💪", "🔥", "🖤", "😀", "😁",
      "😂", "😃", "😄", "😆", "😇", "😊", "😋", "😎", "😙", "😚", "😸", "😺", "🙂", "🙌", "🤍", "🤗", "🤘", "🤟", "🤣",
      "🤤", "🥇", "🥳", "🫶"]
    1: [";)", ";-)", "😉", "😌", "😘"]

# Sad and angry ones.
emoticon_fault:
  words:
    -3: [">:(", "💩", "😠", "😡", "🤢", "🤬", "🤮"]
    -2: [":'(", ":(", ":-(", ":[", ":S", "</3", "=(", "=/", T_T, "☹", "⛔", "❌", "👎", "👿", "💔", "💤",
      "🖕", "🗑", "😒", "😓", "😔", "😖", "😞", "😟", "😢", "😣", "😤", "😥", "😦", "😧", "😨", "😩", "😪", "😫", "😭",
      "😰", "😴", "😵", "😾", "😿", "🙁", "🙄", "🚫", "🤡", "🤦", "🤧", "🥱", "🥴"]
    -1: ["-_-", ":-/", "¬¬", "😐", "😑", "😕", "😬"]

# Colloquial and roundabout ways to say "muy".
further_intensifier:
  is: intensifier
  words: [jodidamente, mazo, mazo de, mogollón de, mu, mui, no pudieron ser más, no pudo ser más,
    re]

# The same, after the word: "me gustó mogollón".
further_late_intensifier:
  is: late_intensifier
  words: [a morir, a tope, bastante, cantidad, como él solo, como ella sola, completamente,
    con ganas, de cojones, de narices, horrores, mazo, mogollón, no lo siguiente, profundamente,
    soberanamente, sobremanera, tanto, tremendamente, una barbaridad]

# Colloquial ways to say "un poco".
further_mitigator:
  is: mitigator
  words: [medio, pelín, tirando a, un poquillo, una pizca]
