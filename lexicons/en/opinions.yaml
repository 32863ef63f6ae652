# General English opinion words, from -4 to 4, grouped by meaning. Model-written. Adjectives also
# match their comparatives and their adverbs in -ly.

# Good or bad in general.
merit:
  adjectives:
    4: [outstanding, superb, brilliant, exceptional, magnificent, phenomenal, stellar, masterful,
      sublime, extraordinary, spectacular, marvellous, marvelous, splendid]
    3: [excellent, great, wonderful, fantastic, terrific, amazing, awesome, impressive, remarkable,
      admirable, exemplary, fabulous, flawless, impeccable, superlative, first rate, first class,
      top notch, world class, high quality, praiseworthy, stunning, incredible, nice, faultless,
      immaculate, solid, perfect, unrivalled, unrivaled, unparalleled, unsurpassed, breathtaking,
      dazzling, glorious]
    2: [good, commendable, laudable, lovely, neat, cool, worthy, worthwhile, respectable,
      creditable, meritorious, satisfying, competent, noteworthy, favourable, favorable, polished,
      professional, unprecedented, accomplished, adept, proficient, masterly, memorable,
      authoritative, cogent, incisive, nuanced, perspicuous, scholarly, resourceful, seamless,
      nifty, slick, sturdy, dependable, user friendly, underrated]
    1: [successful, decent, okay, ok, acceptable, adequate, satisfactory, passable, alright,
      tolerable, serviceable, notable]
    0.5: [fine]
    -1: [mediocre, so so, imperfect, unremarkable, ordinary, middling, uneven, unexceptional,
      undistinguished]
    -2: [bad, inferior, unsatisfactory, unsatisfying, inadequate, substandard, subpar, sub par,
      deficient, defective, faulty, lacklustre, lackluster, unimpressive, unfavourable, unfavorable,
      second rate, low quality, unsuccessful, unworthy, underwhelming, problematic, objectionable,
      shabby]
    -3: [poor, lousy, unacceptable, shoddy, amateurish, unprofessional, dismal, woeful, pathetic,
      deplorable, lamentable, miserable, crappy, rotten, hopeless, shameful, embarrassing, inept,
      incompetent]
    -4: [terrible, awful, horrible, dreadful, atrocious, abysmal, appalling, horrendous, disastrous,
      disgraceful, worthless, abominable, execrable]
  words:
    2: [well done, well made, good quality, of high quality]
    1: [well]
  nouns:
    4: [masterpiece, tour de force]
    3: [gem, triumph, excellence, brilliance, kudos, congratulations]
    2: [merit, virtue, accomplishment, thoroughness, ingenuity, creativity, craftsmanship, lucidity,
      diligence, asset]
    -2: [garbage]
    -3: [mess, disaster, rubbish, trash, junk, fiasco, disgrace, travesty, shambles, crap, nonsense]

# What the thing made the writer feel.
feeling:
  adjectives:
    3: [delightful, enjoyable, fascinating, exciting, inspiring, captivating, thrilling, refreshing,
      delighted, thrilled, impressed, enthusiastic, excited, fascinated, enthralling, riveting,
      thought provoking, stimulating, eye opening, happy]
    2: [interesting, intriguing, pleasant, pleasing, appealing, attractive, engaging, entertaining,
      charming, glad, pleased, satisfied, intrigued, encouraging, fun, gratifying, rewarding,
      likeable, amusing, inspirational, reassuring, heartening, welcome]
    1: [grateful, thankful, comfortable, optimistic, hopeful, keen, sympathetic]
    -1: [puzzled, uneasy, hesitant, reluctant, wary, unsure, lukewarm, ambivalent, uncomfortable,
      sorry, sad]
    -1.5: [concerned, unfortunate]
    -2: [boring, dull, tedious, tiresome, tiring, uninteresting, unexciting, uninspiring,
      uninspired, bland, monotonous, annoying, irritating, unpleasant, unappealing, unattractive,
      worrying, worrisome, troubling, troublesome, disturbing, bothersome, disconcerting,
      discouraging, unhappy, dissatisfied, unsatisfied, annoyed, bored, worried, afraid,
      unimpressed, underwhelmed, regrettable, distracting, jarring, off putting, exhausting,
      alarming, dreary, upset]
    -3: [disappointing, disappointed, frustrating, frustrated, painful, infuriating, unbearable,
      insufferable, offensive, insulting, disgusting, maddening, excruciating, shocking, angry]
  verbs:
    3: [enjoy, adore, admire, applaud, congratulate, commend]
    2: [love, appreciate, impress, fascinate, praise]
    -2: [dislike, bother, annoy, irritate, disappoint, frustrate, worry, complain, detract,
      distract]
    -3: [hate, detest, loathe, despise, ruin, spoil]
  words:
    3: [liked, i like, we like, really like, do like, also like, particularly like, especially like,
      quite like, much like, generally like]
    2: [look forward to, looking forward to]
    0.5: [thanks, thank you]
    -2: [sadly, alas, regrettably, a pity, a shame, too bad]
    -3: [unfortunately]
  nouns:
    3: [pleasure, delight, joy]
    -1.5: [complaint]
    -2: [disappointment, frustration, annoyance, letdown, nuisance, chore, ordeal, headache,
      boredom]

