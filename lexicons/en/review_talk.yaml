# The moves that a review makes: headings, summaries, requests and conclusions. Model-written.

# Headings over what is good.
strengths_heading:
  is: heading_word
  nouns: [strength, pro, advantage, merit, highlight]
  words: [positives, positive points, positive aspects, strong points, strong aspects,
    summary of strengths, strengths of the paper, reasons to accept, reasons for acceptance,
    what i liked, good points, points in favour, points in favor]

# Headings over what is bad.
weaknesses_heading:
  is: heading_word
  nouns: [weakness, con, disadvantage, shortcoming, drawback, flaw, concern, issue, problem,
    criticism, weak point]
  words: [negatives, negative points, negative aspects, weak aspects, summary of weaknesses,
    weaknesses of the paper, reasons to reject, reasons for rejection, points against,
    areas for improvement]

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

# Verbs that retell what a paper does.
summary_verb:
  verbs: [propose, present, introduce, describe, study, consider, investigate, explore, examine,
    address, tackle, develop, extend, apply, aim, focus, deal, use, analyze, analyse, argue, claim,
    attempt, seek, formulate, derive, train, discuss, look at, build, combine]

# Phrases that open a retelling.
summary_opener:
  words: [in this paper, in this work, in this article, in this submission, in this manuscript,
    the goal is, the aim is, the idea is to, main idea is, key idea is, core idea is, basic idea is,
    is to learn]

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
    it is advisable, is advised, is encouraged, are encouraged]

# Phrases that say that the paper is not yet what it could be.
shortfall:
  words:
    -1: [be improved, be strengthened, be clarified, be clearer, be made clearer, be more clear,
      be better, be revised, be fixed, be corrected, be expanded, be tightened, benefit from,
      needs improvement, need improvement, should have, would have expected, i expected,
      i was expecting, i was hoping]
    -2: [be significantly improved, be greatly improved, be substantially improved,
      be much improved, be much better, be much stronger]

# Verbs that give an order when they open a sentence.
editing_verb:
  words: [add, improve, clarify, explain, fix, correct, revise, remove, include, provide, define,
    cite, discuss, compare, describe, consider, check, expand, make, try, avoid, replace, specify]

# Words that announce the reviewer's overall view.
conclusion_marker:
  words: [overall, in summary, in conclusion, to conclude, to summarize, to summarise, to sum up,
    in sum, all in all, on balance, on the whole, in short, altogether, in general, taken together,
    for these reasons, bottom line, in the end]

# Words that point at one spot in the paper.
place_in_paper:
  nouns: [page, line, paragraph, sentence, equation, eq, eqn, figure, fig, table, caption, footnote,
    appendix, section, sec, typo, lemma]
