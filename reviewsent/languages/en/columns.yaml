# What the columns and values of a file of reviews are called in English.
# Case, accents, spaces and punctuation do not matter. In a list, the first name found wins.

roles:
  id: [id, review id, rid, identifier, uid, "#"]
  paper: [paper, paper id, submission, submission id, "submission #", submission number,
    paper number, "paper #", forum, pid, article, manuscript, manuscript id]
  edition: [edition, conference, venue, event, journal, conference year, year]
  title: [paper title, submission title, article title, manuscript title, title]
  headline: [review title, headline, review headline, review heading, comment title]
  abstract: [abstract, paper abstract]
  decision: [decision, final decision, preliminary decision, outcome, accepted]
  reviewer: [reviewer, reviewer name, reviewer id, referee, member name, reviewer email]
  date: [date, review date, date of review, created, created at, published, published date, posted,
    submitted at, timestamp, stay date, date of stay, last modified, month, year]
  confidence: [confidence, reviewer confidence, "reviewer's confidence", reviewer expertise,
    expertise]
  rating: [rating, evaluation, overall evaluation, overall merit, overall rating, overall score,
    overall recommendation, overall assessment, recommendation, stars, label, score, total score,
    review score, review rating, overall, grade, polarity, sentiment, orientation]

# These may be a review's own title, or that of what it reviews.
unclear_titles: [title]
# Beside one of these, such a title is that of the work reviewed.
describe_a_work: [abstract, decision, authors, keywords, track, director, genre, genres, cast,
  release year, release date, isbn, publisher, doi]
# These name what a customer reviews. A title that changes while they do not is the review's own.
subjects: [hotel, hotel name, hotel id, property, restaurant, business, place, product,
  product name, product id, asin, movie, movie id, film]
# Beside one of those, these are the review's own title too.
shop_headlines: [summary, review summary, subject]

# A field whose name holds one of these asks who else wrote the review.
other_reviewers: [external reviewer, external reviewers, subreviewer, subreviewers, sub reviewer,
  sub reviewers, co reviewer, co reviewers, coreviewer, secondary reviewer, additional reviewer,
  additional reviewers, delegated, your name, reviewer name, email, e mail]
# What a reviewer is called before a number or a letter, as in "Reviewer 2".
reviewer_labels: [reviewer, referee, anonreviewer, anonymous reviewer, review, rev, r]
# What follows a name and holds one of these is no person.
affiliations: [university, univ, institute, college, school, department, dept, lab, labs,
  laboratory, centre, center, research, inc, ltd]
# Dropped from a name before two are compared.
honorifics: [dr, prof, professor, mr, mrs, ms, phd]

# Other columns that say who wrote a review.
identities: [email, first name, last name, surname, full name, reviewer first name,
  reviewer last name, subreviewer, external reviewer, signatures]

# The review's text, from the surest names to the least. Two names of one row are ambiguous.
text:
  - [text, review text, review body, full review, main review]
  - [review, reviews, opinion]
  - [comment, comments, body, content, feedback, sentence, message]

# The fields of a review form, which are joined under these headings.
headings:
  Strengths and weaknesses: [strengths and weaknesses, strength and weaknesses, pros and cons,
    strong and weak points]
  Strengths: [strengths, strength, strong points, reasons to accept]
  Weaknesses: [weaknesses, weakness, weak points, reasons to reject]
  Pros: [pros, advantages, liked, likes, positive, positives, positive review, positive comment,
    positive comments, review positive, positive text, liked most, like most, like best,
    like the most, did you like, the good, good points]
  Cons: [cons, disadvantages, disliked, dislikes, dislike, negative, negatives, negative review,
    negative comment, negative comments, review negative, negative text, liked least, like least,
    like the least, did you not like, "didn't you like", "didn't like", did not like, not liked,
    the bad, bad points]
  Questions: [questions, questions for authors, questions to authors, questions for the authors]
  Conclusion: [summary of the review]
  Comments: [comments for authors, comments for author, comments to authors, comments to author,
    comments for the authors, comments to the authors, comments to the author, detailed comments,
    detailed comments for authors, detailed comments to authors, suggestions, requested changes,
    "clarity, quality, novelty and reproducibility"]
summaries:
  Summary: [summary, paper summary, summary of the paper, summarize, summarise]
# The headings that ask for praise alone or for faults alone.
one_sided: [Strengths, Weaknesses, Pros, Cons]
# These give a field its heading only as its whole name: "false positives" are not praise.
only_whole_names: [positive, positives, negative, negatives, likes, the good, the bad]
# A field whose name opens with words such as these holds praise and faults alike.
whole_review: [evaluation, assessment, detailed, justify, justification, recommendation, overall]
# A field whose name holds one of these is typed in, however short or alike its answers are.
open_fields: [comment, comments, remark, remarks, note, notes, feedback, suggestions, opinion]
# The heading of any other field. Rule files of other languages know it too.
other_heading: [Comments]

# Authors are meant to read the form fields above, and these.
for_authors: [text, review text, review body, full review, main review, review, overall evaluation,
  limitations]
# So is a text or a field whose name goes on with one of these, as "Feedback for the authors" does.
to_authors: [for authors, for the authors, for author, for the author, "for the author(s)",
  to authors, to the authors, to author, to the author, "to the author(s)", visible to authors,
  visible to the authors]

