# How things work, break and are priced. Model-written.

# What does its job.
working_well:
  adjectives:
    2: [accurate, adjustable, audible, bombproof, carefree, clear, commodious, compact, convenient,
      crystal clear, customizable, durable, easy, easy peasy, easy to read, easy to use, efficient,
      energy efficient, ergonomic, fail safe, fast, feature packed, feature rich, flexible,
      foolproof, fuel efficient, full featured, functional, glitch free, hard wearing, hassle free,
      heavy duty, high performance, high speed, high tech, idiot proof, indestructible, intuitive,
      lag free, legible, lightning fast, long lasting, long lived, low maintenance,
      maintenance free, manageable, multifunctional, noiseless, painless, pocket sized, pocketable,
      portable, practical, quick, reliable, resilient, responsive, robust, rock solid, rugged, safe,
      secure, self explanatory, simple to use, smooth, solidly built, space saving, speedy, stable,
      straightforward, stress free, super fast, swift, tough as nails, trouble free, unbreakable,
      uncluttered, uncomplicated, unobtrusive, well engineered, well equipped, well fitting,
      well laid out]
    1: [accessible, consistent, light weight, rapid, simple, up to date, usable, waterproof]
  nouns:
    2: [convenience, durability, ease, ease of use, efficiency, flexibility, portability,
      reliability, simplicity, versatility, workhorse]
    1: [accuracy, stability]
  verbs:
    2: [come in handy, do <possessive> job, do what it says, do what it should, fit the bill,
      get the job done, go strong, meet <possessive> expectations, meet <possessive> needs,
      meet expectations, pay for itself, save <personal_pronoun> hours,
      save <personal_pronoun> money, save <personal_pronoun> time, save time, simplify,
      suit <possessive> needs, take a beating, work like a champ, work like a charm,
      work like a dream, work wonders]
  words:
    2: [a breeze, a cinch, a snap, as advertised, as described, as promised, built like a tank,
      built to last, does everything, does exactly what, does what i need, extremely light,
      full of features, good as new, holds a charge, holds its charge, in no time, in working order,
      last a long time, lasts a long time, like new, lots of features, more than enough, no brainer,
      no fuss, packed with features, piece of cake, plug and play, so light, still working,
      still works, time saver, tons of features, up and running, up to the job, up to the task,
      very light, without a hitch]

# What does not.
breaking_down:
  adjectives:
    -1: [dim, heavy, intermittent, tricky]
    -2: [balky, blocked, blurred, blurry, breakable, bricked, brittle, buggy, bulky, burned out,
      burnt out, busted, cheaply, cheaply built, cheaply made, chipped, clogged, complicated,
      corroded, corrupt, corrupted, cracked, crackly, creaking, damaged, defunct, dented, difficult,
      discolored, discoloured, droopy, fiddly, finicky, flaky, flickering, fragile, fussy, fuzzy,
      glitching, glitchy, grainy, hissy, inaccessible, inaccurate, inaudible, incompatible,
      inconvenient, inflexible, insecure, irreparable, jammed, jerky, kaput, laggy, leaky, loose,
      malfunctioning, misprinted, muffled, non existent, nonexistent, out of focus, out of order,
      out of service, overexposed, overheating, pixelated, pixellated, power hungry, rickety,
      rusted, rusty, scratched, scratchy, scuffed, shaky, shattered, slippery, smashed, smudged,
      splintered, staticky, streaky, stuck, tangled, temperamental, time consuming, tinny, torn,
      unadjustable, unavailable, undeliverable, undependable, underexposed, underpowered,
      unergonomic, unfixable, unreachable, unreadable, unrecognized, unreliable, unrepairable,
      unresponsive, unsecured, unstable, unsupported, user unfriendly, warped, wobbly]
    -3: [dangerous, dead on arrival, hazardous, inoperable, inoperative, non functional,
      non functioning, non working, nonfunctional, unplayable]
  nouns:
    -1: [glare, hiss, quirk, refund, scratch, work around, workaround]
    -2: [breakdown, bug, crack, crash, damage, dead pixel, delay, dent, design flaw, distortion,
      door stop, doorstop, dropped call, error message, incompatibility, instability, interference,
      lag, leak, lock up, lockup, malfunction, outage, paperweight]
  verbs:
    -2: [act up, bite the dust, break, break down, break off, burn out, cease working, come loose,
      come unglued, come unstuck, conk out, corrode, crap out, crash, cut in and out, cut out,
      discolor, drain the battery, drop calls, drop out, eat batteries, eat up battery, fall off,
      fall to bits, flicker, fray, freeze, freeze up, get stuck, give out, give up the ghost,
      glitch, go bad, go blank, go dead, go haywire, go wrong, hang up, keep cutting,
      keep disconnecting, keep dropping, keep restarting, keep shutting, keep turning off,
      kill the battery, lag, leak, lock up, malfunction, misread, overflow, overheat, peel off,
      pop off, pop open, quit on, quit working, rattle, run hot, run out of battery, rust, scuff,
      seize up, shatter, short out, shrink, shut itself off, skip, snap off, stop charging,
      stop functioning, stop playing, stop responding, stop working, stutter, tangle,
      turn itself off, warp, wear out, wobble]
  words:
    -1: [quit]
    -2: [and ripped, bent, broke, came off, chipping, deactivated, died, dies, frozen up, gets hot,
      gets really hot, gets super hot, gets very hot, in pieces, jamming, jams, like a toy, nicked,
      on the blink, on the fritz, pop ups, popups, ripped and, shrunk, snapped, stalled, stalls,
      up in smoke, way to big, way to expensive, way to long, way to much, way to slow,
      way to small]

