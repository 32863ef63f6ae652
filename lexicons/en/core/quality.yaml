# Good and bad in general, as customers and critics say it. Model-written.

# General praise.
general_praise:
  adjectives:
    4: [divine, exhilarating, heavenly, incomparable, magisterial, matchless, miraculous, peerless,
      sensational, stupendous, transcendent, unbeatable, unsurpassable]
    3: [astonishing, astounding, award winning, award worthy, awe inspiring, best in class,
      blue ribbon, bravura, consummate, corking, cracking, deluxe, eye popping, first choice, ideal,
      jaw dropping, legendary, letter perfect, magical, majestic, mind blowing, monumental,
      near perfect, note perfect, oscar worthy, picture perfect, pitch perfect, premium, priceless,
      prize winning, resplendent, show stopping, smashing, sterling, supreme, top class, top drawer,
      top flight, top of the line, top of the range, top quality, top rated, top shelf, topnotch,
      towering, tremendous, triumphant, unequaled, unequalled, unforgettable, unmatched, unmissable,
      virtuosic, virtuoso, wondrous]
    2: [above average, acclaimed, advantageous, agreeable, beloved, beneficial, capable, congenial,
      dandy, definitive, deserving, desirable, distinguished, effective, enduring, enviable,
      esteemed, estimable, favorite, favourite, formidable, fortunate, grand, high caliber,
      high calibre, high class, high end, high grade, iconic, lucky, positive, preferable,
      promising, quintessential, recommendable, renowned, reputable, special, stand out, standout,
      superior, swell, timeless, underappreciated, victorious, well balanced, well chosen,
      well deserved, well executed, well received, well rounded, well suited, winning]
    1: [appropriate, correct, enhanced, essential, fair, famous, important, improved, popular,
      proper, rare, significant, strong, substantial, sufficient, suitable, valid, viable]
  nouns:
    3: [blessing, bliss, crowning achievement, genius, godsend, greatness, heaven, jewel, keeper,
      knockout, life saver, lifesaver, magnificence, marvel, masterstroke, masterwork, miracle,
      paradise, perfection, revelation, showstopper, splendor, splendour, standout, stunner,
      treasure, winner]
    2: [acclaim, accolade, achievement, advantage, applause, benefit, bonus, boon, classic,
      compliment, coup, favorite, favourite, feat, goodness, high point, highlight, landmark,
      mastery, milestone, ovation, perk, prowess, saving grace, selling point, strength,
      strong point, strong suit, success, superiority, treat]
    1: [improvement, pro, upgrade]
  verbs:
    3: [dazzle, excel, outclass, outshine, soar, triumph]
    2: [elevate, enhance, enrich, exceed, flourish, outdo, outperform, prevail, redeem, shine,
      succeed, surpass, thrive, transcend]
    1: [accomplish, achieve, benefit, boast, improve]
  words:
    3: [as good as ever, as good as it gets, at her best, at his best, at its best, at its finest,
      at their best, best, best ever, better than ever, better than expected, finest, flying colors,
      flying colours, full marks, high marks, stole my heart, stole our hearts, stolen our hearts,
      top five, top marks, top ten, very best]
    2: [a must, added plus, an absolute must, better than average, better than most, definite plus,
      fortunately, gladly, happily, huge plus, in fine form, in good condition, in good order,
      in top form, just fine, just right, luckily, mercifully, must buy, must do, must have,
      must own, must see, must try, must visit, must watch, number one, on top form, perfectly fine,
      plus point, plus side, quite something, real plus, thankfully]
    1.5: [better, fine]

