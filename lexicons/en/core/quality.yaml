# Good and bad in general, as customers and critics say it. Model-written.

# General praise.
general_praise:
  adjectives:
    4: [divine, exhilarating, heavenly, incomparable, magisterial, matchless, miraculous, peerless,
      sensational, stupendous, transcendent, unbeatable, unsurpassable]
    3: [astonishing, astounding, award winning, award worthy, awe inspiring, best in class,
      blue ribbon, bravura, brill, consummate, corking, cracking, eye popping, first choice,
      glowing, heaven sent, ideal, illustrious, inimitable, irreplaceable, irreproachable,
      jaw dropping, legendary, letter perfect, magical, majestic, mind blowing, monumental,
      near perfect, nonpareil, note perfect, oscar worthy, picture perfect, pitch perfect,
      pre eminent, preeminent, priceless, prize winning, prodigious, resplendent, scintillating,
      show stopping, smashing, sterling, top class, top drawer, top flight, top of the line,
      top of the range, top quality, top rated, top shelf, top tier, topnotch, towering, tremendous,
      triumphant, unblemished, unequaled, unequalled, unerring, unforgettable, unimpeachable,
      unmatched, unmissable, venerable, virtuosic, virtuoso, wondrous, world beating]
    2: [above average, acclaimed, admired, adored, advantageous, agreeable, apt, beloved,
      beneficial, blessed, capable, celebrated, cherished, congenial, coveted, crowning, dandy,
      definitive, deserving, desirable, distinguished, effective, eminent, enduring, enlightened,
      enviable, esteemed, estimable, exalted, favorite, favourite, fine looking, flattering,
      formidable, fortunate, grand, hard hitting, high caliber, high calibre, high class,
      high grade, high spirited, honorable, honourable, iconic, laudatory, lauded, lucky, nice,
      notable, opportune, positive, praised, preferable, prestigious, prized, productive,
      profitable, promising, quintessential, recommendable, remarkable, renowned, reputable,
      respected, righteous, salutary, sought after, special, stand out, standout, superior, swell,
      timeless, trusty, unassuming, unbeaten, underappreciated, upmarket, upscale, valiant, valued,
      victorious, virtuous, well balanced, well chosen, well deserved, well earned, well edited,
      well executed, well judged, well liked, well loved, well mounted, well observed, well paced,
      well placed, well prepared, well presented, well preserved, well received, well regarded,
      well researched, well rounded, well spent, well suited, well timed, winning]
    1: [appropriate, enhanced, fair, faithful, improved, popular, steady, strong, substantial,
      sufficient, suitable, valid, viable]
  nouns:
    3: [blessing, bliss, crowning achievement, game changer, genius, godsend, greatness, heaven,
      jewel, keeper, knockout, life saver, lifesaver, magnificence, marvel, masterstroke,
      masterwork, miracle, paradise, perfection, showstopper, splendor, splendour, standout,
      stunner, treasure, winner]
    2: [acclaim, accolade, achievement, admirer, adulation, advantage, affordability, applause,
      beaut, benefit, bonus, boon, breakthrough, cachet, candor, candour, charmer, classic,
      cleverness, compliment, corker, deftness, doozy, eminence, fav, fave, favorite, favourite,
      feat, finery, glory, good buy, goodness, gracefulness, high point, highlight, humdinger,
      lightness of touch, liveliness, mastery, ovation, perk, plaudit, playfulness, pleaser,
      powerhouse, praise, prestige, prize winner, prowess, rave review, reassurance, saving grace,
      selling point, smarts, smash hit, strength, strong point, success, success story, superiority,
      thumbs up, treasure trove, treat, vibrancy]
    1: [improvement, payoff, pro, upgrade]
  verbs:
    3: [dazzle, excel, outclass, outshine, soar, steal <possessive> heart, triumph]
    2: [bowl over, deliver on, elevate, endorse, enhance, enrich, exceed, extol, flourish, gladden,
      hearten, laud, outdo, outlast, outperform, outstrip, redeem, reward, shine, stun, succeed,
      surpass, thrive, transcend, vindicate, vouch for]
    1: [accomplish, beat, benefit, boast, improve]
  words:
    3: [as good as ever, as good as it gets, at <possessive> best, at <possessive> finest, best,
      best ever, better than ever, better than expected, can not ask for more, can not be topped,
      chef's kiss, chefs kiss, could not have asked for more, few better, few finer, finest,
      flying colors, flying colours, full marks, hard pressed to find a better,
      hard to find a better, hard to imagine a better, high marks, no need to look elsewhere,
      top five, top marks, top ten, very best]
    2: [a find, a hit, a landmark, a milestone, a must, a notch above, a revelation, a step up,
      added plus, an absolute must, better than, better than most, big hit, bright spot,
      deciding factor, definite plus, down to earth, fortunately, gladly, happily,
      head and shoulders, how good, huge hit, huge plus, in fine form, in good condition,
      in good order, in top form, just fine, just right, light years ahead, luckily, mercifully,
      miles ahead, must buy, must do, must have, must own, must see, must try, must visit,
      must watch, number one, on top form, perfectly fine, plus point, plus side, quite something,
      real plus, step up from, streets ahead, thankfully, trumps, what i needed, what i wanted,
      what i was looking for, what we needed, what we wanted, what we were looking for]
    1.5: [fine]
    1: [a rare, better, delivers, easily, how well, managed to, manages to, quickly, that rare,
      the rare, those rare, unlimited]

