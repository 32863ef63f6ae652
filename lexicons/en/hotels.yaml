# Hotels: the words for each aspect, and the opinions that the general lexicon lacks or reads
# otherwise. Model-written.

# The room and what is in it.
room_term:
  is: topic_noun
  nouns: [accommodation, accomodation, air conditioner, apartment, armchair, balcony, basin, bath,
    bathrobe, bathroom, bathtub, bed, bedding, bedroom, bedspread, bin, blanket, blind, bungalow,
    cabin, carpet, ceiling, chair, chalet, closet, coffee machine, coffee maker, comforter, cot,
    cottage, couch, crib, curtain, decor, desk, door, dorm, dormitory, drain, drape, drawer,
    dresser, duvet, faucet, fridge, furnishing, furniture, guest room, guestroom, hair dryer,
    hairdryer, heater, hot water, iron, ironing board, kettle, key, key card, kitchenette, lamp,
    light, light switch, lighting, linen, matress, mattress, microwave, mini bar, minibar, mirror,
    nightstand, outlet, patio, phone, pillow, plumbing, radiator, refrigerator, robe, room,
    room key, shampoo, sheet, shower, shower head, sink, slipper, soap, socket, sofa, studio, suite,
    tap, telephone, television, thermostat, tile, toilet, toiletry, towel, tub, tv, villa, wall,
    wallpaper, wardrobe, washbasin, wastebasket, water pressure, window]
  words: ["a/c", ac, air con, air conditioning, aircon, decorating, decoration, decorations,
    heating, ventilation]

# The people who work there, and what they do.
staff_term:
  is: topic_noun
  nouns: [agent, animator, attendant, barman, bartender, bell boy, bell hop, bellboy, bellhop,
    bellman, chambermaid, check in, check out, checkin, checkout, clerk, concierge, crew,
    customer service, desk clerk, doorman, employee, entertainer, front desk, hospitality, host,
    hostess, housekeeper, landlady, landlord, lifeguard, maid, management, manager, owner,
    personnel, porter, reception, receptionist, rep, room service, server, service, staff, team,
    waiter, waitress]
  words: [barmen, bellmen, doormen]

# Meals and drinks.
food_term:
  is: topic_noun
  nouns: [bacon, bar, beer, beverage, bistro, bread, breakfast, breakfast room, brunch, buffet,
    burger, cafe, cafeteria, cake, cheese, chef, cocktail, coffee, croissant, cuisine, dessert,
    dining room, dinner, dish, drink, egg, fish, food, fruit, ice cream, juice, lunch, meal, meat,
    menu, pasta, pastry, pizza, portion, restaraunt, restaurant, resturant, salad, sandwich,
    seafood, snack, soup, steak, supper, tea, wine]
  words: [a la carte, catering, dining, full board, half board]

# Where the hotel stands, and what can be reached from it.
location_term:
  is: topic_noun
  nouns: [access, airport, attraction, beach, bus, bus stop, center, centre, city center,
    city centre, district, downtown, location, mall, metro, museum, neighborhood, neighbourhood,
    nightlife, position, scenery, sea, setting, shop, sight, station, store, street, subway,
    supermarket, surrounding, town, train, tram, transport, transportation, underground, view]
  words: [shopping, sightseeing]

# Cleaning.
cleanliness_term:
  is: topic_noun
  nouns: [cleaner, cleanliness, housekeeping, hygiene, maid service]

# What it costs.
price_term:
  is: topic_noun
  nouns: [bill, cost, deal, deposit, fee, money, price, rate, room rate, tariff, value,
    value for money]
  words: [pricing]

# What can be heard.
noise_term:
  is: topic_noun
  nouns: [insulation, siren, sound insulation, sound proofing, soundproofing, traffic]

# The internet connection.
wifi_term:
  is: topic_noun
  nouns: [broadband, internet, internet access, internet connection, signal, wi fi, wifi, wireless,
    wlan]

# Where the car goes.
parking_term:
  is: topic_noun
  nouns: [car park, carpark, garage, parking, parking lot, parking place, parking space,
    parking spot, valet, valet parking]

# The pool and its side.
pool_term:
  is: topic_noun
  nouns: [aqua park, aquapark, deckchair, lounger, pool, poolside, slide, sun bed, sun lounger,
    sunbed, swimming pool, water park, water slide, waterpark, waterslide]

