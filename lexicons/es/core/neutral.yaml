# Words and phrases that look like opinions and are not. The value 0 takes them away from the entry
# that they resemble.

look_alike:
  words:
    0: [agua corriente, aguante, ahora bien, amarga, amargo, ampliamente, ayuda, ayudas,
      banda sonora original, bien es cierto, bien es verdad, bien sea, bien y el mal,
      bolsa de basura, brillo, brillos, buen número, buena fe, buena parte, buenas noches,
      buenas tardes, buenos aires, buenos días, calidad precio, cara, cara a cara, caras, casca,
      cascada, casco, cascos, cinta aislante, claramente, claro está, claro que, cobra, cobra vida,
      cobre, coca cola, cola cao, copia de seguridad, corrientes, costa rica, cubo de basura,
      cubo de la basura, cuenta corriente, cumple años, cumpleaños, curiosamente, de acuerdo,
      de buenas a primeras, de cara a, deprimido, disco duro, efectivamente, efectos especiales,
      el odio, en buena medida, en falso, en gran medida, encoge, es cierto, está claro,
      está claro que, eternamente, exactamente, fácilmente, gran bretaña, gran canaria,
      gran cantidad, gran hermano, gran mayoría, gran número, gran pantalla, gran parte,
      gran público, gran vía, gusto, gustos, hechizo, interesada, interesadas, interesado,
      interesados, intriga, intrigas, la calidad, la mancha, lentamente, lía, lo cierto, marea,
      mareas, mejor dicho, mimos, no importa, no me importa, no recuerdo, no sé, no sé qué,
      no sé si, o bien, o mejor dicho, originalmente, palma, palmas, palmo, papel higiénico,
      pena de muerte, pero claro, pesar, peta, peto, plano secuencia, por cierto, prácticamente,
      precisamente, primer plano, primeros planos, puerto rico, pues bien, rápidamente, rara vez,
      regularmente, relación calidad, relación calidad precio, rendido, rendir homenaje,
      rinde homenaje, segundo plano, seguramente, seguro que, semana santa, si mal no recuerdo,
      si no me equivoco, si no recuerdo mal, sin concesiones, sin pausa, sin prisa, sin prisas,
      sin querer, sin saber, sin tapujos, sobra decir, sobre, sobre todo, soporte, soportes,
      su calidad, tal cual, tarde, tardes, tener claro, tengo claro, timón, típicamente,
      título original, tranquilamente, un buen día, vagamente, versión original, y claro]