# General blame.
general_fault:
  adjectives:
    -1: [average, basic, indifferent, marginal, middle of the road, minimal, nondescript, so called,
      sparse, unexciting]
    -2: [amateur, avoidable, bargain basement, below average, below standard, bottom of the barrel,
      counterfeit, cut rate, damaging, destructive, detrimental, diminished, dispensable,
      disposable, dodgy, doomed, doubtful, dubious, erratic, expendable, failed, half assed,
      haphazard, harmful, iffy, ill considered, ill equipped, ill judged, ill suited, ill timed,
      inconsequential, ineffective, ineffectual, inefficient, insignificant, irrelevant, lesser,
      limited, low class, low end, low grade, low rent, marred, meager, meagre, measly,
      miscalculated, misconceived, mishandled, misjudged, mismanaged, misplaced, muddled, negative,
      negligible, paltry, patchy, piddling, puny, questionable, scant, scanty, second class,
      sketchy, spotty, sub standard, suspect, tainted, throwaway, troubled, uncalled for,
      undeserved, undesirable, unearned, unfinished, unfortunate, unfulfilled, unfulfilling,
      unjustified, unlucky, unmemorable, unneeded, unpromising, unrewarding, unspectacular,
      unsuited, unwanted, unwarranted, unwelcome, wrong headed, wrongheaded]
    -3: [abject, botched, bottom rung, bungled, cruddy, crummy, degrading, demeaning, egregious,
      fourth rate, grotesque, humiliating, ill fated, intolerable, junky, misbegotten, monstrous,
      mortifying, nasty, noxious, outrageous, piteous, pitiful, putrid, rancid, reprehensible,
      ruinous, scandalous, tenth rate, third rate, trashy, unendurable, unfit, unmitigated,
      worthless]
    -4: [calamitous, catastrophic, contemptible, despicable, detestable, diabolical, dire,
      excremental, ghastly, god awful, godawful, hellish, horrid, horrific, irredeemable, loathsome,
      nightmarish, odious, repugnant, repulsive, revolting, unforgivable, unpardonable, unspeakable,
      vile, wretched]
  nouns:
    -1: [caveat, con, niggle, quibble]
    -2: [bummer, casualty, deal killer, dealbreaker, disadvantage, downer, downfall, failing,
      handicap, hiccup, hindrance, hitch, lapse, let down, liability, limitation, loser, low point,
      mediocrity, minus, miscalculation, mishap, misjudgement, misjudgment, misstep, negatives,
      pitfall, pity, setback, shame, shortfall, snag, sore point, sore spot, stumbling block,
      turn off, turnoff, undoing]
    -3: [awfulness, balderdash, baloney, bilge, bunk, calamity, claptrap, clunker, codswallop,
      debacle, dreck, drivel, dross, dud, embarrassment, eyesore, flop, hell hole, hellhole,
      hogwash, hokum, hooey, incompetence, ineptitude, ineptness, insult, lemon, misfire, mockery,
      nightmare, outrage, piffle, poppycock, schlock, stinker, swill, tripe, twaddle, washout,
      wreck]
    -4: [abomination, atrocity, catastrophe, dumpster fire, monstrosity, train wreck, trainwreck]
  verbs:
    -1: [dilute, harm, hurt, struggle, weaken]
    -2: [backfire, cheapen, collapse, crumble, degenerate, degrade, derail, deteriorate, devolve,
      diminish, doom, fail, falter, fizzle, flop, flounder, founder, fumble, hamper, hinder, impair,
      impede, mar, miscalculate, misfire, mishandle, mismanage, plague, sputter, stumble, suffer,
      tarnish, trivialise, trivialize, underachieve, undercut, undermine, underwhelm, worsen]
    -3: [botch, bungle, butcher, mangle, sabotage, squander, wreck]
  words:
    -2: [downhill, even worse, minus point, no better, no good, no great shakes, not much good,
      nothing exceptional, nothing great, nothing spectacular, worse, worse off, worse than]
    -4: [as bad as it gets, at its worst, bad to worse, worst, worst ever]

# How it looks.
good_looks:
  adjectives:
    3: [arresting, bewitching, dreamy, enchanting, eye catching, idyllic, luminous, lustrous,
      opulent, palatial, picturesque, radiant, ravishing, striking, sumptuous]
    2: [adorable, aesthetic, alluring, artistic, chic, classy, colorful, colourful, cute, dainty,
      easy on the eye, easy on the eyes, fashionable, fetching, glamorous, glamourous, gleaming,
      glittering, good looking, great looking, hip, lavish, lush, luxurious, nice looking,
      panoramic, photogenic, plush, posh, prettier, prettiest, quaint, refined, scenic, sexy,
      shimmering, snazzy, sophisticated, sparkling, spiffy, swanky, tasteful, trendy, vibrant,
      vivid, well decorated, well designed, well dressed]
    1: [bright, fancy, modern, shiny, slim, streamlined]
  nouns:
    2: [allure, charm, eye candy, finesse, flair, glamour, grace, grandeur, luxury, panache,
      radiance, refinement, sophistication]

# Ugliness.
bad_looks:
  adjectives:
    -2: [characterless, charmless, cheap looking, cheapo, cheesy, chintzy, colorless, colourless,
      dingy, dowdy, drab, faded, frumpy, garish, gaudy, gloomy, graceless, grotty, grungy, kitsch,
      kitschy, plasticky, plasticy, ratty, scruffy, seedy, sleazy, sordid, soulless, squalid, tacky,
      tasteless, tatty, tawdry, unflattering, ungainly, unlovely, washed out]
  nouns:
    -2: [clutter, ugliness]
