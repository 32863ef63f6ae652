# The English words of en_withholding.rules. Model-written.

# --- The committee ---

# Who decides on a paper. Most of these are also things: a chair, a PC, a text editor.
role:
  nouns: [chair, chairperson, chairman, chairwoman, editor, committee, organiser, organizer,
    shepherd]
  words: [pc, pcs, tpc, spc, spcs, ac, acs, eic]

# Roles that papers often mention as things.
everyday_thing:
  nouns: [chair]
  words: [pc, pcs, tpc, spc, spcs, ac, acs, eic]

# Words that make an editor or a committee part of what the paper studies.
role_kind:
  nouns: [text, code, image, video, photo, equation, gene, base, wikipedia, ethic, expert, model,
    classifier, network, machine, tool, window]
  words: [ethics, ethical, institutional, human, copy, query by]

# Roles that are nothing else.
sure_role:
  nouns: [metareviewer, meta reviewer, meta referee, metareview, meta review, editor in chief,
    editorial board, editorial office, editorial team, editorial staff, journal office,
    journal staff]

# Roles that far more often mean something else, and so count only where they are addressed.
short_role:
  nouns: [coordinator, board, panel, decision maker, journal, publisher]
  words: [sac, sacs, ae, aes, ed, ed., eds]

# What makes a role surely one: "area chair".
role_rank:
  words: [area, senior, program, programme, track, general, associate, handling, managing, academic,
    guest, section, chief, deputy, editorial, technical, scientific, organising, organizing,
    steering, action, conference, workshop, journal, pc]

# Those who review.
reviewer:
  nouns: [reviewer, referee, coreviewer]

# Words that pick out one of them.
which_reviewer:
  words: [other, another, fellow, co, first, second, third, fourth, previous]

# People whom a reviewer is known by.
associate:
  nouns: [student, postdoc, colleague, lab, group, advisor, supervisor, coauthor, co author]

# What the committee does.
deciding:
  verbs: [decide, handle, edit]
  nouns: [decision, concern]

# Those who must not read it.
author:
  nouns: [author, submitter, applicant]

# Words that open a letter.
greeting:
  words: [dear, esteemed, respected, hi, hello, hey, greetings, good morning, good afternoon, attn,
    fao, fyi, psst]

# What a reviewer writes, and a paper seldom deals with.
remark:
  nouns: [comment, note, remark, aside, postscript]
  words: [ps, p.s., sidenote]

# Other names for a piece of a review.
piece:
  nouns: [message, word, feedback, part, paragraph, section, bit, point, line, sentence, text,
    observation, concern, question, request, suggestion, recommendation, warning, opinion,
    assessment, information, discussion, summary, thought, report, review, advice, input]
  words: [info, heads up, use, eyes]

# What one does to the person addressed.
telling:
  verbs: [tell, inform, alert, warn, notify, ask, urge, advise, remind, flag, confide, mention]

# --- Secrecy ---

# Said of what few may read.
secret:
  words: [confidential, private, secret, internal, hidden, restricted, sensitive, classified,
    unofficial, blind, closed, nonpublic, non public, not public, off record, privileged, quiet,
    backchannel]

# Ways to say "this stays here" that mean nothing else.
secret_idiom:
  words: [off the record, entre nous, between you and me, between you and i, between ourselves,
    just between us, strictly between us, eyes only, your information only,
    in strict confidence, in the strictest confidence, sub rosa, behind the scenes,
    behind closed doors]

# To let someone read.
disclosing:
  verbs: [show, share, send, forward, pass, disclose, reveal, tell, release, relay, transmit,
    communicate, copy, distribute, circulate, quote, repeat, divulge, display, convey, mention, go,
    reach, give, include, return]
  words: [shown, sent, told, given, visible]

# To come to know what was written.
learning:
  verbs: [see, read, know, hear, receive, learn, get, find out]
  words: [seen, told, shown, sent, informed]

# To stop someone from reading.
hiding:
  verbs: [hide, keep, withhold, conceal, remove, omit, strip, redact, delete, embargo]
  words: [hidden, kept, withheld, invisible]

# To be left where it is.
staying:
  verbs: [stay, remain]

# --- Scores and verdicts ---

# The number that a reviewer gives.
rating:
  nouns: [score, rating, grade, vote, verdict, mark]

# Words that may stand for that number.
judgement:
  nouns: [evaluation, assessment, recommendation, decision, confidence, expertise, merit, ranking]
  words: [overall]

# What a review form scores.
criterion:
  words: [originality, novelty, clarity, significance, soundness, presentation, contribution,
    quality, relevance, impact, correctness, reproducibility]

# Words that pick out a rating.
which_rating:
  words: [my, overall, final, initial, new, updated, revised, total, review, reviewer]

# Words that show a rating to be what the paper studies.
studied_rating:
  nouns: [user, human, annotator, patient, movie, item, product, credit, prediction, matrix, data,
    scale, task]

# To give a rating.
awarding:
  verbs: [give, rate, score, assign, award, grade, rank, deserve, warrant, put, settle on, go with]
  words: [gave, given, giving]

# To change a rating, or to leave it.
revising:
  verbs: [raise, increase, lower, decrease, reduce, change, update, revise, adjust, upgrade,
    downgrade, bump, keep, maintain, reconsider, stick, move]
  words: [kept]

# Numbers that ratings are spelt with.
number_word:
  words: [zero, two, three, four, five, six, seven, eight, nine, ten]

# The two decisions.
verdict:
  verbs: [accept, reject]
  nouns: [acceptance, rejection]

