# Slang, sayings, common misspellings and emoji. Model-written.

# Informal praise.
slang_praise:
  adjectives:
    3: [ace, amazeballs, badass, fab, kick ass, kickass, rad, stonking]
    2: [funky, groovy, legit, neato]
  verbs:
    3: [kick butt, kill it, knock <possessive> socks off, nail it]
  words:
    3: ["a+", "a++", bee's knees, da bomb, it rocks, off the charts, out of this world,
      really rocks, rocked, the bomb, this rocks, woo hoo, woohoo]
    2: [hurrah, hurray, props to, too good to pass up, yippee, yum]

# Informal blame.
slang_fault:
  adjectives:
    -2: [blah, ho hum, icky, janky, messed up, naff, screwed, screwed up, wack, wonky, yucky]
    -3: [craptastic, piss poor, pissed, pissed off, rubbishy, shitty, sucky]
  nouns:
    -2: [a joke, idiot, jerk, moron]
    -3: [bullshit, crud, hot mess, pain in the ass, pain in the butt, pain in the neck,
      piece of crap, piece of garbage, piece of junk, shit, turd]
  verbs:
    -2: [foul up, mess up, screw up]
    -3: [stink, suck]
  words:
    -2: [argh, bleh, boo, ew, eww, geez, good grief, grr, jeez, ouch, sheesh, sigh, what the heck,
      what the hell]

# Sayings that praise.
saying_for:
  verbs:
    3: [blow the competition away, fire on all cylinders, laugh till <personal_pronoun> cry,
      laugh until <personal_pronoun> cry, steal every scene, steal the show,
      take <possessive> breath away]
    2: [breathe life, breathe new life, check all the boxes, deliver the goods, do wonders,
      get it right, hit <possessive> mark, hit the spot, hold <possessive> own,
      make <possessive> day, make up for, pull it off, pull off, rise above, stand the test of time,
      swear by, tick all the boxes]
  words:
    3: [best of both worlds, beyond <possessive> expectations, beyond expectations, can not be beat,
      can not be beaten, can not beat, can not fault, can not get enough, can not live without,
      can not put it down, can not say enough, can not thank, could not fault,
      could not put it down, could not thank, cream of the crop, dream come true,
      feast for the eyes, for the ages, hard to beat, hard to fault, hard to forget, hard to resist,
      hard to top, head over heels, icing on the cake, in a class by itself,
      in a class of <possessive> own, in a league of <possessive> own, labor of love,
      labour of love, like few others, never looked back, never wanted it to end,
      not want it to end, nothing beats, nothing better, nothing but good, nothing but great,
      nothing but positive, nothing but the best, nothing compares, nothing like it, on cloud nine,
      over the moon, stroke of genius, the real deal, the real thing, there is no better,
      time of <possessive> life, time of <possessive> lives, top of <possessive> game,
      what is not to like, what is not to love, work of art]
    2: [<possessive> cup of tea, <possessive> go to, all you need, can not complain, could ask for,
      could hope for, could possibly need, could possibly want, could want, could wish for,
      did not want to leave, do not think twice, everything i need, everything i needed,
      everything i wanted, everything we needed, everything you need, exactly what, had a ball,
      hands down, hard to complain, hard to dislike, hard to find fault, hard to go wrong,
      hard to hate, hate to leave, hated to leave, in a heartbeat, is not a big deal, just what,
      keep it up, lasts all day, lasts for days, lasts forever, like no other,
      need not have worried, never miss a beat, never misses a beat, never wanted to leave,
      new go to, no big deal, none compare, none of them compare, not do it justice,
      nothing bad to say, nothing they would not do, nothing to complain, on the ball,
      return to form, right on target, right on the money, sad to leave, second home,
      so far so good, sorry to leave, time well spent, up <possessive> alley, was not a big deal,
      would not think twice]

