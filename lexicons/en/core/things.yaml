# What customers and critics talk about, whatever the product. Model-written.

# Things that are bought, used, watched or read.
everyday_thing:
  is: topic_noun
  nouns: [actor, actress, album, app, battery, battery life, book, button, camera, case, cast,
    character, customer service, delivery, device, dialogue, direction, director, display, ending,
    experience, film, food, headphone, image, interface, item, keyboard, machine, movie, music,
    packaging, performance, phone, photo, picture, picture quality, place, player, plot, price,
    product, scene, screen, screenplay, script, service, shipping, size, software, song,
    sound quality, soundtrack, speaker, staff, story, support, unit, video]
  words: [acting]
