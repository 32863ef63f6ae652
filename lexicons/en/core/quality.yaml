# Good and bad in general, as customers and critics say it. Model-written.

# General praise.
general_praise:
  adjectives:
    4: [divine, exhilarating, heavenly, incomparable, magisterial, matchless, miraculous, peerless,
      sensational, stupendous, transcendent, unbeatable, unsurpassable]
    3: [astonishing, astounding, award winning, award worthy, awe inspiring, best in class,
      blue ribbon, bravura, consummate, corking, cracking, deluxe, eye popping, first choice,
      heaven sent, ideal, jaw dropping, legendary, letter perfect, magical, majestic, mind blowing,
      monumental, near perfect, note perfect, oscar worthy, picture perfect, pitch perfect,
      priceless, prize winning, resplendent, show stopping, smashing, sterling, supreme, top class,
      top drawer, top flight, top of the line, top of the range, top quality, top rated, top shelf,
      top tier, topnotch, towering, tremendous, triumphant, ultimate, unequaled, unequalled,
      unerring, unforgettable, unimpeachable, unmatched, unmissable, virtuosic, virtuoso, wondrous]
    2: [above average, acclaimed, advantageous, agreeable, beloved, beneficial, blessed, capable,
      congenial, coveted, dandy, definitive, deserving, desirable, distinguished, effective,
      enduring, enlightened, enviable, esteemed, estimable, favorite, favourite, fine looking,
      formidable, fortunate, grand, hard hitting, high caliber, high calibre, high class,
      high grade, high spirited, iconic, lucky, nice, notable, positive, preferable, promising,
      quintessential, recommendable, remarkable, renowned, reputable, sought after, special,
      stand out, standout, superior, swell, timeless, trusty, unassuming, underappreciated,
      victorious, well balanced, well chosen, well deserved, well edited, well executed,
      well judged, well liked, well loved, well mounted, well observed, well paced, well placed,
      well prepared, well presented, well preserved, well received, well regarded, well researched,
      well rounded, well spent, well suited, well timed, winning]
    1: [appropriate, detailed, diverse, enhanced, essential, fair, faithful, famous, improved,
      popular, proper, rare, steady, strong, substantial, sufficient, suitable, valid, viable,
      vital]
  nouns:
    3: [blessing, bliss, crowning achievement, genius, godsend, greatness, heaven, jewel, keeper,
      knockout, life saver, lifesaver, magnificence, marvel, masterstroke, masterwork, miracle,
      paradise, perfection, showstopper, splendor, splendour, standout, stunner, treasure, winner]
    2: [acclaim, accolade, achievement, advantage, affordability, applause, benefit, bonus, boon,
      breakthrough, candor, candour, charmer, classic, cleverness, compliment, coup, deftness,
      dynamo, fav, fave, favorite, favourite, feat, good buy, goodness, gracefulness, high point,
      highlight, landmark, lightness of touch, liveliness, mastery, milestone, ovation, perk,
      playfulness, pleaser, powerhouse, prowess, recommendation, saving grace, selling point,
      smarts, strength, strong point, strong suit, success, superiority, thumbs up, treat, vibrancy]
    1: [antidote, celebration, improvement, payoff, pro, testament, tribute, upgrade]
  verbs:
    3: [dazzle, excel, outclass, outshine, soar, triumph]
    2: [amaze <personal_pronoun>, bowl over, deliver on, elevate, enhance, enrich, exceed, flourish,
      outdo, outlast, outperform, outstrip, prevail, redeem, reward, shine, stun, succeed, surpass,
      thrive, transcend, trump]
    1: [accomplish, achieve, beat, benefit, boast, deliver, earn, improve, manage to, sustain]
  words:
    3: [as good as ever, as good as it gets, at <possessive> best, at <possessive> finest, best,
      best ever, better than ever, better than expected, finest, flying colors, flying colours,
      full marks, hard to imagine a better, high marks, impecable, steal <possessive> hearts,
      stole <possessive> heart, stole <possessive> hearts, stolen <possessive> hearts, top five,
      top marks, top ten, very best]
    2: [a find, a hit, a must, a notch above, a revelation, a step up, added plus, an absolute must,
      better than, better than most, big hit, definite plus, fortunately, gladly, happily,
      head and shoulders, how good, huge hit, huge plus, in fine form, in good condition,
      in good order, in top form, just fine, just right, light years ahead, luckily, mercifully,
      miles ahead, must buy, must do, must have, must own, must see, must try, must visit,
      must watch, number one, on top form, perfectly fine, plus point, plus side, quite something,
      real plus, step up from, streets ahead, thankfully, what i needed, what i wanted,
      what i was looking for, what we needed, what we wanted, what we were looking for]
    1.5: [fine]
    1: [better, easily, how well, quickly, unlimited]