# Sayings that blame.
saying_against:
  adjectives:
    -2: [over cooked, over crowded, over hyped, over rated, under cooked, under staffed]
  verbs:
    -2: [add insult, bite off more, check <possessive> watch, come apart, come up short,
      dissolve into, drop the ball, fall prey, fall to pieces, fall victim, get in the way, get old,
      get worse, go astray, go awry, go downhill, go off the rails, go overboard, go south,
      leave <personal_pronoun> cold, look at <possessive> watch, make zero sense, miss the boat,
      pale in comparison, pale next to, resort to, run aground, scratch <possessive> head,
      scratch <possessive> heads, spin out of control, stoop to, succumb, take <possessive> toll]
  words:
    -1: [mixed bag, mixed feelings, mixed results, nice enough, oh well, room for improvement,
      you get what you pay for]
    -2: [a zoo, all flash, all hype, all over the map, all show, are you kidding, bad taste,
      behind the times, big mistake, big nope, can do better, dead end, dead weight, difficult to,
      dime a dozen, ends there, expected a better, expected much better, expected much more,
      find better, first and last, flash in the pan, for nothing, give me a break, go figure,
      hard time, hard to, harder to, hardest to, impossible to, in vain, like pulling teeth,
      little more than, lost opportunity, madhouse, make matters worse, missed opportunity,
      much ado about nothing, neither here nor there, no excuse, no thanks, no way to,
      not much more than, not the end of it, nothing like the photos, nothing like the pictures,
      nothing more than, on auto pilot, on autopilot, only goes so far, only good thing,
      only positive, only redeeming, only saving grace, only take you so far,
      out of <possessive> depth, out of control, out of date, out of hand, out of luck,
      out of touch, pale imitation, pale shadow, past <possessive> best, past <possessive> prime,
      poor man's, seen better, short lived, so much for, so what, sour taste, style over substance,
      that is about it, that was about it, the hard way, there are better, there are far better,
      there are much better, to make matters worse, too little too late, tough time, tough to,
      wasted opportunity, watching paint dry, what happened to, what were they thinking, who cares,
      yeah right]
    -3: [and my last, and our last, beyond repair, excuse for a, final straw, from hell,
      insult to injury, last straw, never coming back, rock bottom, shame on, will be my last,
      will be our last]

# Praise as it is often misspelt.
misspelt_praise:
  words:
    3: [amaizing, amazin, awesom, awsome, beatiful, beautifull, beutiful, delicous, excelent,
      excellant, execellent, exelent, exellent, fabolous, fabulos, fantastik, gr8, luv, perfet,
      reccomend, reccomended, reccommend, reccommended, recomend, recomended, wonderfull,
      wounderful]
    2: [comfertable, comfortabel, confortable, convienent, convinient, curteous, freindly, frendly,
      friendy, helpfull, pleasent, usefull]

# Blame as it is often misspelt.
misspelt_fault:
  words:
    -2: [anoying, expencive, mediocore, noisey, unconfortable, unhelpfull]
    -3: [aweful, awfull, disapointed, disapointing, disapointment, discusting, disgustin,
      dissapointed, dissapointing, dissapointment, dissappointed, dissappointing, dissappointment,
      embarassing, horible, horrable, rediculous, sux, terible, unacceptible]

# Faces and signs of pleasure.
emoji_praise:
  words:
    2: [":-D", ";-)", "<3", "^^", "^_^", "☺", "♥", "✅", "✔", "✨", "❣", "🌟", "🍾", "🎈", "🎊", "🏅", "🏆",
      "👑", "💎", "💐", "💓", "💕", "💖", "💗", "💘", "💙", "💚", "💛", "💜", "💝", "💞", "💟", "💪", "💫", "🔝", "😁",
      "😆", "😇", "😉", "😋", "😌", "😎", "😗", "😘", "😙", "😚", "😛", "😜", "😸", "😺", "😻", "😽", "🙆", "🙌", "🙏",
      "🤍", "🤎", "🤗", "🤘", "🤙", "🤝", "🤟", "🤠", "🤤", "🤩", "🥂", "🥇", "🥰", "🥳", "🧡", "🩵", "🩷", "🫶"]

# Faces and signs of displeasure.
emoji_fault:
  words:
    -2: ["-_-", ":'(", ":-/", ":/", "</3", "=(", "⛔", "❌", "🆘", "👿", "💔", "💢", "🖕", "🗑", "😐", "😑",
      "😓", "😔", "😖", "😟", "😣", "😤", "😥", "😦", "😧", "😨", "😪", "😫", "😬", "😭", "😰", "😱", "😴", "😵", "😾",
      "😿", "🙀", "🙄", "🙅", "🙍", "🙎", "🚫", "🤒", "🤕", "🤡", "🤢", "🤦", "🤧", "🤨", "🤬", "🥱", "🥴", "🥵", "🥶"]

# Grim words that are used as praise.
grim_praise:
  words:
    3: [died and gone to heaven, died laughing, to die for]
    2: [addicted to, crazy about, dying to, in stitches, is killer, kill for, mad about, nuts about,
      obsessed with, slayed, was killer, wicked good, would kill for]
