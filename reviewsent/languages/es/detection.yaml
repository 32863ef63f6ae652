# Words by which a text is recognised as Spanish. Write them in lower case.

# Common in Spanish, and absent or rare in English, Portuguese, Catalan, Italian and French.
own: >
  y los las muy pero hay más sus sin aunque también tambien además ademas sólo hasta mucho mucha
  muchos muchas poco pocos pocas bueno buena buenos buenas buen bien mejor mejores mejorar peor
  malo malos esto estos eso esos esa ese ella ellos usted nosotros yo fue fueron tiene tienen
  tenía tenia puede pueden podría podria debe deben debería deberia hace hacen hacer hecho estoy
  están estan estaba estaban había habia hubo cuando donde dónde cuál cual cuales cuáles qué cómo
  quien quién siempre ahora aquí ya aún aun así asi luego entonces después despues según segun
  embargo mismo misma otro otra otros otras algún algun alguna algunos algunas ningún ningun
  ninguna nadie unos unas demasiado tampoco trabajo artículo articulo redacción redaccion
  resultados propuesta ejemplo sección seccion conclusiones creo sugiero recomiendo gracias
  película pelicula habitación habitacion habitaciones desayuno interesante recomendable

# As common in Spanish, but a neighbouring language has them too.
shared: >
  de la el en que a un una es se no del por con para lo al su como o me mi le les ni si sí son ser
  está esta este estas era ha han he todo toda todos todas nada algo tan entre sobre desde porque
  cada uno dos nos te tu parece falta faltan claro clara mal mala bastante nunca menos solo casi
  gran tema texto autor autores excelente hotel

# Word endings that count a little where the lists above leave a doubt.
endings: ción cion ciones sión dad dades miento iente ísimo ísima isimo isima illo illa