# What guests share.
facilities_term:
  is: topic_noun
  nouns: [activity, amenity, animation, ballroom, business center, business centre, casino,
    conference room, corridor, courtyard, disco, elevator, entertainment, facility, fitness center,
    fitness centre, fitness room, foyer, garden, golf course, gym, hall, hallway, hot tub, jacuzzi,
    kids club, laundry, lift, lobby, lounge, massage, meeting room, playground, rooftop, sauna,
    show, shuttle, spa, stair, staircase, steam room, tennis court, terrace, wellness]
  words: [grounds]

# The hotel or the stay as a whole, which is no one aspect.
lodging_term:
  is: topic_noun
  nouns: [ambiance, ambience, atmosphere, "b & b", bed and breakfast, building, campsite, complex,
    guest house, guesthouse, holiday, honeymoon, hostel, hotel, inn, motel, property, resort, trip,
    vacation]

# Near what guests came for, or far from it. These words bring the aspect of location with them.
nearness:
  words:
    2: [around the corner, central, centrally located, centrally situated, easy reach, in the heart,
      on <possessive> doorstep, on the doorstep, round the corner, steps away, steps from,
      stone's throw, walkable, walking distance, well connected, well located, well placed,
      well positioned, well situated]
    1: [across the street, block away, block from, blocks away, blocks from, close by, close to,
      easy access, easy to reach, few minutes away, few minutes from, few minutes walk,
      just in front, just outside, min walk, mins walk, minute walk, minutes away, minutes by foot,
      minutes drive, minutes from, minutes on foot, minutes walk, minutes walking, minutes' walk,
      near, nearby, next to, not far, not far from, not too far, not too far from, right on,
      short distance, short drive, short ride, short walk]
    -1: [a bit far, a little far, far away, far from <location_term>, far from anything,
      far from everything, far from the <location_term>, isolated, long walk, out of the way,
      quite far, rather far, very far]
    -2: [middle of nowhere, too far]

# What guests are glad of.
stay_praise:
  adjectives:
    2: [prime]
  verbs:
    1: [welcome]
  words:
    2: [a dream, every comfort, had everything, has everything, have everything, modernised,
      modernized, redecorated, redone, refurnished, restored, walk everywhere, walk to everything]
    1: [gratis, upgraded]

# What guests complain of.
stay_fault:
  adjectives:
    -2: [dated, minuscule, old fashioned, tiny]
  nouns:
    -1: [hole]
    -2: [air shaft, cheap <room_term>, puddle]
    -3: [flophouse]
  verbs:
    -2: [flood]
  words:
    -1: [construction]
    -2: [<wifi_term> was down, <wifi_term> went down, a trickle, backed up, blood on, cold shower,
      cold showers, not been made, scalding, size of a closet, size of a postage stamp,
      under construction, under renovation, view of a brick wall, view of a wall]

# Words that judge a film or a gadget, and only describe a stay.
stay_neutral:
  nouns:
    0: [entertainment, reservation]
  verbs:
    0: [break, skip]
  words:
    0: [assured, came close to, classic, come close to, comes close to, dead, empty, flat, flats,
      forced, grace, grand, heavy, important, mechanical, minimal, moving, next door, no frills,
      no surprises, obvious, original, rich, special, static, superior, wooden]

# Plain descriptions that praise a room or a meal.
welcome_trait:
  adjectives: [big, enormous, free, huge, large, massive, new]
  words: [close, heated, included]

# Plain descriptions that find fault with one.
unwelcome_trait:
  adjectives: [busy, cold, dark, hard, narrow, old, small, steep, thin, wet]
  words: [closed]

# Faults that are things in their own right.
nuisance:
  is: topic_noun
  nouns: [bedbug, cockroach, insect, mold, mosquito, mould, odor, odour, smell, stain]

# What a place needs when it is past its best.
upkeep:
  nouns: [attention, coat of paint, facelift, improvement, lick of paint, makeover, overhaul,
    refurb, refurbishment, renovation]
  verbs: [clean, fix, improve, modernise, modernize, paint, redecorate, refurbish, renovate,
    repaint, replace, update, upgrade]
  words: [improved, modernised, modernized, redecorated, refurbished, renovated, tlc, updated]

# Words that say that something is wanted.
needing:
  verbs: [need, require]
  words: [could do with, could use, due for, in need of, need to, should]

# Praise that guests give even to a hotel that they disliked.
faint_praise:
  adjectives:
    1.5: [nice]
  words:
    1: [fine]

# What can spoil a trip through no fault of the hotel.
outside_matter:
  nouns: [flight, journey, weather]