# General blame.
general_fault:
  adjectives:
    -1: [average, basic, campy, harmless, indifferent, inoffensive, marginal, mere,
      middle of the road, minimal, nondescript, random, sparse, unexciting, well intentioned,
      well meaning]
    -2: [arbitrary, avoidable, bargain basement, below average, below standard, boorish,
      bottom of the barrel, counterfeit, cut rate, damaging, destructive, detrimental, diminished,
      disagreeable, discordant, dislikable, dispensable, disposable, dissonant, dodgy, doomed,
      doubtful, dubious, dull witted, erratic, expendable, failed, feckless, glorified, half assed,
      half finished, half formed, half witted, halfhearted, haphazard, hapless, harmful, haywire,
      iffy, ill considered, ill defined, ill equipped, ill fitting, ill judged, ill mannered,
      ill suited, ill tempered, ill timed, impossible, inapt, incongruous, inconsequential,
      ineffective, ineffectual, inefficient, insignificant, irrelevant, joyless, lackadaisical, lax,
      lesser, limited, loutish, loveless, low class, low end, low grade, low rent, lowbrow,
      luckless, marred, meager, meagre, measly, miscalculated, misconceived, mishandled, misjudged,
      mismanaged, misplaced, misused, muddled, negative, negligible, nonsensical, oafish, overeager,
      overemphatic, overloaded, overlong, overplotted, overpowering, overshadowed, oversimplified,
      overweening, paltry, patchy, perverse, petty, piddling, prurient, puny, questionable,
      ramshackle, rancorous, reckless, reductive, remiss, rigid, scant, scanty, scatological,
      second class, self aggrandizing, self defeating, self pitying, sketchy, skin deep, slovenly,
      slow witted, smarmy, soggy, soured, spotty, sterile, stultified, stunted, sub standard,
      suspect, tacked on, tainted, telegraphed, thankless, thick headed, throwaway, timid, troubled,
      trumped up, unbalanced, unbecoming, uncalled for, uncoordinated, underdone, undeserved,
      undesirable, unearned, unexplained, unfinished, unfortunate, unfulfilled, unfulfilling,
      ungenerous, ungrateful, unjustified, unkind, unloved, unlucky, unmemorable, unmotivated,
      unneeded, unoriginal, unpromising, unrealized, unrefined, unrelieved, unremarkable,
      unresolved, unrewarding, unsalvageable, unseemly, unsophisticated, unsound, unspectacular,
      unsteady, unsuited, untenable, unwanted, unwarranted, unwelcome, vain, vexatious, whiny,
      wishy washy, wrong headed, wrongheaded]
    -3: [abhorrent, abject, botched, bottom rung, bungled, cruddy, crummy, degrading, demeaning,
      depraved, egregious, fourth rate, grotesque, humiliating, ill fated, intolerable, junky,
      misbegotten, monstrous, mortifying, nasty, noxious, outrageous, piteous, pitiful, putrid,
      rancid, reprehensible, ruinous, scandalous, tenth rate, third rate, trashy, unendurable,
      unfit, unmitigated, worthless]
    -4: [calamitous, catastrophic, contemptible, despicable, detestable, diabolical, dire,
      excremental, ghastly, god awful, godawful, hellish, horrid, horrific, irredeemable, loathsome,
      nightmarish, odious, repugnant, repulsive, revolting, unforgivable, unpardonable, unspeakable,
      vile, wretched]
  nouns:
    -1: [caveat, con, niggle, quibble]
    -2: [aimlessness, also ran, artifice, awkwardness, badness, blurriness, boorishness, bummer,
      casualty, crassness, deal killer, dealbreaker, disadvantage, downer, downfall, excuse,
      failing, failure, fakery, falseness, flatness, flimsiness, handicap, heap of, hiccup,
      hindrance, hitch, hollowness, illogic, infomercial, lapse, let down, liability, lifelessness,
      limitation, loser, low point, mediocrity, messiness, minus, miscalculation, mishap,
      misjudgement, misjudgment, misstep, narcissism, negatives, no go, non starter, nonstarter,
      pastiche, phoniness, pile of, pitfall, pity, pointlessness, pomposity, ponderousness,
      preachiness, repugnance, rerun, sameness, setback, shame, shapelessness, shortfall, slowness,
      sluggishness, smugness, snag, sore point, sore spot, staleness, stumbling block,
      tastelessness, tiredness, turn off, turnoff, undoing, unreliability, vacuity, vapidity,
      wreckage]
    -3: [awfulness, balderdash, baloney, bilge, bunk, calamity, claptrap, clunker, codswallop,
      debacle, dreck, drivel, dross, dud, embarrassment, eyesore, flop, hell hole, hellhole,
      hogwash, hokum, hooey, incompetence, ineptitude, ineptness, insult, lemon, misfire, mockery,
      nightmare, outrage, piffle, poppycock, schlock, stinker, swill, tripe, twaddle, washout,
      wreck]
    -4: [abomination, atrocity, catastrophe, dumpster fire, monstrosity, train wreck, trainwreck]
  verbs:
    -1: [borrow from, dilute, harm, hurt, settle for, struggle, weaken]
    -2: [backfire, belabor, belabour, bludgeon, bore, buckle under, cannibalize, cheapen, churn out,
      coast on, cobble together, collapse, crank out, criticise, criticize, crumble, curdle,
      degenerate, degrade, derail, destroy, deteriorate, devolve, diminish, disintegrate, dissipate,
      doom, drown in, evaporate, exploit, fail, falter, fizzle, flail, flop, flounder, founder,
      fritter, fumble, hamper, hinder, impair, impede, implode, lurch, mar, miscalculate, miscast,
      misfire, mishandle, mismanage, misuse, muddle, muddy, overload, overshadow, overstuff,
      overuse, pilfer, plague, plunder, pummel, scrimp, short change, shortchange, sink under,
      skimp, slap together, smother, sputter, stifle, strangle, stumble, suffer, suffocate, tarnish,
      throw together, tire of, tread water, trivialise, trivialize, trot out, underachieve,
      undercut, undermine, underuse, underwhelm, unravel, wheeze, wilt, wipe out, wither, worsen]
    -3: [botch, bungle, butcher, mangle, sabotage, wreck]
  words:
    -1: [at best, barely there, just another, merely, nothing but, only intermittently,
      only occasionally, only sporadically, yet another]
    -2: [a long way from, amateur hour, downhill, even worse, little else, little reason to,
      little sense, little to offer, long way from, minus point, no better, no good,
      no great shakes, no point, no reason to, no sense, not much good, nothing exceptional,
      nothing great, nothing happens, nothing much happens, nothing spectacular, nothing to offer,
      rank amateur, what's the point, worse, worse off, worse than]
    -4: [as bad as it gets, at <possessive> worst, bad to worse, worst, worst ever]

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
  verbs:
    -2: [feel cheap, look cheap]
