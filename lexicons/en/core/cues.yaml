# The words that the rules of en_core.rules look for. They have no value of their own.
# Model-written.

# Headings over what the writer liked.
likes_heading:
  nouns: [advantage, plus, positive, pro, strength]
  words: [good, liked, likes, what i liked, what we liked]

# Headings over what the writer did not.
dislikes_heading:
  nouns: [con, disadvantage, drawback, minus, negative, weakness]
  verbs: [dislike]
  words: [bad, what i disliked, what we disliked]

# Words of praise that have another, commoner use: "kind of", "pretty dull".
two_faced_praise:
  words: [kind, pretty, super]

# Measures of which a customer wants more.
more_is_better:
  nouns: [battery life, capacity, choice, memory, portion, pressure, quality, range, reception,
    resolution, selection, signal, speed, standard, storage, value, variety, volume, water pressure]

# Measures of which a customer wants less.
less_is_better:
  nouns: [bill, consumption, cost, fee, noise level, price, queue, rate, wait]

# Words for much of a measure.
high_word:
  adjectives: [big, high, huge, large, long, steep, wide]

# Words for little of it.
low_word:
  adjectives: [low, narrow, short, small, tiny]
  words: [little]

# Words that announce what the writer means to do.
intending:
  words: [can not wait, going to, hope to, look forward to, looking forward to, may, plan to,
    planning to, shall, want to, will, would, would like]

# What a customer does for a business.
custom_verb:
  verbs: [book, buy, choose, come, eat, go, order, purchase, see, shop, stay, use, visit, watch]

# What a customer would rather not have to do.
chore_verb:
  verbs: [argue, ask, beg, call, change, chase, move, pay, queue, reinstall, remind, replace, reset,
    restart, return, send, switch, wait]

# What things and businesses ought to do.
duty_verb:
  verbs: [access, answer, apologise, apologize, arrive, care, charge, close, connect, display,
    drain, fit, flush, function, get to work, honor, honour, include, last, listen, load, open,
    play, read, recognise, recognize, reply, respond, show up, sleep, start, support, sync, turn on,
    turn up, work]

# What writers say they did not do, with no complaint meant.
own_act:
  verbs: [comment, eat, encounter, expect, experience, hear, judge, know, mind, need, notice, own,
    plan, realise, realize, remember, say, spend, tell, try, use, visit, want to leave]

# Words for what a thing aims at, or is said to be.
attempt:
  verbs: [aim for, aspire, attempt to, pretend, purport, strain to, strive, try to, want to be]
  words: [advertised as, allegedly, billed as, intended to, meant to, purportedly, supposed to,
    supposedly, used to, wannabe, wanted to]

# Words that say that things could have been otherwise.
regret:
  verbs: [aspire, attempt to, strain to, strive, try to, want to be]
  words: [could, could have, hoped, hoping, might have, needed, needs, should, supposed to, wish,
    wished]

# Words that say what a product lets its owner do.
enabling:
  verbs: [allow, come with, enable]
  words: [lets]

# What a customer does who was content.
going_back:
  verbs: [be back, come back, go back, return]