# General blame.
general_fault:
  adjectives:
    -1: [average, basic, campy, harmless, indifferent, inoffensive, marginal, mere,
      middle of the road, minimal, nondescript, sparse, unexciting, well intentioned, well meaning]
    -2: [adverse, amiss, arbitrary, askew, avoidable, awry, bargain basement, below average,
      below standard, boorish, bottom of the barrel, burdensome, chancy, cheap and nasty,
      compromised, counterfeit, crippled, crippling, cut rate, damaging, debilitating, deleterious,
      destructive, detrimental, diminished, disadvantageous, disagreeable, discordant, dislikable,
      disorderly, dispensable, disruptive, dissonant, dodgy, doomed, doubtful, dubious, dull witted,
      erratic, expendable, failed, faltering, feckless, flailing, floundering, glorified,
      half assed, half cocked, half finished, half formed, half witted, halfhearted, haphazard,
      hapless, harmful, haywire, iffy, ill considered, ill defined, ill equipped, ill fitting,
      ill judged, ill mannered, ill suited, ill tempered, ill timed, impaired, impossible,
      imprecise, imprudent, inadvisable, inapt, inauspicious, inconclusive, incongruous,
      inconsequential, indistinct, ineffective, ineffectual, inefficient, inexact, infeasible,
      injudicious, insignificant, irrelevant, joyless, lackadaisical, lax, lesser, limited, loutish,
      loveless, low class, low end, low grade, low rent, lowbrow, luckless, makeshift, maladroit,
      malformed, marred, meager, meagre, measly, misaligned, miscalculated, misconceived,
      misdirected, mishandled, misjudged, mismanaged, mismatched, misplaced, misshapen, misused,
      muddled, nagging, negative, negligible, nonsensical, oafish, off base, over complicated,
      overcomplicated, overeager, overelaborate, overemphatic, overlarge, overloaded, overlong,
      overplotted, overpopulated, overpowering, overshadowed, oversimplified, overweening, paltry,
      patchy, perverse, petty, piddling, precarious, prohibitive, prurient, puny, purposeless,
      questionable, ramshackle, rancorous, reckless, reductive, regressive, remiss, restrictive,
      retrograde, rigid, risky, scant, scanty, scatological, second best, second class,
      self aggrandizing, self defeating, self pitying, short sighted, shortsighted, sketchy,
      skin deep, slovenly, slow witted, smarmy, soggy, soured, spotty, sterile, stultified, stunted,
      sub standard, suboptimal, superannuated, tacked on, tainted, taxing, telegraphed, thankless,
      thick headed, throwaway, timid, troubled, trumped up, unavailing, unbalanced, unbecoming,
      uncalled for, uncoordinated, uncouth, underdone, underequipped, underfunded, undersized,
      undeserved, undesirable, unearned, uneconomical, unedifying, unenlightening, unexplained,
      unfeasible, unfinished, unfortunate, unfulfilled, unfulfilling, ungenerous, ungrateful,
      unilluminating, unimportant, uninviting, unjustified, unkind, unloved, unlucky, unmanageable,
      unmemorable, unmotivated, unneeded, unoriginal, unprepared, unproductive, unprofitable,
      unpromising, unqualified, unrealized, unrecommendable, unrefined, unrelieved, unremarkable,
      unresolved, unrewarding, unsalvageable, unseemly, unserviceable, unsophisticated, unsound,
      unspectacular, unsteady, unsuited, unsustainable, untenable, untimely, untrue, unviable,
      unwanted, unwarranted, unwelcome, unwholesome, vain, valueless, vexatious, whiny, wishy washy,
      wrong headed, wrongheaded]
    -3: [abhorrent, abject, accursed, beastly, botched, bottom rung, bungled, contemptuous, cruddy,
      crummy, damnable, degrading, demeaning, depraved, disreputable, egregious, fourth rate,
      frightful, grievous, grotesque, heinous, humiliating, ignominious, ill fated, inglorious,
      insupportable, intolerable, junky, malignant, misbegotten, monstrous, mortifying, nasty,
      nefarious, noisome, noxious, outrageous, pernicious, piteous, pitiful, poisonous, putrid,
      rancid, reprehensible, ruinous, scandalous, shambolic, sorry state, tenth rate, third rate,
      toxic, trashy, unconscionable, unendurable, unfit, ungodly, unholy, unmitigated, worthless]
    -4: [calamitous, catastrophic, contemptible, despicable, detestable, diabolical, dire,
      excremental, ghastly, god awful, godawful, hellish, horrid, horrific, irredeemable, loathsome,
      nightmarish, odious, repugnant, repulsive, revolting, unforgivable, unpardonable, unspeakable,
      vile, wretched]
  nouns:
    -1: [caveat, con, niggle, quibble]
    -2: [aberration, affront, aimlessness, also ran, artifice, awkwardness, badness, blight,
      blooper, blot, blurriness, boondoggle, boorishness, botch job, bottleneck, bugbear, bummer,
      cock up, con job, cop out, copout, crassness, deal killer, dealbreaker, demerit,
      deterioration, detriment, disadvantage, disarray, disservice, downer, downfall, downgrade,
      failing, failure, fakery, falseness, faux pas, flatness, flimsiness, flub, folly, gaffe, goof,
      hiccup, hindrance, hollowness, howler, illogic, impediment, inefficiency, inferiority,
      irritant, lapse, let down, liability, lifelessness, limitation, loser, low point, malarkey,
      mediocrity, messiness, misadventure, miscalculation, mishap, misjudgement, misjudgment,
      mismanagement, mismatch, misstep, muck, narcissism, negatives, no go, non event, non starter,
      nonentity, nonevent, nonstarter, peeve, pet peeve, phoniness, pitfall, pity, pointlessness,
      pomposity, ponderousness, preachiness, quagmire, repugnance, sameness, setback, shame,
      shapelessness, shoddiness, shortfall, slip up, slowness, sluggishness, smugness, snafu, snag,
      sore point, sore spot, staleness, stumbling block, tastelessness, tiredness, turn off,
      turnoff, undoing, unfairness, unreliability, uselessness, vacuity, vapidity, wasteland, woe,
      worthlessness, wreckage]
    -3: [awfulness, balderdash, baloney, bilge, calamity, claptrap, clunker, codswallop, debacle,
      dreck, drivel, dross, dud, embarrassment, eyesore, flop, hell hole, hellhole, hogwash, hokum,
      hooey, incompetence, ineptitude, ineptness, insult, misfire, mockery, nightmare, outrage,
      piffle, poppycock, schlock, stinker, swill, twaddle, washout, wreck]
    -4: [abomination, atrocity, catastrophe, dumpster fire, monstrosity, train wreck, trainwreck]
  verbs:
    -1: [dilute, harm, hurt, settle for, struggle, weaken]
    -2: [backfire, belabor, belabour, bludgeon, blunder, bore, buckle under, cannibalize, cheapen,
      churn out, clog, coast on, cobble together, collapse, crank out, cripple, criticise,
      criticize, crumble, curdle, deface, deflate, degenerate, degrade, demean, derail, destroy,
      deteriorate, devolve, diminish, discredit, disfigure, disgrace, disintegrate, disrupt,
      dissipate, distort, doom, drown in, encumber, evaporate, fail, falter, fizzle, flail, flop,
      flunk, fritter, fumble, hamper, hinder, hobble, impair, impede, implode, jeopardize,
      lag behind, languish, lurch, misbehave, miscalculate, miscarry, miscast, misfire, mishandle,
      misjudge, mismanage, misuse, muddle, muddy, muff, obstruct, overcomplicate, overload,
      overshadow, overstuff, overuse, pall, pilfer, plague, plunder, pummel, regress, scrimp,
      scuttle, short change, shortchange, sink under, skimp, slap together, smother, sputter,
      stagnate, stifle, strangle, stumble, stymie, suffer, suffocate, sully, taint, tarnish,
      throw together, thwart, tire of, torpedo, tread water, trivialise, trivialize, trot out,
      underachieve, undercut, undermine, underperform, underuse, underwhelm, unravel, vitiate, wane,
      wheeze, wilt, wipe out, wither, worsen]
    -3: [botch, bungle, mangle, sabotage, wreck]
  words:
    -1: [at best, barely there, just another, merely, nothing but, only intermittently,
      only occasionally, only sporadically, yet another]
    -2: [a long way from, a minus, amateur hour, big minus, butchered, butchers, downhill,
      even worse, flounders, little else, little reason to, little sense, little to offer,
      long way from, minus point, no better, no good, no great shakes, no point, no reason to,
      no sense, not much good, nothing exceptional, nothing great, nothing happens,
      nothing much happens, nothing spectacular, nothing to offer, rank amateur, what's the point,
      worse, worse off, worse than]
    -3: [a lemon, is hell, living hell, pure hell, was hell]
    -4: [as bad as it gets, at <possessive> worst, bad to worse, worst, worst ever]

