# Phrases and forms that hold an opinion word and give no opinion. Model-written.

# Names, trades and turns of phrase.
look_alike:
  words:
    0: [a break, aggressively, all concerned, am used to, are used to, at heart, average person,
      averages, awful lot, bad guy, bad guys, basically, be used to, been used to, best buy,
      best friend, best friends, best man, best of luck, best western, best wishes, bunk bed,
      bunk beds, came highly recommended, came recommended, city break, cleaner, cleaners,
      clear that, clearly, coffee break, comfort food, correctly, dead sea, deluxe king,
      deluxe room, deluxe rooms, deluxe suite, difficult not to, dimmer, do not disturb,
      drag & drop, drag and drop, drag queen, dragging and dropping, essentially, fast food,
      fast forward, fine dining, fine line, fine print, fine tune, flat monitor, flat panel,
      flat rate, flat screen, flat tv, flatter, flip flops, frankly, garbage can, get used to,
      getting used to, good afternoon, good and evil, good bye, good evening, good friday, good guy,
      good guys, good luck, good morning, good night, good or bad, goods, got used to, grand canyon,
      grand central, grand hotel, grand total, great britain, great wall, greater, had better,
      happy birthday, happy ending, happy hour, hard not to, hard to imagine, hard to please,
      heart attack, heart of, heavy metal, high end, honestly, hooked it up, hooked up, horrifying,
      i am tired, i was tired, importantly, impossible not to, is used to, issued, issuing,
      its original, junk food, just as well, lag time, limited edition, loosely, love affair,
      love interest, love life, love scene, love scenes, love stories, love story, love triangle,
      lunch break, magnificent mile, make love, moving around, moving from, moving in, moving on,
      moving parts, moving to, much like, must have been, must have had, my goodness, my original,
      noise canceling, noise cancelling, noise reduction, oddly, oh my goodness, on average,
      originally, our original, positively, practically, precisely, pretty much, properly, quietly,
      reasonably, reservation, rest assured, ripping, romantic comedies, romantic comedy, room safe,
      rubbish bin, safe box, safe deposit, safes, shocking, short break, shutter lag,
      signal strength, simply, slightest, slowly, smart card, smart phone, smart tv, social issues,
      souls, special effect, special effects, special features, special occasion, special offer,
      specially, spring break, strangely, stumble upon, stumbled across, stumbled upon,
      stumbling upon, superior room, superior rooms, sweet tooth, sweets, thanks to, the break,
      the original, the safe, thin air, to clean, to cool, trash can, trial and error, ultimately,
      vaguely, was i wrong, was recommended by, was recommended to, was used to, we are tired,
      we were tired, weekend break, weirdly, well after, well before, well into, well over,
      were used to, white noise, you better]

# Harsh words that only strengthen the opinion after them: "wickedly funny".
loud_degree:
  is: intensifier
  words:
    0: [absolute, absurdly, achingly, bloody, complete, damn, damned, darn, darned, deceptively,
      devastatingly, devilishly, disturbingly, endlessly, fiendishly, fiercely, freakin, freaking,
      frighteningly, heartbreakingly, impossibly, ludicrously, madly, mighty, obscenely,
      overwhelmingly, pure, real, relentlessly, sheer, shockingly, singularly, thoroughly, total,
      unabashedly, unapologetically, uncommonly, unrelentingly, utter, wickedly, wildly]

# Phrases that hold a negator and deny nothing.
seeming_denial:
  is: false_negator
  words:
    0: [can not believe, can not describe how, can not explain how, can not express how,
      can not speak for, can not speak to, can not tell you how, could not believe,
      do not be put off, do not bother with, do not forget, never expected, never imagined,
      no end to, no need, no need to, not need to]