# How it looks or is made.
beauty:
  adjectives:
    3: [beautiful, elegant, gorgeous, exquisite]
    2: [graceful, tidy, stylish, sleek, handsome, spotless, well crafted, well built]
    -2: [ugly, messy, clumsy, clunky, awkward, inelegant, untidy, cluttered, crude, unpolished,
      filthy, dirty, unwieldy, cumbersome, hacky, kludgy, unsightly]
    -3: [hideous, sloppy, slapdash, chaotic]
  nouns:
    2: [elegance, beauty]

# Wise or foolish.
good_sense:
  adjectives:
    3: [clever, ingenious, insightful, illuminating, enlightening, creative]
    2: [smart, thoughtful, sensible, astute, perceptive, judicious, shrewd, skilful, skillful,
      imaginative, inventive, well thought out, well conceived]
    1: [reasonable]
    -1.5: [odd, strange, weird, peculiar, unnatural, counterintuitive, counter intuitive,
      unintuitive]
    -2: [silly, foolish, unwise, unreasonable, illogical, bizarre, misguided, ill conceived,
      ill advised, simplistic, far fetched, thoughtless, unimaginative]
    -3: [absurd, stupid, ridiculous, nonsensical, senseless, ludicrous, laughable, preposterous,
      dumb, idiotic]

# Of use, or of none.
usefulness:
  adjectives:
    3: [invaluable, indispensable, valuable]
    2: [useful, helpful, instructive, handy, fruitful, constructive, educational]
    1: [informative]
    -2: [unhelpful, uninformative, impractical, unusable, needless, unnecessary, superfluous,
      fruitless, counterproductive, wasteful, gratuitous, unworkable]
    -3: [useless, pointless, meaningless, futile]
  verbs:
    -2: [waste]

# How people behave.
conduct:
  adjectives:
    2: [honest, friendly, courteous, polite, generous, attentive, trustworthy, diligent,
      conscientious, candid, respectful]
    -2: [rude, unfriendly, arrogant, careless, negligent, unfair, pretentious, hasty, dismissive,
      disrespectful, untrustworthy, irresponsible, condescending]
    -3: [dishonest, deceptive, disingenuous, unethical, fraudulent, deceitful]

# Names for what is wrong.
fault:
  nouns:
    -1: [shortcoming, drawback, criticism, concern]
    -1.5: [mistake, downside, blemish, glitch, oversight, omission, inaccuracy, imperfection,
      objection, reservation, misgiving, qualm, gripe, weakness]
    -2: [defect, deficiency, blunder, inconsistency, contradiction, fallacy, misconception,
      misunderstanding, weak point, weak spot, red flag, deal breaker, overstatement, exaggeration,
      overkill, misuse, sloppiness, carelessness, imprecision, incoherence, inadequacy,
      insufficiency, misinterpretation, misrepresentation, loophole, non sequitur, platitude]
    -3: [flaw]
  adjectives:
    -2: [wrong, incorrect, erroneous, mistaken, broken, inappropriate, improper, unsuitable, weak,
      inconsistent, excessive, extraneous, rudimentary, primitive, incapable, disconnected,
      distorted, laborious, onerous, unjustifiable, indefensible, inexcusable, inexplicable,
      unattainable, dysfunctional, unsafe, perfunctory, slipshod, lopsided, skimpy, feeble, lame,
      vapid, insipid, hollow, pedestrian, forgettable, overblown, overhyped, overrated, overpriced,
      grandiose, overambitious, inflated, outlandish, ill founded, ill informed, ill prepared,
      misinformed, uncritical, one sided, half hearted, error prone, typo ridden]
    -3: [insufficient, incomplete, flawed]
  words:
    -2: [riddled with, plagued by, plagued with, marred by, littered with, rife with, fraught with,
      sorely]