# Value for money. These words bring the aspect of price with them.
expense:
  adjectives:
    2: [affordable, budget friendly, competitively priced, cost effective, economically priced,
      fairly priced, inexpensive, low priced, reasonably priced, well priced]
    1: [cheap, complimentary, discounted, low cost]
    -2: [costly, expensive, high priced, pricey, pricy, unaffordable]
    -3: [exorbitant, extortionate, over priced, overpriced]
  nouns:
    2: [a steal, bargain]
    1: [discount, freebie, saving]
    -1: [additional charge, additional fee, extra charge, extra fee, resort fee, surcharge]
    -2: [hidden charge, hidden cost, hidden fee]
    -3: [daylight robbery, highway robbery, money pit, rip off, ripoff, tourist trap]
  verbs:
    -1: [charge extra, cost extra, pay extra]
    -2: [break the bank, cost a fortune, gouge, nickel and dime, overcharge, overpay]
  words:
    3: [worth every cent, worth every dime, worth every dollar, worth every penny]
    2: [a great deal for, a great deal on, a lot for the money, alot for the money, at no charge,
      at no cost, bang for <possessive> buck, bang for the buck, free of charge, got a good deal,
      got a great deal, money saver, money well spent, money's worth, no charge, no extra charge,
      no extra cost, on the house, price is right, price was right, value for money,
      value for the money, worth the cost, worth the money, worth the price, worth the splurge]
    1: [for free]
    -1: [charge you for, charged for, charged me, charged us, charges for, charging for,
      they charge, was charged, were charged]
    -2: [an arm and a leg, nickel and dimed, through the nose]
    -3: [money down the drain, ripped off, waste of money]

# Advice to buy, go or see.
advice_for:
  verbs:
    3: [recommend]
    2: [check it out, give it a chance, give it a shot, give it a try]
  words:
    3: [can not go wrong, do not miss, go for it, look no further, never leave home without,
      not change a thing, not hesitate to, not to be missed, should not be missed, should not miss,
      will not regret, you will love]
    2: [bought it sooner, bought one sooner, bought this sooner, customer for life,
      deserves to be seen, go see, keep up the good work, keep up the great work,
      planning <possessive> next, should have stayed longer, take my money, will not be sorry,
      worth, worth a try, worth a visit, worth buying, worth checking out, worth seeing,
      worth visiting, worth watching]

# Advice to stay away, and what a customer does who has had enough.
advice_against:
  verbs:
    -2: [boycott, get rid of it, give up, recommend a different, recommend another,
      recommend elsewhere, return it, return mine, return this, send back, send it back,
      send mine back, send this back, ship back, ship it back, take it back, throw it away,
      throw it out]
    -3: [beware, book elsewhere, eat elsewhere, go elsewhere, keep away, look elsewhere,
      shop elsewhere, stay away, stay clear, stay elsewhere, steer clear]
  words:
    -1: [be aware, be careful, warning, watch out]
    -2: [<possessive> money back, be forewarned, be warned, could not leave fast enough,
      could not wait to get out, could not wait to leave, forget about it, forget it, hours back,
      keep looking, lesson learned, lesson learnt, more trouble than it is worth, never going back,
      returned both, returned them, wait for the dvd, wait for the video, walked out after,
      walked out halfway, why bother]
    -3: [better business bureau, buyer beware, do not bother, do not waste, give it a miss,
      go somewhere else, hard pass, last time i will, last time we will, never again, no stars,
      not for a million, once is enough, once was enough, save <possessive> cash,
      save <possessive> money, save <possessive> time, save ur money, save yourself, skip it,
      skip this, spend <possessive> money elsewhere, spend <possessive> money somewhere else,
      stay far away, stay somewhere else, stay well away, think twice, zero stars]
