# The wording of the chair's report and of the authors' pages, in English. {} takes a value.

title: Programme chair's report
pseudonym: Reviewer {}
review_number: Review {}
confidential: Confidential. This page holds the reviews in full, with any remarks for the committee.
pseudonyms: Reviewers have pseudonyms.
scale: Scores are on the scale {}, {}.
scale_origins:
  option: as named by --scale
  format: as the file's format has it
  wording: as their wording shows
  values: which they span
scored_with: Texts were scored with {}.
with_model: Their tone comes from a trained {} model.
not_scored: "Reviews with no text, or in a language with no rule file, are not scored: {}."
search: Search papers, reviewers and texts
copy: Copy for the meta-review
copied: Copied
abstract: Abstract
accept: accept
reject: reject
strict: strict
lenient: lenient
harsher: text is harsher
kinder: text is kinder

# Why a sentence is kept from the authors.
withheld:
  committee: for the committee
  score: states a score
  verdict: states a recommendation
  reviewer: names a reviewer

# Why a review has no score.
unscored:
  empty: empty text
  language: no rule file for {}

sections:
  disagreements: Text against score
  papers: Papers
  reviewers: Reviewers
  charts: Charts
  reviews: Reviews
  decisions: Predicted decisions
  aspects: Aspects
  scatter: Score against sentiment
  grid: Reviewers by aspect
  contradictions: Where the reviewers contradict each other
  material: Material for the meta-review
  pros: Pros
  cons: Cons

# For one, and for several.
counts:
  reviews: [review, reviews]
  papers: [paper, papers]
  flagged: [review to read again, reviews to read again]
  marked: [reviewer who stands out, reviewers who stand out]

about:
  disagreements: >-
    The reviews whose score least fits their text come first. The expected score is what such a
    text gets on this conference's other papers. A marked review is one to read again, not a
    proven mistake.
  papers: Open a paper for its reviews, its contradictions and its pros and cons.
  decisions: >-
    From the texts alone. A review's support is the chance that its text is that of a favourable
    review. The vote accepts when most reviews are favourable, and the means from a support of 0.6.
  accuracy: "Decisions are known for {} papers. Always giving the commoner one is right for {}."
  reviewers: >-
    Mean gaps with 95 % intervals; left of the line is stricter. They are drawn towards 0 for
    reviewers with few reviews. Among many reviewers, a few in a hundred stand out by chance.
  aspects: Reviews that mention each aspect, by what they say of it.
  scatter: A dot for each review; click one to read it. Marked reviews are orange.
  correlation: The rank correlation of expected and given scores is {}.
  material: >-
    The clearest sentences on each aspect. Those that are withheld from the authors are left out.
  fields_not_quoted: >-
    These fields give no pros and cons, since authors may not be meant to read them: {}. Name those
    that they may read with --author-column.

columns:
  rank: "#"
  review: Review
  paper: Paper
  reviewer: Reviewer
  rating: Score
  expected: Expected
  confidence: Confidence
  sentences: Sentences responsible
  text: Text
  tone: Tone
  reviews: Reviews
  ratings: Scores
  decision: Decision
  vote: Vote
  mean: Mean
  weighted: Weighted by confidence
  contradictions: Contradictions
  rule: Rule
  accuracy: Accuracy
  interval: 95 % interval
  score_vs_others: Score against co-reviewers
  score_vs_text: Score against own text
  tone_vs_others: Tone against co-reviewers

left_out:
  disagreements: >-
    The ranking of disagreements is left out: no scored review has a rating. Name its column with
    --label.
  papers: >-
    Papers and decisions are left out: no column says which paper a review is about. Name it with
    --paper-column.
  decision_accuracy: "The accuracy of the predicted decisions is left out: no decision is known."
  weighted: "The confidence-weighted decision is left out: the reviews give no confidence."
  reviewers: >-
    Reviewers' strictness is left out: no column names the reviewer. Name it with
    --reviewer-column.
  strictness: "Reviewers' strictness is left out: no reviewer is known to have written two reviews."
  years: "Strictness by year is left out: the reviews have no dates."
  aspects: "Aspects are left out: no review mentions one that the rule file knows."

authors:
  title: What to improve in paper {}
  about: >-
    These are some of the reviewers' own sentences, picked and grouped by a program, the strongest
    first. It leaves points out and may misplace one, so read the full reviews too.
  faults: What to improve
  smaller: Smaller points, requests and questions
  praise: What the reviewers liked
  nothing: >-
    No sentence is quoted here, which does not mean that the reviewers had no criticism. Please read
    their reviews.
  unread: "Reviews in a language that could not be read, and are not reflected here: {}."