# Set phrases.
idiom:
  words:
    3: [second to none, could not be better, could not be clearer, could not be happier,
      could not agree more, could not ask for more, can not recommend it enough,
      can not recommend enough, breath of fresh air, hats off, spot on, above and beyond,
      leaves nothing to be desired, never disappoints, a cut above, can not wait, a must read,
      must read, head and shoulders above, a joy to read, a pleasure to read, two thumbs up,
      nothing but praise, can not recommend it highly enough, can not recommend this highly enough,
      can not recommend this paper enough, can not praise it enough, never read a better,
      never seen a better, never read such a good, one of the best, among the best, home run,
      out of the park]
    2: [worth reading, worth a read, worth it, worth the effort, worth the time, worth a look,
      well worth, worth pursuing, worth sharing, right direction, on the right track,
      food for thought, up to the mark, up to par, up to scratch, up to standard, thumbs up,
      not hesitate, no hesitation, without hesitation, without reservation, keep up the good work,
      pays off, paid off, a plus, big plus, to the point, on point, second look, in good shape,
      error free, typo free, flaw free, bug free, trouble free]
    0: [as well, as well as, how well, how good, how useful, well known, may well, might well,
      could well, well being, at its best, best of my knowledge, best of our knowledge,
      best regards, for good, good at, better or worse, would like, concerned with, concerning,
      as far as, so far, thus far, by far, what is wrong with, correct me if i am wrong,
      if i am wrong, may be wrong, might be wrong, could be wrong, i am missing, am i missing,
      i missed, be missing something, i am mistaken, be mistaken, concerns the]
    -2: [wrong direction, on the wrong track, below par, half baked, all over the place,
      beside the point, hit and miss, hit or miss, thumbs down, rough around the edges,
      nothing special, nothing to write home about, a long way to go, out of place, over the top,
      wide of the mark, off the mark, apples and oranges, apples to oranges, grain of salt,
      pinch of salt, out of the blue, out of nowhere, out of thin air, a stretch, left wanting,
      at a loss, shaky ground, thin ice, straw man, strawman, smoke and mirrors,
      too good to be true, at best, hard pressed, under the rug, under the carpet, far cry from,
      worst paper, one of the worst, among the worst, worst i have]
    -3: [much to be desired, a lot to be desired, something to be desired,
      a great deal to be desired, lot to be desired, waste of time, conspicuous by its absence,
      conspicuous by their absence, conspicuously absent, conspicuously missing,
      nowhere to be found, nowhere to be seen, could not be worse, back to the drawing board,
      old wine in new bottles, old wine in a new bottle]
  verbs:
    2: [make sense, hit the mark, stand out, do the job, do the trick, break new ground,
      raise the bar, hold water, hold up, do justice, hit the nail on the head, pass muster,
      fill a gap, live up to, measure up, pave the way, push the envelope, stand up to scrutiny]
    -2: [fall short, fall flat, fall apart, miss the mark, miss the point, cut corners,
      reinvent the wheel, beg the question, scratch the surface, let down, raise eyebrows,
      muddy the waters, jump to conclusions, go nowhere, gloss over, defeat the purpose]

# Exclamations, emoticons and emoji.
informal:
  words:
    2: [wow, yay, bravo, hooray, ":)", ":-)", ":D", ";)", "=)", "👍", "👏", "😀", "😃", "😄", "😊", "🙂",
      "😍", "❤", "🎉", "👌", "💯", "⭐", "🔥"]
    -2: [ugh, meh, yuck, yikes, wtf, sucks, ":(", ":-(", "👎", "😞", "😠", "😡", "🙁", "☹", "😢", "😕",
      "🤮", "💩", "😒", "😩"]
