# Phrases and forms that hold an opinion word and give no opinion. Model-written.

# Names, trades and turns of phrase.
look_alike:
  words:
    0: ["'s novel", a break, a novel, at heart, average person, averages, bad guy, bad guys,
      basically, best buy, best friend, best friends, best man, best of luck, best western,
      best wishes, city break, cleaner, cleaners, clearly, coffee break, comfort food, correctly,
      dead sea, dimmer, do not disturb, essentially, fast food, fast forward, fine dining,
      fine line, fine print, fine tune, flat panel, flat rate, flat screen, flat tv, garbage can,
      good afternoon, good and evil, good bye, good evening, good friday, good guy, good guys,
      good luck, good morning, good night, good or bad, goods, grand canyon, grand central,
      grand hotel, grand total, great britain, great wall, had better, happy birthday, happy ending,
      happy hour, heart attack, heart of, heavy metal, her novel, his novel, importantly,
      its original, junk food, just as well, limited edition, love affair, love interest, love life,
      love scene, love scenes, love stories, love story, love triangle, lunch break,
      magnificent mile, make love, moving around, moving from, moving in, moving on, moving parts,
      moving to, my original, noise canceling, noise cancelling, noise reduction, novels,
      on average, originally, our original, positively, practically, pretty much, properly,
      romantic comedies, romantic comedy, room safe, rubbish bin, safe box, safe deposit, safes,
      short break, simply, slowly, smart card, smart phone, smart tv, souls, special effect,
      special effects, special features, special occasion, special offer, specially, spring break,
      sweet tooth, sweets, thanks to, the break, the novel, the original, the safe, thin air,
      to cool, trash can, weekend break, well after, well before, well into, well over, white noise,
      you better]
