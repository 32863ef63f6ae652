# The English words by which en_grammar.rules tells what an opinion is about. A word in none of
# these classes, and with no value, may be a noun. Model-written.

# Words that open a noun phrase.
determiner:
  is: grammar_word
  words: [a, all, an, another, any, both, each, every, her, his, its, my, no, our, several, some,
    the, their, these, this, those, your]

# Words that tie a noun to something else.
preposition:
  is: grammar_word
  words: [about, above, across, after, against, along, among, around, as, at, before, behind, below,
    beside, between, beyond, by, down, during, for, from, in, inside, into, like, near, of, off, on,
    onto, other than, out, outside, over, per, than, through, throughout, to, toward, towards,
    under, up, upon, via, with, within, without]

# The people who speak, and are spoken to or of.
personal_pronoun:
  is: grammar_word
  words: [anybody, anyone, he, herself, him, himself, i, me, myself, ourselves, she, somebody,
    someone, them, themselves, us, we, you, yourself]

# Verbs that only carry another verb.
auxiliary:
  is: grammar_word
  verbs: [do, have]
  words: [can, could, does, had, has, may, might, must, shall, should, will, would]

# Verbs after which an adjective describes the subject.
linking_verb:
  is: grammar_word
  verbs: [appear, be, become, feel, look, prove, remain, seem, smell, sound, taste]
  words: ["'s", am, are, is, was, were]

# Common verbs, which are no things although they often follow one.
plain_verb:
  is: grammar_word
  verbs: [allow, arrive, ask, begin, believe, bring, buy, call, choose, come, consider, contain,
    decide, eat, expect, find, follow, get, give, go, happen, hear, include, keep, know, leave, let,
    make, mean, meet, need, offer, pay, provide, put, receive, require, say, see, seem, send, show,
    sit, sleep, speak, spend, suggest, take, tell, think, try, turn, use, wait, walk, want]

# Adjectives that only describe, and may stand between an article and its noun.
plain_modifier:
  words: [actual, additional, adjacent, american, available, big, british, chinese, current,
    different, earlier, eight, english, entire, extra, first, five, following, four, french, full,
    general, german, high, inclusive, italian, large, last, little, local, long, low, main, new,
    next, nine, old, one, only, other, overall, own, present, previous, private, proposed, public,
    real, recent, right, same, second, seven, short, six, small, spanish, ten, third, three, two,
    usual, various, whole]

# Other words that are never a thing.
grammar_word:
  words: ["'s", again, ago, already, also, always, and, anything, anyway, away, back, but, either,
    else, enough, etc, even, ever, everybody, everyone, everything, here, how, if, indeed, instead,
    it, itself, just, later, least, less, many, more, most, much, now, often, once, or, otherwise,
    quite, rather, right, so, something, soon, still, such, that, then, there, therefore, they,
    today, together, too, twice, usually, well, what, when, where, which, who, whom, whose, why,
    yes, yesterday]

# Nouns too vague to be what an opinion is about.
empty_noun:
  is: grammar_word
  nouns: [afternoon, aspect, bit, care, case, chance, child, clue, condition, couple, day, effort,
    end, evening, example, fact, family, friend, group, guy, hour, husband, idea, impression, issue,
    job, kid, kind, lot, luck, man, minute, month, morning, night, one, option, part, person, point,
    problem, reason, rest, shape, side, sort, star, state, stuff, thing, time, touch, type, way,
    week, wife, woman, word, world, year]
  words: [children, people]

# Nouns that are things wherever they stand. Each genre adds its own.
topic_noun:
  nouns: [design, quality]
