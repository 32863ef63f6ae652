# The wording of the summary of customers' reviews, in English. {} takes a value.

# Which end of a thing's name says what it is: "double bed" is a bed.
head: last
# What an opinion may be about, but tells a reader nothing.
no_topics: [it, this, that, they, them, these, those, which, one, all, everything, thing, things]

title: What customers say
all: All
unnamed: (not given)
quarter: Q{} {}
scored_with: The texts were scored with {}.
of: "{} of {}"
between: between {} and {}
rated: rated {}
review: review {}
worse: worse
better: better
"yes": "yes"
none_found: Nothing was found.
times: "{} against {}"
too_few: few reviews
newest_quotes: The newest {} of {} reviews.
no_quotes: There is nothing to quote.
positive_share: Share of positive reviews
complaint_shares: Share of reviews that complain of each aspect
chart: "{}: from {} to {}. The table below has the figures."

counts:
  reviews: reviews
  positive: positive
  rating: mean rating, on the scale {}
  no_opinion: with no opinion

findings:
  positive: Positive reviews
  complaints: ["Fewer complaints: {}", "More complaints: {}"]
  praise: ["Less praise: {}", "More praise: {}"]

notes:
  no_rule_file: "Not scored, as there is no rule file for their language: {}."
  no_text: "Not scored, as they have no text: {}."
  no_date: "In no period, as they have no date: {}."
  repeated: "Repeats of another review, which make differences look surer than they are: {}."
  no_aspects: These rules have no aspects. A rule file for the trade, such as --rules hotels, adds them.
  small_groups: Only the {} largest groups open. The workbook has the figures of all.

sections:
  changes: What changed
  differences: Who differs from the rest
  complaints: Complaints
  praise: Praise
  aspects: Aspects
  groups: Groups
  periods: Over time
  disagreements: Stars against text
  method: How to read this

about:
  changes: Only changes too large to be chance.
  no_changes: >-
    No change is too large to be chance. With few reviews, a real change may not show.
  differences: Only differences too large to be chance.
  no_differences: >-
    No difference is too large to be chance. With few reviews, a real difference may not show.
  complaints: Open a topic to read its quotes. An arrow marks a change beyond chance.
  praise: Open a topic to read its quotes. An arrow marks a change beyond chance.
  aspects: >-
    An aspect gathers several topics. Its balance runs from −100, where all who judge it complain,
    to +100, where all praise it.
  balances: >-
    Under each aspect stand its balance and how many reviews praise it (+) and complain of it (−).
    A balance has a colour only where there are enough reviews to be sure of its sign.
  disagreements: >-
    In {} reviews the rating and the text point opposite ways: the rating may be a slip, or the
    rules may have misread the text. The clearest come first.

method:
  - >-
    A review is positive or negative by the score of its text, not by its rating. A review in which
    the rules find no opinion is neither, and is left out of the share of positive reviews.
  - >-
    A review counts once for a topic or an aspect: as a complaint if its opinions of it are negative
    on balance, and as praise if they are positive. A topic that has a name in only one language is
    counted out of the reviews in that language.
  - >-
    A line or a band around a figure is its 95 % interval: the range in which the figure for all
    customers who write reviews is likely to lie. Few reviews give a wide one.
  - >-
    Each period is compared with the one before, the later half of the periods with the earlier
    half, and each group with the rest, if both sides have at least {} reviews. Among so many
    comparisons some always look striking, so the test allows for their number: if nothing had
    changed, fewer than one summary in twenty would list a change, and likewise a difference.
  - >-
    The rules miss some opinions and misread others, which the intervals do not allow for. Read the
    quotes before you act. A change may also come with the season or with a different kind of customer.

sheets:
  totals: Totals
  aspects: Aspects
  complaints: Complaints
  praise: Praise
  periods: Periods
  aspects_by_period: Aspects by period
  changes: Changes
  differences: Differences
  disagreements: Stars against text
  quotes: Quotes
  notes: Notes

columns:
  period: Period
  reviews: Reviews
  positive: Positive
  negative: Negative
  no_opinion: No opinion
  no_rule_file: No rule file
  no_text: No text
  positive_share: Share positive
  low: From (95 %)
  high: To (95 %)
  mean_rating: Mean rating
  aspect: Aspect
  topic: Topic
  complaints: Complaints
  praise: Praise
  balance: Balance
  balance_low: From (95 %)
  balance_high: To (95 %)
  of: Out of
  share: Share
  before: Period before
  before_of: Out of, period before
  latest: Latest period
  latest_of: Out of, latest period
  changed: Beyond chance
  said: What is said
  later: When
  earlier: Against
  measure: What
  direction: Direction
  against: Compared with
  against_of: Compared, out of
  against_share: Compared share
  p_value: p-value
  was: Before
  now: After
  own: Here
  rest: The rest
  id: Review
  rating: Rating
  score: Score
  opinion: Opinion
  text: Text
