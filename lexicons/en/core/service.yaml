# How customers are treated, fed and housed. Model-written.

# How the staff behave.
manners:
  adjectives:
    3: [gracious, hospitable]
    2: [accommodating, accomodating, affable, amiable, amicable, approachable, attentive, caring,
      considerate, cooperative, cordial, courteous, courtly, dedicated, devoted, discreet,
      easy going, easygoing, empathic, friendly, genial, gentlemanly, good humored, good humoured,
      hard working, hardworking, helpful, kind hearted, kindhearted, kindly, knowledgable,
      knowledgeable, neighborly, neighbourly, obliging, outgoing, patient with, personable, polite,
      proactive, prompt, punctual, selfless, smiley, smiling, sociable, solicitous, supportive,
      sweet tempered, tactful, timely, unfailing, welcoming, well informed, well managed,
      well mannered, well organised, well organized, well run, well spoken, well trained]
    -2: [abrasive, abrupt, aggressive, aloof, antagonistic, apathetic, argumentative, bad mannered,
      bad tempered, belligerent, bitchy, bossy, brash, brusque, callous, catty, churlish, cocky,
      cold hearted, combative, confrontational, crabby, cranky, cruel, curmudgeonly, curt,
      defensive, discourteous, discriminatory, disdainful, disinterested, disorganised,
      disorganized, evasive, greedy, grouchy, gruff, grumpy, half asleep, haughty, heartless,
      high handed, ignorant, ill natured, impatient, imperious, impersonal, impertinent, impolite,
      impudent, inattentive, inconsiderate, inexperienced, inhospitable, insensitive, intimidating,
      irritable, malicious, miserly, moody, nosy, obstinate, obstructive, offhand, officious,
      petulant, prejudiced, pushy, sarcastic, scornful, selfish, sneaky, snide, snippy, snobbish,
      snobby, snooty, snotty, spiteful, standoffish, stingy, stubborn, stuck up, sulky, sullen,
      surly, tactless, testy, unaccommodating, unapologetic, unapproachable, uncaring, uncivil,
      uncommunicative, unconcerned, uncooperative, understaffed, unfriendly, ungracious, unhelpful,
      uninformed, uninterested, unobliging, unorganized, unsmiling, unsociable, untrained,
      unwelcoming, unwilling, vindictive]
    -3: [abusive, hostile, insolent, rude]
  nouns:
    2: [attentiveness, courtesy, friendliness, generosity, helpfulness, hospitality, kindness,
      personal touch, politeness, professionalism, warm welcome]
    -2: [an attitude, arrogance, bad attitude, cold shoulder, negligence, rudeness, run around,
      runaround]
  verbs:
    2: [bend over backwards, go out of <possessive> way, go the extra mile, look after,
      take care of]
    1: [work hard, work so hard, work very hard]
    -2: [accuse, argue with, belittle, berate, blame, brush off, hang up on, ignore,
      kick <personal_pronoun> out, laugh at <personal_pronoun>, mock, roll <possessive> eyes, scoff,
      scold, snap at, sneer, talk down to]
    -3: [bully, curse at, harass, mistreat, scream at, shout at, swear at,
      threaten <personal_pronoun>, yell at]
  words:
    3: [like a king, like a queen, like family, like kings, like royalty, not do enough for]
    2: [eager to help, eager to please, nothing is too much trouble, nothing too much trouble,
      nothing was too much trouble, ready to help, well looked after, willing to help, with a smile]
    -2: [can not be bothered, could care less, could not be bothered, could not care less, shouted,
      yelled]

