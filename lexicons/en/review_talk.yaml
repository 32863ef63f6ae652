# The moves that a review makes: headings, summaries, requests and conclusions. Model-written.

# Headings over what is good.
strengths_heading:
  is: heading_word
  nouns: [strength, pro, advantage, merit, highlight]
  words: [positives, positive points, positive aspects, strong points, strong aspects,
    summary of strengths, strengths of the paper, reasons to accept, reasons for acceptance,
    what i liked, good points, points in favour, points in favor, liked, pluses, strong point]

# Headings over what is bad.
weaknesses_heading:
  is: heading_word
  nouns: [weakness, con, disadvantage, shortcoming, drawback, flaw, concern, issue, problem,
    criticism, weak point]
  words: [negatives, negative points, negative aspects, weak aspects, summary of weaknesses,
    weaknesses of the paper, reasons to reject, reasons for rejection, points against,
    areas for improvement, disliked, minuses, what i did not like]

# Headings over a retelling of the paper.
summary_heading:
  is: heading_word
  words: [summary, summary of the paper, summary of paper, summary of the work,
    summary of contributions, summary and contributions, synopsis, overview,
    what is this paper about]

# Headings over small points. Any heading that starts with "minor" is one too.
minor_heading:
  is: heading_word
  nouns: [typo, nit, nitpick]
  words: [minor, minors, nitpicking, typos and minor comments, editorial comments]

# Other headings. They only end the section above them.
heading_word:
  nouns: [question, comment, remark, note, point, thing, suggestion, detail, review, discussion,
    evaluation, assessment, conclusion, recommendation, decision, justification, contribution,
    limitation, reference, update, revision, novelty, originality, clarity, significance, quality,
    soundness, presentation, reproducibility]
  words: [questions for the authors, questions to the authors, questions for authors,
    comments to the authors, comments for the authors, overall, verdict, summary of the review,
    review summary, strengths and weaknesses, strength and weaknesses, pros and cons, edit,
    after rebuttal, post rebuttal, confidence, rating, ethics]

# Words that may stand before a heading: "Main weaknesses".
heading_modifier:
  words: [main, major, key, other, general, detailed, specific, additional, further, more, some,
    a few, paper, brief, short, overall, final, technical, ethical, minor, small, smaller]

# Names for the paper and its authors.
work_noun:
  words: [paper, work, manuscript, submission, article, study, authors, author, they]

# Names for those who wrote the paper.
authors:
  words: [authors, author, you]

# What a paper is about. To call it "important" is praise.
research_topic:
  nouns: [problem, topic, question, issue, task, area, direction, subject, challenge, field, goal,
    application, contribution, step, paper, work, study, article, manuscript, result, finding,
    insight, idea, advance, addition, gap, resource, tool, research, line, observation, report]

# Verbs that retell what a paper does.
summary_verb:
  verbs: [propose, present, introduce, describe, study, consider, investigate, explore, examine,
    address, tackle, develop, extend, apply, aim, focus, deal, use, analyze, analyse, argue, claim,
    attempt, seek, formulate, derive, train, discuss, look at, build, combine, design, adopt,
    employ, leverage, utilize, utilise, concern, report, try, suggest, conduct, perform, evaluate,
    define, start, begin, take, target, treat, revisit, implement, review, assess, show, prove,
    find, demonstrate, observe, conclude, note, identify, compare]

# Phrases that open a retelling.
summary_opener:
  words: [the goal is, the aim is, the idea is to, main idea is, key idea is, core idea is,
    basic idea is, is to learn, this paper is about, the paper is about, is proposed, are proposed,
    is based on, main contribution is, purpose of this, aim of this, goal of this, to this end,
    to do so, to address this, to solve this, to overcome this, existing methods,
    existing approaches, current methods, previous methods, previous approaches]

# Those that do so only at the start of a clause.
in_this_paper:
  is: summary_opener
  words: [in this paper, in this work, in this article, in this submission, in this manuscript,
    in this study]

# What authors do for their reader.
telling_verb:
  verbs: [write, explain, describe, present, define, state, specify, phrase, word, articulate,
    illustrate, summarize, summarise, convey, communicate, document, outline, lay out, label]

# What a reader does with a text.
reading_verb:
  verbs: [follow, read, understand, parse, grasp, digest, comprehend, decipher, interpret,
    figure out, make sense of, keep track, navigate]
  words: [following]

# What a reviewer does with a claim.
judging_verb:
  verbs: [judge, assess, evaluate, tell, say, know, see, believe, trust, verify, conclude, draw,
    gauge, determine, justify, reproduce, replicate, appreciate, imagine, ascertain]

# What authors do to try their method out.
testing_verb:
  verbs: [test, evaluate, validate, demonstrate, show, compare, report, conduct, perform, apply,
    consider, run, try, verify, examine]

# What evidence does for a claim.
supporting_verb:
  verbs: [support, confirm, validate, verify, corroborate, substantiate, back up, justify, bear out]

