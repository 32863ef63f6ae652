# How critics judge a film, a book, a record or a show. Model-written.

# What holds the attention.
interest:
  adjectives:
    3: [absorbing, compelling, edge of <possessive> seat, edge of the seat, electrifying,
      engrossing, entrancing, gripping, heart pounding, heart stopping, hypnotic, mesmerising,
      mesmerizing, nail biting, page turning, pulse pounding, spellbinding, stirring, transfixing,
      unputdownable]
    2: [action packed, adrenaline charged, atmospheric, bouncy, breathless, breezy, brisk, buoyant,
      catchy, chilling, crackling, dashing, diverting, dynamic, ebullient, edifying, effervescent,
      electric, energetic, enlivening, eventful, evocative, fast moving, fast paced, feisty, fiery,
      forceful, frisky, full of life, full throttle, fun filled, fun loving, galvanic, galvanizing,
      giddy, gritty, harrowing, haunting, heady, high energy, high flying, high octane, immersive,
      indelible, kaleidoscopic, kinetic, larger than life, listenable, lively, lusty, melodic,
      melodious, mind bending, peppy, piquant, potent, powerful, propulsive, provocative, pulsating,
      punchy, pungent, rambunctious, rapt, readable, resonant, rip roaring, rip snorting,
      rollicking, rousing, sassy, saucy, sizzling, snappy, sobering, sparky, spine tingling,
      spirited, spooky, sprightly, spry, spunky, startling, suspense filled, suspenseful,
      swashbuckling, taut, thought provoking, tuneful, vigorous, visceral, vivacious, watchable,
      whip smart, zestful, zesty, zingy, zippy]
    1: [challenging, epic, intense, tight]
  nouns:
    2: [brio, crowd pleaser, exuberance, immediacy, oomph, page turner, pizzazz, resonance, romp,
      suspense, thrill ride, verve, vigor, vigour, vitality, zing]
    1: [appeal, energy, entertainment, intensity, magic, spark, urgency]
  verbs:
    2: [bring to life, come alive, come to life, crackle, dare to, draw <personal_pronoun> in,
      electrify, energize, engage, engross, enliven, fly by, grip, hold <possessive> attention,
      hold <possessive> interest, hold interest, hold the attention,
      keep <personal_pronoun> guessing, keep <personal_pronoun> watching, pack a punch,
      pack a wallop, pull <personal_pronoun> in, resonate, rivet, sizzle, sparkle,
      stay with <personal_pronoun>, stick with <personal_pronoun>, suck <personal_pronoun> in,
      transfix]
  words:
    3: [gave me chills, gave me goosebumps, glued to my seat, glued to the screen, not a dry eye]

# What loses it.
boredom:
  adjectives:
    -1: [lengthy, slow]
    -2: [aimless, airless, anaemic, anemic, anti climactic, anticlimactic, arid, bloated, bloodless,
      boilerplate, bromidic, comatose, deadly dull, directionless, draggy, drawn out, droning,
      dry as dust, dullish, endless, enervated, enervating, flabby, flaccid, flagging, flat,
      formless, fusty, glacial, hackish, humdrum, inert, labored, laboured, languid, leaden,
      lethargic, lifeless, limp, listless, long drawn out, long winded, lumbering, meandering,
      milquetoast, monotone, moribund, moth eaten, mundane, over long, overextended, padded, pallid,
      passionless, pedantic, plodding, plotless, pokey, poky, ponderous, prolix, prosaic,
      protracted, rambling, redundant, repetitious, repetitive, rudderless, shapeless, slack,
      slow going, slow moving, slow paced, sluggish, snail paced, somnolent, spineless, spiritless,
      stagnant, static, stillborn, stodgy, storyless, suspenseless, talky, tame, tepid, tired,
      toothless, torpid, turgid, unabsorbing, unaffecting, uncompelling, undramatic, unengaging,
      unentertaining, unenthusiastic, uneventful, uninvolving, unmoving, unstimulating, unvaried,
      unvarying, verbose, wan, wordy]
    -3: [coma inducing, deadening, interminable, sleep inducing, snooze inducing, soporific,
      stultifying, yawn inducing]
  nouns:
    -2: [a drag, blandness, bore, borefest, dullness, endurance test, filler, inertia, lethargy,
      longueur, monotony, padding, repetition, slog, snooze, snoozefest, snoozer, snore, tedium,
      torpor, yawn, yawner]
  verbs:
    -2: [bog down, dawdle, doze off, drag, drone, fall asleep, fizzle out, go on and on,
      go on forever, go through the motions, grind to a halt, grow thin, lose <possessive> way,
      lose focus, lose interest, lose momentum, lose steam, lumber, meander, nod off, outstay,
      overstay, peter out, plod, put <personal_pronoun> to sleep, ramble, run out of gas,
      run out of ideas, run out of steam, sag, sit through, slog, spin <possessive> wheels,
      test <possessive> patience, trudge, try <possessive> patience, wear out <possessive> welcome,
      wear thin]