# Promises kept or broken.
dealing:
  adjectives:
    2: [on time]
    -2: [crooked, delayed, double booked, misleading, non refundable, overbooked, overdue, shady,
      unanswered, unauthorized, unscrupulous]
  nouns:
    -2: [long line, long queue, long wait, mix up, mixup, overbooking]
    -3: [bait and switch, con artist, crook, false advertising, fraud, liar, scam, sham, swindle,
      theft, thief, thieves]
  verbs:
    2: [bump <personal_pronoun> up, know <possessive> stuff, make it right,
      remember <possessive> name, think of everything, treat <personal_pronoun> well]
    1: [accommodate, assist, help, upgrade, waive]
    -2: [dupe, fob <personal_pronoun> off, interrupt <personal_pronoun>,
      keep <personal_pronoun> waiting, let <personal_pronoun> down, make fun of, mislead,
      misrepresent, neglect, overbook, refuse, slam the door, stand <personal_pronoun> up,
      talk back]
    -3: [cheat, con <personal_pronoun>, deceive, defraud, lie about, lie to,
      rip <personal_pronoun> off, rob, scam, steal <possessive>, steal from, swindle,
      throw <personal_pronoun> out, treat <personal_pronoun> like a criminal,
      treat <personal_pronoun> like dirt, trick <personal_pronoun>]
  words:
    2: [no questions asked, without being asked]
    1: [arrived early, greeted, within minutes]
    -2: [forgot my, forgot our, forgot to, no answer, no apology, no help, no luck, no reply,
      no response, on hold, take forever, takes ages, takes forever, they forgot, to no avail,
      took ages, took forever]
    -3: [a lie, is lying, lied, pack of lies, stolen, told lies, was lying, were lying]

# Clean or dirty. These words bring the aspect of cleanliness with them.
hygiene:
  adjectives:
    3: [immaculate, pristine, sparkling clean, spotless, squeaky clean]
    2: [clean, hygienic, sanitary, tidy]
    -2: [dirty, dusty, foul, grimy, grubby, mildewed, moldy, mouldy, mucky, musty, slimy, smelly,
      soiled, stained, sticky, stinking, stinky, unclean, uncleaned, unmade, untidy, unwashed]
    -3: [filthy, gross, infested, unhygienic, unsanitary]
  nouns:
    -1: [hairs, insect, mosquito, smell]
    -2: [ant, blood stain, bloodstain, cigarette burn, cigarette butt, cigarette smoke, cobweb,
      dead bug, dirt, droppings, dust, flea, grime, gunk, mice, mildew, mold, mould, odor, odour,
      pubic hair, rat, scum, smudge, soap scum, stain, toenail]
    -3: [bed bug, bedbug, cockroach, faeces, feces, filth, infestation, pigsty, roach, sewage,
      stench, urine, vermin, vomit]
  verbs:
    -2: [reek, smell like, smell of]
  words:
    1: [cleaned]
    -2: [bite marks, covered in bites, hair in, hair on, hairs in, hairs on]

# Quiet or noisy. These words bring the aspect of noise with them.
din:
  adjectives:
    2: [peaceful, quiet, sound proof, soundproof, soundproofed, tranquil]
    1: [calm, silent]
    -1: [loud]
    -2: [noisy, raucous, rowdy, sleepless, squeaky]
    -3: [deafening, ear splitting]
  nouns:
    2: [peace and quiet, serenity, tranquility, tranquillity]
    -2: [commotion, din, disturbance, jackhammer, noise, racket, thin wall]
  verbs:
    -2: [blare, clank, creak, disturb, hear every, hear everything, keep <personal_pronoun> awake,
      keep <personal_pronoun> up, rumble, squeak, toss and turn, wake <personal_pronoun> up]
  words:
    2: [never heard a sound, never heard a thing, not hear a sound, not hear a thing]
    -1.5: [can easily hear, can hear, could easily hear, could hear, paper thin]
    -2: [a wink of sleep, awakened, banging, kept awake, no sleep, slamming, sleep a wink, woken]