# How it looks.
good_looks:
  adjectives:
    3: [arresting, bewitching, dreamy, enchanting, eye catching, idyllic, luminous, lustrous,
      opulent, palatial, picturesque, radiant, ravishing, striking, sumptuous]
    2: [adorable, aesthetic, alluring, artistic, chic, classy, colorful, colourful, cute, dainty,
      easy on the eye, easy on the eyes, fashionable, fetching, glamorous, glamourous, gleaming,
      glittering, good looking, great looking, lavish, lush, luxurious, nice looking, panoramic,
      photogenic, plush, posh, prettier, prettiest, quaint, refined, scenic, sexy, shimmering,
      snazzy, sophisticated, sparkling, spiffy, swanky, tasteful, trendy, vibrant, vivid,
      well decorated, well designed, well dressed]
    1: [bright, fancy, modern, shiny, slim, streamlined]
  nouns:
    2: [allure, charm, eye candy, finesse, flair, glamour, grace, grandeur, luxury, panache,
      radiance, refinement, sophistication]
  words:
    2: [hip and, is hip, so hip, very hip]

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

# Verbs after which praise only names what is thrown away.
falling_short:
  is: absence
  verbs:
    -1: [lose]
    -2: [sap, squander]
  words:
    -2: [deprived of, drained of, empty of, in want of, starved of, stripped of, void of]