# What is new, or brave.
originality:
  adjectives:
    3: [ground breaking, groundbreaking, innovative, one of a kind, pioneering, revolutionary,
      trailblazing, visionary]
    2: [adventurous, audacious, bold, brave, courageous, cutting edge, daring, distinctive,
      fearless, fresh, gutsy, offbeat, original, singular, state of the art, uncompromising,
      unconventional, unflinching, unique, unpredictable]
    1: [ambitious, idiosyncratic, quirky, surprising, unusual, whimsical]
  nouns:
    2: [audacity, courage, freshness, imagination, innovation, inspiration, inventiveness,
      originality]

# What has been seen before.
imitation:
  adjectives:
    -1: [commonplace, conventional, dated, obvious, routine, workmanlike]
    -2: [antiquated, assembly line, banal, by the book, by the numbers, cliche ridden,
      cliche riddled, cliched, connect the dots, cookie cutter, derivative, direct to video,
      formulaic, garden variety, generic, hackneyed, hoary, imitative, made for tv, mechanical,
      obsolete, old hat, outdated, outmoded, over familiar, overfamiliar, overused, overworked,
      paint by number, paint by numbers, predictable, prefabricated, recycled, regurgitated,
      rehashed, reheated, rote, run of the mill, shopworn, stale, stereotyped, stereotypical,
      straight to video, threadbare, timeworn, trite, unadventurous, unambitious, uninventive,
      unsurprising, warmed over, well worn]
  nouns:
    -2: [banality, caricature, cash grab, cliche, contrivance, copycat, gimmick, gimmickry,
      imitation, knock off, knockoff, potboiler, predictability, rehash, rerun, retread, stereotype,
      wannabe]
  verbs:
    -2: [cash in, plagiarise, plagiarize, recycle, regurgitate, rehash]
  words:
    -2: [been there done that, done to death, more of the same, nothing new, passe, same old,
      seen it all before, seen it before]

# What moves the reader, or rings true.
depth:
  adjectives:
    3: [deeply felt, heart rending, heartfelt, heartrending, poignant, profound, soulful]
    2: [affecting, affirming, articulate, authentic, balanced, believable, big hearted, bittersweet,
      brainy, cathartic, clear eyed, clear headed, clear sighted, clearheaded, coherent,
      compassionate, contemplative, convincing, credible, deep felt, delicate, discerning, earthy,
      elegiac, eloquent, empathetic, ennobling, erudite, even handed, evenhanded, fair minded,
      finely crafted, finely drawn, finely tuned, forthright, full bodied, fully realized,
      generous spirited, genuine, heart breaking, heart wrenching, heartbreaking,
      honest to goodness, humane, humanistic, humble, impassioned, inspiriting, intelligent,
      intimate, keen eyed, layered, level headed, lifelike, literate, lucid, lyrical, mature,
      meaningful, meditative, moving, multi layered, multifaceted, multilayered, naturalistic,
      nonjudgmental, observant, open hearted, open minded, penetrating, persuasive, plainspoken,
      plausible, poetic, realistic, redemptive, revelatory, reverent, rich, sagacious, searing,
      sensitive, sincere, sober minded, soul searching, stately, subtle, tender hearted,
      tenderhearted, textured, three dimensional, touching, tough minded, trenchant, true to life,
      truthful, unaffected, unblinking, uncanny, uncondescending, understated, unforced, unfussy,
      unhurried, unmannered, unpretentious, unsentimental, unsparing, unvarnished, well reasoned,
      wise, worldly wise, wrenching]
    1: [dignified, earnest, gentle, intricate, noble, restrained, revealing, wistful]
  nouns:
    2: [authenticity, clarity, compassion, eloquence, empathy, honesty, humanity, insight,
      integrity, intelligence, lyricism, nuance, poignancy, richness, sensitivity, sincerity,
      subtlety, wisdom]
    1: [coherence, credibility, depth, dignity, intimacy, restraint, substance]
  verbs:
    2: [enlighten, hit home, illuminate, ring true, strike a chord, touch the heart]
    1: [capture, evoke]
  words:
    2: [full of heart, lot of heart, plenty of heart, warmly, with heart]