# How food tastes. These words bring the aspect of food with them.
flavour:
  adjectives:
    3: [delectable, delicious, delish, luscious, mouth watering, mouthwatering, scrumptious, yummy]
    2: [ambrosial, appetising, appetizing, aromatic, crunchy, crusty, done to perfection,
      finger licking, flavorful, flavourful, fluffy, fragrant, freshly baked, freshly made,
      full flavored, hearty, home cooked, home made, homemade, juicy, lip smacking,
      melt in <possessive> mouth, melt in the mouth, moist, moreish, nutritious, palatable,
      piping hot, savory, savoury, silky, succulent, tangy, tasty, toothsome, velvety, well cooked,
      well flavored, well seasoned, wholesome]
    1: [creamy, crispy, healthy]
    -2: [acrid, burnt, chewy, congealed, curdled, doughy, dried out, flavorless, flavourless,
      greasy, gristly, indigestible, leathery, luke warm, mealy, microwaved, oily, over salted,
      overcooked, oversalted, past <possessive> date, rubbery, salty, starchy, stone cold, stringy,
      unappetising, unappetizing, undercooked, unhealthy, unripe, unseasoned, watered down, watery,
      wilted]
    -3: [inedible, undrinkable, uneatable]
  nouns:
    -3: [food poisoning]
  verbs:
    -2: [leave hungry, taste like cardboard, taste of nothing]
  words:
    -2: [made me sick, made us sick, the runs, upset stomach]

# What makes a place good to be in.
comfort:
  adjectives:
    2: [abundant, airy, ample, bountiful, brand new, capacious, child friendly, comfortable, comfy,
      cosy, cozy, cushy, family friendly, good size, good sized, homey, kid friendly, luxe,
      pampered, plentiful, refurbished, remodeled, renovated, restorative, roomy, secluded, snug,
      spacious, spick and span, sunlit, uncrowded, unspoiled, unspoilt, varied, well appointed,
      well furnished, well heated, well kept, well lit, well maintained, well sized, well stocked,
      well ventilated]
    1: [extensive, updated]
  nouns:
    2: [oasis]
  verbs:
    2: [feel at home, feel right at home, feel so welcome, make <personal_pronoun> feel at home,
      sleep like a baby, sleep like a log]
  words:
    2: [a haven, home away from home, home from home, large selection, lots of choice, lots of room,
      lots of space, lots to do, plenty of choice, plenty of room, plenty of space, plenty to do,
      something for everyone, wide choice, wide range, wide selection, wide variety]

# What makes it bad.
discomfort:
  adjectives:
    -1: [chilly, smoky, spartan]
    -2: [claustrophobic, cramped, crowded, crumbling, damp, dank, drafty, draughty, frayed,
      freezing, intrusive, itchy, neglected, overcrowded, peeling, rock hard, run down, rundown,
      sagging, saggy, stuffy, sweltering, tattered, uncomfy, worn, worn down, worn out]
    -3: [decrepit, dilapidated, uninhabitable]
  nouns:
    -2: [disrepair, shoe box, shoebox, wear and tear]
    -3: [dump, dungeon, fleabag, slum]
  verbs:
    -2: [see better days, show <possessive> age]
  words:
    -2: [hard as a rock, like a prison, like a rock, like a sauna, like an oven, like rocks]

# What customers tell of when they have had to fight for their due.
dispute:
  verbs:
    -1: [ask for a manager, ask for the manager, ask to be moved, ask to speak, speak to a manager,
      speak to the manager, speak with a manager]
    -2: [call security, call the police, check out early, dispute, file a complaint,
      give <possessive> room away, lose <possessive> booking, lose <possessive> order,
      lose <possessive> reservation, put on hold, rush <personal_pronoun>, walk in on]
    -3: [lose <possessive> business, lose a customer, take <possessive> business elsewhere]
  nouns:
    -1: [confrontation, excuse]
    -2: [blank stare, comedy of errors, dirty look, lip service, second class citizen]
  words:
    -1: [he claimed, one would think, she claimed, they claimed, you would think]
    -2: [been waiting since, billed twice, canceled my order, cancelled my order,
      cancelled the order, charged twice, demanded, double billed, double charged, just a number,
      kept waiting, last i heard, mixed up my, mixed up our, never heard back, no class,
      no compensation, no explanation, no record of, no refund, no responsibility, not my problem,
      not our problem, not their problem, nothing they could do, nothing was done, only to be told,
      only to discover, only to find, only to learn, repeated calls, repeated requests,
      several requests, shrugged, still no, still nothing, still trying to, still waiting,
      where do i begin, where do i start, without <possessive> permission, without knocking,
      without notice, without telling, without warning, zero class]
