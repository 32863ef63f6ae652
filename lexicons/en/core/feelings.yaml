# What a thing made the writer feel. Model-written.

# Pleasure, and what gives it.
gladness:
  adjectives:
    3: [amazed, astonished, awestruck, blissful, captivated, ecstatic, elated, enchanted,
      enthralled, euphoric, exuberant, heart warming, heartwarming, inspired, joyful, joyous,
      jubilant, life affirming, mesmerised, mesmerized, overjoyed, pleasurable, rapturous, smitten,
      uplifting, wowed]
    2: [addictive, affectionate, amused, appreciative, beaming, beguiling, blown away, bowled over,
      bracing, calming, charmed, cheerful, cheery, chuffed, comforted, comforting, contented,
      crowd pleasing, disarming, elating, enamored, enamoured, endearing, energising, energized,
      energizing, enraptured, enriching, entertained, enticing, entranced, exhilarated, feel good,
      fond, fulfilling, gleeful, good hearted, good natured, grateful, gratified, heartened, hooked,
      infectious, ingratiating, intoxicating, invigorated, invigorating, inviting, irresistible,
      jolly, jovial, likable, lovable, loveable, loving, merry, mirthful, moved by, nourishing,
      proud, refreshed, rejuvenated, rejuvenating, relaxed, relaxing, relieved, restful,
      revitalizing, reviving, romantic, seductive, serene, soothing, stoked, sunny, sweet,
      sweet natured, tantalizing, tempting, tender, thankful, tickled, touched by, upbeat, uplifted,
      warm hearted, warmhearted, winsome]
    1: [passionate]
  nouns:
    3: [admiration, ecstasy, enchantment, enjoyment, exhilaration, happiness]
    2: [affection, amusement, appreciation, awe, comfort, enthusiasm, excitement, fascination,
      fondness, goodwill, gratitude, gusto, peace of mind, relaxation, satisfaction, sweetness,
      tenderness, thrill, warmth, wonderment, zest]
    1: [optimism, passion, relief, smile]
  verbs:
    3: [amaze, astonish, astound, blow <personal_pronoun> away, blow <possessive> mind, blow away,
      captivate, cherish, delight, enchant, enthral, enthrall, exhilarate, fall in love, love,
      mesmerise, mesmerize, rave, treasure]
    2: [amuse, beguile, charm, endear, entertain, excite, gratify, grow on <personal_pronoun>,
      inspire, intrigue, invigorate, pamper, refresh, rejuvenate, relish, satisfy, savor, savour,
      thrill, uplift, warm <possessive> heart, warm the heart, win <personal_pronoun> over,
      win over]
    1: [prefer, relax, unwind]
  words:
    2: [big fan, big thanks, fan of, honored to, honoured to, huge fan, in love with, many thanks,
      nice surprise, pleasant surprise, pleasantly surprised, pleases, special thanks, thank god,
      thank goodness, thank heavens, thanks again]
    1: [thank you, thanks]

# Displeasure, and what causes it.
dismay:
  adjectives:
    -1: [anxious, nervous, scared, sceptical, sick, skeptical, suspicious]
    -2: [aggravated, agitated, alarmed, alienating, ashamed, baffled, baffling, bewildered,
      bewildering, bothered, bummed, chagrined, cheerless, cheesed off, confused, confusing,
      crestfallen, deflated, demoralising, demoralizing, depressed, depressing, disconcerted,
      discouraged, disenchanted, disgruntled, disheartened, disheartening, disillusioned, dismayed,
      dispiriting, displeased, disquieting, distraught, distressed, dour, downbeat, downcast,
      draining, embarrassed, fed up, flustered, glum, grating, grossed out, grueling, gruelling,
      harassed, hurtful, incredulous, indignant, irksome, irritated, mad at, miffed, mind numbing,
      mopey, morose, mortified, mystifying, nauseated, numbing, oppressive, peeved, perplexing,
      perturbed, pesky, punishing, puzzling, rattled, regretful, repulsed, resentful, revolted,
      riled, seething, shaken, shocked, sick and tired, sick of, soul crushing, soul destroying,
      stifling, stressed, stressful, suffocating, ticked off, tired of, unamused, uncomfortable,
      uneasy, unenjoyable, unenthused, unlikable, unlikeable, unlistenable, unlovable, unmoved,
      unnerved, unpalatable, unsavory, unsavoury, unsettled, unsympathetic, unwatchable, upsetting,
      vexed, vexing, wearisome, weary, wearying, weirded out]
    -3: [aggravating, agonising, agonizing, appalled, cringe inducing, cringe worthy, cringeworthy,
      devastated, disgusted, distasteful, distressing, enraged, exasperated, exasperating, fuming,
      furious, galling, gutted, hateful, heartbroken, horrified, humiliated, incensed, infuriated,
      insulted, irate, livid, nauseating, nauseous, obnoxious, offended, outraged, repellant,
      repellent, sickened, sickening, tortuous, torturous, traumatic]
  nouns:
    -2: [a pain, aggravation, apathy, bother, discomfort, disdain, dismay, displeasure,
      dissatisfaction, distaste, drudgery, exasperation, grievance, hassle, inconvenience,
      indifference, irritation, regret, resentment, unpleasantness]
    -3: [agony, contempt, disgust, hatred, loathing, misery, revulsion, torment, torture]
  verbs:
    -2: [aggravate, alienate, baffle, bewilder, bug <personal_pronoun>, confuse, depress,
      discourage, dishearten, dismay, dread, drive <personal_pronoun> crazy,
      drive <personal_pronoun> mad, drive <personal_pronoun> nuts, embarrass, endure, exasperate,
      get on <possessive> nerves, grate, groan, grumble, humiliate, inconvenience, irk, moan,
      offend, put <personal_pronoun> off, put up with, regret, resent, squirm,
      turn <personal_pronoun> off, vex, whine, wince]
    -3: [abhor, appal, appall, cringe, disgust, enrage, horrify, infuriate, insult, nauseate, repel,
      repulse, sicken]
  words:
    -1: [would rather]
    -2: [deserve better, deserved better, deserves better, done better, expect a lot more,
      expect better, expect more, expect much more, expected a lot more, expected a much better,
      expected better, expected more, expected so much more, expecting a better, expecting better,
      expecting more, hoped for more, hoping for more, know better, known better,
      to <possessive> dismay, unfortunately, unhappily, would expect better, would expect more,
      would have expected]