# A field whose name holds one of these is for the committee.
for_committee: [confidential, private, hidden, secret, internal, committee, pc, tpc, spc, chair,
  chairs, editor, editors, ac, acs, meta reviewer, meta reviewers, metareviewer, not visible,
  not shown, not shared, not for authors, not sent, not be visible, not be shown, not be shared,
  not be sent, comments on submission, organisers, organizers, editorial, meta review, metareview,
  reviewers only, off the record]
# One whose name has a denial shortly before its last words, the authors, may be so too.
denials: [not, never, "don't", "won't", withheld]
authors: [for authors, for the authors, to authors, to the authors, to the author, by authors,
  by the authors, with authors, with the authors, from authors, from the authors]

# Columns that hold no opinion, by how their names start, or by words anywhere in them.
not_text: [title, code of conduct, experience assessment, review assessment, first time reviewer,
  flag for ethics, ethics flag, attachment, track name, authors, author names, keywords, topics,
  description, synopsis, plot, address, reply, response, rebuttal]
not_opinions: [knowledge of paper, policy compliance, acknowledgement, acknowledgment, i agree,
  i confirm, i certify, meta review, metareview, owner response, hotel response, property reply,
  management response, author response, product description, hotel name, product name,
  product title, hotel address]
# What a column of tick boxes holds.
ticks: ["true", "false", "yes", "no"]
# The second column of a report of Open Journal Systems, and its last.
ojs_round: [round]
ojs_comments: [comments on submission]

# Ratings in words, from the worst step to the best. The first ladder that has all of a file's
# wordings is its scale.
ladders:
  sign:
    - [negative, neg, reject, rejected]
    - [neutral, neu, mixed]
    - [positive, pos, accept, accepted]
  strong_sign:
    - [very negative]
    - [negative]
    - [neutral]
    - [positive]
    - [very positive]
  conference:
    - [strong reject]
    - [reject]
    - [borderline, borderline paper, neutral]
    - [accept]
    - [strong accept]
  fine_conference:
    - [strong reject]
    - [reject]
    - [weak reject, borderline reject, leaning reject]
    - [borderline, borderline paper, neutral]
    - [weak accept, borderline accept, leaning accept]
    - [accept]
    - [strong accept]
  journal:
    - [reject, rejected]
    - [major revision, major revisions]
    - [minor revision, minor revisions]
    - [accept, accepted, accept as is]
  # With the wordings of the Portuguese interface.
  ojs:
    - [decline submission, rejeitar]
    - [resubmit elsewhere, submeter a outra revista]
    - [resubmit for review, submeter novamente para avaliação]
    - [revisions required, correções obrigatórias]
    - [accept submission, aceitar]
  travel:
    - [terrible]
    - [poor]
    - [average]
    - [very good]
    - [excellent]
  quality:
    - [very bad, very poor]
    - [bad, poor]
    - [fair, average, ok]
    - [good]
    - [very good, excellent]
missing: [na, n/a, "#n/a", nan, none, "null", "-", "?", see comments, ver comentários]
confidences:
  "1": [none, very low]
  "2": [low]
  "3": [medium, moderate]
  "4": [high]
  "5": [very high, expert]
# One of these marks the question for the rating among a form's scored questions, the surest first.
overall: [overall rating, overall recommendation, overall evaluation, overall score, recommendation,
  final rating, overall]
# As in "4 stars out of 5", and in the header "Rating from 1 to 5".
out_of: [out of, of]
units: [stars, star, points]
up_to: [to]
before_ends: [from, scale, of, a, "on"]

# What people type in a box when they have nothing to put in it.
empty_answers: [n/a, none, nothing, "no", nil, not applicable, nothing at all, nothing really,
  no comment, no comments, no negative, no positive]

# Words in a decision. The first group with a match wins.
decisions:
  unknown: [no decision, undecided, pending, awaiting, withdrawn, unspecified, workshop, maybe]
  reject: [reject, rejected, rejection, not accepted, declined, "false", "no"]
  accept: [accept, accepted, oral, poster, spotlight, "true", "yes"]

# Scores whose wording gives the scale away.
scales:
  1..10: [1 trivial or wrong, 2 strong rejection, 3 clear rejection,
    4 ok but not good enough rejection, 5 marginally below acceptance threshold,
    6 marginally above acceptance threshold, 7 good paper accept,
    8 top 50 of accepted papers clear accept, 9 top 15 of accepted papers strong accept,
    10 top 5 of accepted papers seminal paper,
    1 strong reject, 3 reject not good enough, 5 marginally below the acceptance threshold,
    6 marginally above the acceptance threshold, 8 accept good paper,
    10 strong accept should be highlighted at the conference,
    1 reject, 3 weak reject, 6 weak accept, 8 accept]
  1..5: [1 reject, 2 weak reject, 3 weak accept, 4 accept, 5 strong accept]
  -3..3: [-3 strong reject, -2 reject, -1 weak reject, 0 borderline paper, 1 weak accept, 2 accept,
    3 strong accept]

months:
  "1": [january, jan]
  "2": [february, feb]
  "3": [march, mar]
  "4": [april, apr]
  "5": [may]
  "6": [june, jun]
  "7": [july, jul]
  "8": [august, aug]
  "9": [september, sep, sept]
  "10": [october, oct]
  "11": [november, nov]
  "12": [december, dec]