# What others may have done already.
researched:
  verbs: [study, explore, investigate, propose, do, try, know, publish, show, observe, use,
    introduce, consider, establish, report, note, solve, apply, develop, prove, exploit, examine]
  words: [proposed]

# Words for what takes a reader trouble, as in "hard to follow".
difficult:
  words: [hard, harder, difficult, tough, impossible, challenging, tricky, not easy, not so easy,
    not very easy, not always easy]

# Names for work that builds on other work: "a simple extension".
reworking:
  nouns: [extension, application, combination, modification, variation, variant, adaptation, tweak,
    twist, increment, reformulation, generalization, generalisation, corollary, rehash, mix,
    special case]

# Words that make light of such work.
slight:
  words: [simple, straightforward, straight forward, minor, small, slight, direct, mere, trivial,
    obvious, naive, marginal, just a, just an, simply a, simply an, merely a, merely an, only a,
    basically a, essentially a, mainly a, mainly an, basic]

# What a method is tried on.
test_bed:
  nouns: [dataset, data set, benchmark, task, experiment, baseline, environment, domain, example,
    corpus, architecture, seed, run, language, participant, patient, subject, sample, cell line,
    site, centre, center, replicate, simulation, case study]

# Polite requests.
suggestion:
  words: [i suggest, i would suggest, we suggest, i also suggest, my suggestion, i encourage,
    would encourage, encourage the authors, i urge, i advise, recommend that, recommend the authors,
    recommend to, recommend a more, recommend a better, recommend a clearer, recommend more,
    recommend better, are advised, recommend adding, recommend using, recommend including,
    recommend improving, recommend revising, would like, like to see, love to see, want to see,
    may want to, might want to, may wish to, authors could, authors might, authors may, could also,
    might be worth, may be worth, it might be, it may be, it will be, it could be, could use,
    can you, could you, can the authors, could the authors, it is suggested, it is recommended,
    it is advisable, is advised, is encouraged, are encouraged, <authors> are suggested,
    <authors> are invited, <authors> are requested, <authors> are asked, is suggested,
    recommend <authors>, i ask, i would recommend adding, suggestion is, suggestion would be,
    will be interesting, will be helpful, will be useful, will be better, will be good,
    will be nice, will be great, it is better to, it is necessary to, it is essential to,
    it is useful to, it is worth, i wonder, i am curious, i am wondering, i was wondering,
    i would expect, i would prefer, i would appreciate]

# Phrases that say that the paper is not yet what it could be.
shortfall:
  words:
    -0.5: [be clarified, be fixed, be corrected, be expanded, should have, would benefit from,
      could benefit from, may benefit from, might benefit from, will benefit from]
    -1: [be improved, be strengthened, be clearer, be made clearer, be more clear, be revised,
      be tightened, needs improvement, need improvement, would have expected, i expected,
      i was expecting, i was hoping, could be better, can be better, should be better,
      be more precise, be more convincing, be polished, be reorganized, be explained better,
      be better explained, could be stronger, needs work, needs some work, need work,
      needs polishing, needs editing, could be more, could have been more, could have been better,
      could have done better, could be much more, could do a better job, could do better,
      needs to be better]
    -2: [be significantly improved, be greatly improved, be substantially improved,
      be much improved, be much better, be much stronger]

# Verbs that give an order when they open a sentence.
editing_verb:
  verbs: [add, improve, clarify, explain, fix, correct, revise, remove, include, provide, define,
    cite, discuss, compare, describe, consider, check, expand, make, try, avoid, replace, specify,
    delete, change, move, mention, justify, elaborate, ensure, shorten, rephrase, reword, rewrite,
    indicate]

# Words that announce the reviewer's overall view.
conclusion_marker:
  words: [overall, in summary, in conclusion, to conclude, to summarize, to summarise, to sum up,
    in sum, all in all, on balance, on the whole, in short, altogether, in general, taken together,
    for these reasons, bottom line, in the end, in all, in a nutshell, given the above,
    based on the above, for the above reasons, for the reasons above, for this reason,
    all things considered, summing up, as a whole, my overall, at this point, at this stage,
    at this time]

# Names for the reviewer's score.
mark_given:
  nouns: [score, rating, grade, recommendation, assessment, vote, evaluation, mark, decision]

# What a reviewer raises, and a revision may answer.
remark:
  nouns: [comment, concern, question, point, suggestion, remark, criticism, objection, request,
    issue, error, problem, doubt]

# Words that point at one spot in the paper.
place_in_paper:
  nouns: [page, line, paragraph, sentence, equation, eq, eqn, figure, fig, table, caption, footnote,
    appendix, section, sec, typo, lemma, pg, pp, theorem, definition, proposition, subsection,
    column, row, formula, symbol, notation, legend]

# Words that belong to an entry in a list of references.
bibliographic:
  words: [arxiv, preprint, proceedings, conference on, journal of, transactions on, doi,
    advances in neural]