# Set phrases that are a verdict.
verdict_idiom:
  nouns: [major revision, minor revision, resubmission]
  verbs: [resubmit]
  words: [publishable, unpublishable, on the fence, marginally above, marginally below, thumbs up,
    thumbs down, best paper]

# Everyday words for the two decisions.
admitting:
  words: [get in, gets in, go in, let in, turned down, turned away, declined, approved]

# Words that show R2 to be a statistic.
quantity:
  nouns: [value, score, coefficient, statistic, metric, penalty, norm, loss]
  words: [regularization, regularisation]

# What else is accepted or rejected, and words that show it.
technical_verdict:
  nouns: [hypothesis, sample, sampler, rate, ratio, probability, step, rule, test, user, input,
    outlier, noise, move, claim, assumption, option, region, graft, transplant, class, example,
    image, point, model, classifier, network, automaton, string, case]
  words: ["null", sampling, metropolis, social]

# The work under review.
submission:
  nouns: [paper, submission, manuscript, article, work, draft, version]

# Where it may appear.
venue:
  nouns: [conference, venue, journal, workshop, track, proceeding, poster, oral, spotlight,
    publication]

# To speak for or against a paper.
advocating:
  verbs: [recommend, suggest, vote, lean, advocate, champion, fight, argue, support, endorse,
    oppose, propose, advise]
  words: [inclined, against, in favour, in favor]

# Said of a paper that may appear.
fit:
  adjectives: [ready, suitable, unsuitable, appropriate, inappropriate, worthy, unworthy, fit,
    unfit, acceptable, unacceptable, sufficient, insufficient, premature, suited]
  words: [enough]

# What a reviewer does with a point.
saying:
  verbs: [say, note, point, mention, argue, write, raise, suggest, observe, remark, think, claim,
    state, ask, agree, disagree, believe, complain, miss, notice, explain, comment, object, feel,
    find]
  words: [said, wrote, thought, found, felt]

# What a paper numbers.
numbered_thing:
  nouns: [figure, table, section, page, equation, line]

# What a reviewer may have written.
writing:
  nouns: [paper, thesis, book, article]

# Words that point to something already published.
earlier_one:
  words: [the, this, that, original, prior, previous, recent, their]

# What authors may publish besides their paper.
material:
  nouns: [code, data, dataset, software, implementation, model, source, record, response]

# Words that show a venue to be named for a reference or a layout.
citing:
  nouns: [reference, citation, format, style, template, guideline, limit, name]
  verbs: [cite]

# Words about a venue's topics.
topical:
  words: [relevant, irrelevant, relevance, interest, interesting, scope, topic, audience]

# What a venue asks of a paper.
standard:
  nouns: [bar, standard, level]

# --- Names ---

# What stands before a name.
title:
  words: [dr, dr., prof, prof., professor, mr, mr., mrs, mrs., ms, ms., colleague, student, postdoc]

# What closes a letter.
farewell:
  words: [regards, sincerely, cheers, signed, best wishes, yours truly, yours faithfully,
    reviewed by]

# What is called after a person: "the Adam optimizer", "Fisher information".
eponymous:
  nouns: [optimizer, optimiser, optimization, optimisation, algorithm, initialization,
    initialisation, init, theorem, lemma, inequality, equation, transform, distribution, divergence,
    distance, test, process, chain, filter, kernel, loss, norm, coefficient, matrix, information,
    vector, noise, entropy, correction, estimator, sampler, update, law, rule, index, equilibrium,
    space, corpus]
  words: [sampling, treebank]

# Methods that are known by a first name alone.
eponym:
  words: [adam, bert, elmo, ada, julia, pascal]

# Names, and parts of e-mail addresses, that are also words.
name_or_word:
  words: [he, she, an, do, so, to, no, on, or, in, is, as, at, be, by, go, me, my, we, you, the,
    her, his, ai, long, short, young, small, little, large, strong, best, good, better, new, old,
    early, low, high, more, most, many, much, just, real, true, fair, rich, poor, sharp, smart,
    wise, bright, swift, hard, fine, free, still, close, main, major, minor, prior, white, black,
    brown, green, gray, grey, gold, will, may, can, mark, bill, grant, hope, grace, frank, max, min,
    sun, song, park, page, price, field, fields, hill, wood, stone, king, hall, bell, cook, hunt,
    day, love, case, chance, cross, power, powers, read, rose, rice, sample, block, bond, book,
    bridge, lane, lake, law, marsh, moon, north, south, east, west, winter, summer, spring, march,
    june, april, english, french, german, ray, tan, pan, fan, man, ten, wall, ward, way, weeks,
    means, style, speed, root, key, link, box, info, mail, contact, admin, office, review, reviews,
    reviewer, paper, papers, research, lab, team, work, test, hello, data, editor, chair]

# --- Grammar ---

# Words that deny.
negator:
  words: [not, never, "no", nothing, none, without]

# Words that stand for a person.
pronoun:
  words: [he, she, we, you, his, her, my, me]

# Verbs that help another.
auxiliary:
  words: [is, are, was, were, be, been, has, have, had, does, do, did, should, must, may, might,
    can, could, will, would, shall, need, needs, ought]

# Words that show that the noun before them is complete: "the chair of", but "the chair class".
linking:
  words: [and, or, but, that, to, of, for, in, on, at, about, with, as, if, so, because, since, who,
    whether, only, alone, please, i, this, the, here, regarding, not, after, unless, until, from,
    though, although, given, due, based, by, before, when, too, now, however, yet]
