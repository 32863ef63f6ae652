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
    planning to, see myself, see ourselves, shall, want to, will, would, would like]

# What a customer does for a business.
custom_verb:
  verbs: [book, buy, choose, come, eat, go, order, purchase, see, shop, stay, use, visit, watch]

# What a customer would rather not have to do.
chore_verb:
  verbs: [argue, ask, beg, call, cancel, carry, change, chase, contact, explain, fight, insist,
    leave, move, pay, queue, reboot, reinstall, remind, replace, request, reset, restart, return,
    send, stand, switch, throw, unplug, wait]

# What things and businesses ought to do.
duty_verb:
  verbs: [access, acknowledge, answer, apologise, apologize, arrive, bother, call back, care,
    charge, close, come, connect, deliver, display, drain, explain, fit, flush, function,
    get to work, greet, honor, honour, include, last, listen, load, lock, offer, open, play, print,
    read, receive, recognise, recognize, reply, respond, show up, shut, sleep, start, stay on,
    support, sync, turn on, turn up, wash, work]
  words: [ready]

# What writers say they did not do, with no complaint meant.
own_act:
  verbs: [decide, drive, eat, encounter, expect, experience, forget, hear, imagine, judge, know,
    mind, miss, need, notice, own, plan, realise, realize, remember, say, spend, tell, try, use,
    visit, wait, want to go, want to leave, write]

# Words for what a thing aims at, or is said to be.
attempt:
  verbs: [aim for, aspire, attempt to, pretend, purport, strain to, strive, try to, want to be]
  words: [advertised as, allegedly, billed as, intended to, meant to, purportedly, supposed to,
    supposedly, tried hard to, tried so hard to, wannabe, wanted to]

# Words that say that things could have been otherwise.
regret:
  verbs: [aspire, attempt to, strain to, strive, try to, want to be]
  words: [could, could have, hoped, hoping, might have, needed, needs, should, supposed to,
    tried to, used to, wanted to, was once, were once, wish, wished]

# Words that say what a product lets its owner do.
enabling:
  verbs: [allow, come with, enable]
  words: [lets]

# What a customer does who was content.
going_back:
  verbs: [be back, come back, go back, return]

# Words that bring in what the writer heard, was promised or expected beforehand.
hearsay:
  words: [after reading, everyone raves, everyone says, expected, expecting, friends said,
    had heard, had read, heard that, i heard, others complain, people complain, people say,
    raved about, read that, they advertise, they promise, thinking i would, thinking we would,
    thought i would, thought it would, thought we would, told me it, told us it, warned about,
    was afraid, was promised, was worried, website shows, were afraid, were promised, were worried]

# What other people wrote, and those who wrote it.
reviews:
  nouns: [brochure, rating, reputation, review, reviewer, website]

# What they do there.
reporting:
  verbs: [claim, complain, describe, mention, promise, say, show, state]

# Words that speak of how things once were.
bygone:
  words: [back in the day, in its day, in its heyday, in the old days, on previous stays,
    on previous visits, used to, was once, were once]

# What a customer may have to do again and again.
chasing:
  verbs: [ask, call, complain, contact, email, phone, remind, request, ring]

# Where customers take their money.
business:
  nouns: [airline, brand, company, hotel, place, property, restaurant, seller, shop, store]

# The stars of a mark that is drawn.
full_star:
  words:
    0: ["★", "⭐"]