# What is empty, false or overdone.
shallowness:
  adjectives:
    -1: [bleak, flashy, goofy, grim, loopy, sentimental, slight, thin]
    -2: [airheaded, artificial, artsy, arty, bathetic, bloviating, bogus, bombastic, boneheaded,
      brain dead, braindead, cack handed, callow, cartoonish, childish, choppy, cloddish, cloying,
      clueless, coarse, cockamamie, conceited, contrived, convoluted, corny, crass, cretinous,
      cringey, cringy, cutesy, cynical, daft, didactic, dim witted, dimwitted, dippy, disjointed,
      ditzy, dopey, drippy, dumbed down, dunderheaded, egotistical, empty, empty headed,
      exaggerated, facile, fake, false, farcical, fatheaded, featherweight, feeble minded,
      flatulent, flimsy, flippant, florid, foolhardy, forced, fragmented, frivolous, fulsome,
      garbled, gimmicky, glib, gooey, grandstanding, gushy, ham fisted, ham handed, hare brained,
      harebrained, heavy handed, highfalutin, histrionic, hokey, homophobic, hyperbolic,
      hypocritical, ignoble, illegible, immature, impenetrable, implausible, improbable,
      inauthentic, indecipherable, indulgent, infantile, inscrutable, insubstantial, irrational,
      jingoistic, jumbled, juvenile, knuckleheaded, lachrymose, lame brained, lurid, manipulative,
      mannered, maudlin, mawkish, mean spirited, melodramatic, meretricious, mindnumbing,
      misogynist, misogynistic, moralistic, moralizing, muddle headed, muddy, murky, mushy, naive,
      narcissistic, navel gazing, numbskull, obscure, one dimensional, one joke, one note, opaque,
      ostentatious, over earnest, over the hill, overacted, overbearing, overdone, overdramatic,
      overearnest, overheated, overindulgent, overinflated, overplayed, overproduced, overripe,
      oversentimental, overserious, overstated, overstuffed, overwritten, overwrought, pandering,
      patronising, patronizing, pea brained, phoney, phony, platitudinous, pompous, portentous,
      preachy, priggish, pseudo, puffed up, racist, saccharine, sadistic, sanctimonious, sappy,
      scattershot, schmaltzy, self absorbed, self congratulatory, self conscious, self important,
      self indulgent, self righteous, self satisfied, self serving, sensationalist,
      sensationalistic, sexist, shallow, shameless, showy, shrill, simpering, simple minded,
      simpleminded, slushy, smart alecky, smug, smutty, soapy, soft headed, sophomoric, soppy,
      specious, stagey, stagy, strained, strident, sugar coated, sugarcoated, supercilious,
      superficial, syrupy, tear jerking, tendentious, toadying, treacly, trifling, trivial, twee,
      two dimensional, unclear, unconvincing, underdeveloped, undernourished, underwritten,
      undeveloped, unfathomable, unfeeling, unfocused, unformed, unintelligent, unpersuasive,
      unrealistic, unsubtle, unthinking, vague, vainglorious, vulgar, wafer thin, weepy, weightless,
      woolly, wooly]
    -3: [asinine, brainless, exploitative, fatuous, imbecilic, inane, incoherent, incomprehensible,
      insincere, mindless, moronic, puerile, unintelligible, vacuous, witless]
  nouns:
    -1: [melodrama]
    -2: [absurdity, bathos, bombast, confusion, cynicism, emptiness, excess, exploitation, fluff,
      gibberish, histrionics, hodge podge, hodgepodge, idiocy, implausibility, inanity, jumble,
      mish mash, mishmash, muddle, mush, plot hole, posturing, pretense, pretension,
      pretentiousness, propaganda, schmaltz, self importance, self indulgence, sentimentality,
      shallowness, silliness, stupidity, superficiality, treacle, trifle, vanity project, vulgarity]
  verbs:
    -2: [condescend, defy logic, dumb down, moralize, overact, overdo, overplay, overreach, pander,
      patronise, patronize, preach, ring false, ring hollow, sermonize, strain credibility,
      strain credulity, try too hard, wallow]

# What makes people laugh, or fails to.
humour:
  adjectives:
    3: [hilarious, hysterically funny, laugh out loud, riotous, side splitting, sidesplitting,
      uproarious]
    2: [droll, funny, humorous, light hearted, lighthearted, playful, quick witted, sharp witted,
      sly, witty, wry]
    1: [comical, irreverent, zany]
    -2: [humorless, humourless, laughless, mirthless, unamusing, unfunny, unromantic, unscary,
      unsexy]
  nouns:
    2: [a blast, a riot, belly laugh, hilarity, hoot, wit]
    1: [chuckle, humor, humour, laugh, laughter]
  words:
    -2: [unintentional comedy, unintentional laughs, unintentionally funny,
      unintentionally hilarious]

# How well it is written, acted or made.
craft:
  adjectives:
    3: [masterly, well acted, well cast, well constructed, well directed, well drawn, well played,
      well produced, well realized, well shot, well told, well written, well wrought]
    2: [adroit, artful, assured, canny, charismatic, cohesive, concise, crafty, crisp, deft,
      disciplined, economical, effortless, expert, expressive, gifted, magnetic, meticulous, nimble,
      painstaking, precise, razor sharp, savvy, self assured, sharp, skilled, sure footed,
      sure handed, talented, thorough, versatile]
    -2: [cobbled together, creaky, hammy, inexpert, lazy, lumpy, miscast, off key, out of tune,
      ragged, slapped together, stiff, stilted, talentless, thrown together, tone deaf, tuneless,
      underused, underutilized, undisciplined, unskilled, untalented, wooden]
  nouns:
    2: [artistry, attention to detail, charisma, craft, expertise, precision, skill, talent,
      virtuosity]
    1: [chemistry]
    -2: [clumsiness, hack, hackwork, laziness]
  verbs:
    -2: [chew the scenery, phone it in, sleepwalk]
