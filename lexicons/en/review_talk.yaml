# The moves that a review makes: headings, summaries, requests and conclusions. Model-written.

# Headings over what is good.
strengths_heading:
  is: heading_word
  words: [strengths, strength, pros, pro, positives, positive points, positive aspects,
    strong points, strong aspects, advantages, merits, highlights, main strengths, major strengths,
    key strengths, paper strengths, summary of strengths, strengths of the paper, reasons to accept,
    reasons for acceptance, what i liked, the good, good points, points in favour, points in favor]

# Headings over what is bad.
weaknesses_heading:
  is: heading_word
  words: [weaknesses, weakness, cons, con, negatives, negative points, negative aspects,
    weak points, weak aspects, disadvantages, shortcomings, drawbacks, flaws, concerns, issues,
    problems, criticisms, main weaknesses, major weaknesses, key weaknesses, paper weaknesses,
    summary of weaknesses, weaknesses of the paper, main concerns, major concerns, major issues,
    main issues, reasons to reject, reasons for rejection, the bad, points against,
    areas for improvement]

# Headings over a retelling of the paper.
summary_heading:
  is: heading_word
  words: [summary, paper summary, summary of the paper, summary of paper, summary of the work,
    summary of contributions, summary and contributions, brief summary, short summary, synopsis,
    overview, description, what is this paper about]

# Headings over small points.
minor_heading:
  is: heading_word
  words: [minor, minor comments, minor comment, minor points, minor point, minor issues,
    minor issue, minor remarks, minor concerns, minor notes, minor things, minor details,
    minor suggestions, minor questions, minor weaknesses, minor typos, small comments, small points,
    small things, smaller comments, typos, typo, nits, nitpicks, nitpicking,
    typos and minor comments, editorial comments]

# Other headings. They only end the section above them.
heading_word:
  words: [questions, question, questions for the authors, questions to the authors,
    questions for authors, comments, comment, general comments, detailed comments,
    specific comments, other comments, additional comments, major comments, further comments,
    comments to the authors, comments for the authors, remarks, notes, suggestions, details, review,
    main review, general discussion, discussion, evaluation, assessment, overall,
    overall assessment, overall evaluation, conclusion, conclusions, recommendation, decision,
    verdict, justification, summary of the review, review summary, strengths and weaknesses,
    strength and weaknesses, pros and cons, quality, clarity, originality, significance, novelty,
    soundness, presentation, contribution, contributions, limitations, reproducibility, references,
    update, edit, revision, after rebuttal, post rebuttal, confidence, rating, ethics,
    ethical concerns]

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
    recommend to, recommend adding, recommend using, recommend including, recommend improving,
    recommend revising, would like, like to see, love to see, want to see, may want to,
    might want to, may wish to, authors could, authors might, authors may, could also,
    might be worth, may be worth, it might be, it may be, it will be, it could be, could use,
    can you, could you, can the authors, could the authors, it is suggested, it is recommended,
    it is advisable, is advised, is encouraged, are encouraged]

# Phrases that say that the paper is not yet what it could be.
shortfall:
  words:
    -1.2: [be improved, be strengthened, be clarified, be clearer, be made clearer, be more clear,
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
