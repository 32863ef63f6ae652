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
    overall, grade, polarity, sentiment, orientation]

# These may be a review's own title, or that of what it reviews.
unclear_titles: [title]
# Beside one of these, such a title is that of the work reviewed.
describe_a_work: [abstract, decision, authors, keywords, track, director, genre, genres, cast,
  release year, release date, isbn, publisher, doi]

# A field whose name holds one of these asks who else wrote the review.
other_reviewers: [external reviewer, external reviewers, subreviewer, subreviewers, sub reviewer,
  sub reviewers, co reviewer, co reviewers, coreviewer, secondary reviewer, additional reviewer,
  additional reviewers, delegated, your name, reviewer name, email, e mail]
# What a reviewer is called before a number or a letter, as in "Reviewer 2".
reviewer_labels: [reviewer, referee, anonreviewer, anonymous reviewer, review, rev, r]
# What follows a name and holds one of these is no person.
affiliations: [university, univ, institute, college, school, department, dept, lab, labs,
  laboratory, centre, center, research, inc, ltd, student, postdoc]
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
  Strengths: [strengths, strength, strong points, pros, reasons to accept]
  Weaknesses: [weaknesses, weakness, weak points, cons, reasons to reject]
  Questions: [questions, questions for authors, questions to authors, questions for the authors]
  Conclusion: [summary of the review]
  Comments: [comments for authors, comments for author, comments to authors, comments to author,
    comments for the authors, comments to the authors, comments to the author, detailed comments,
    detailed comments for authors, detailed comments to authors, suggestions,
    "clarity, quality, novelty and reproducibility"]
summaries:
  Summary: [summary, paper summary, summary of the paper, summarize, summarise]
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
  not be sent]

# Within a text, one of these starts a passage for the committee.
committee_openings: [confidential remark, confidential comment, confidential note,
  confidential to, "confidential:", "(confidential)", "[confidential]", private comment,
  private note, private remark, comments for pc, comments for the pc, comments to pc,
  comments to the pc, remarks for the program, comments for the program, comments to the program,
  comments to the committee, comments for the committee, comments to the editor,
  comments to the chair, note to the chair, note to the pc, note to the editor,
  note to the area chair, note to the ac, pc only, remarks for the pc, remarks to the pc,
  remarks for the committee, remarks to the committee, comments for the chair,
  comments for the editor, "for the pc:", "to the pc:", "for the committee:", "to the committee:",
  "for the chairs:", "to the chairs:", "to the chair:", "to the editor:", "to the ac:"]

# Columns of an export that hold no opinion, by how their names start.
not_text: [title, code of conduct, experience assessment, review assessment, first time reviewer,
  flag for ethics, ethics flag, attachment, track name, authors, author names, keywords, topics]

# Labels written as words, on the scale -1..1.
labels:
  "1": [positive, pos, accept, accepted]
  "0": [neutral, neu, mixed]
  "-1": [negative, neg, reject, rejected]
missing: [na, n/a, nan, none, "null", "-", "?"]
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
