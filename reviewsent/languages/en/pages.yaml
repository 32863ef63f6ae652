# The wording that all pages share, in English. {} takes a value.

needs_script: The tables of this page need JavaScript.
no_match: Nothing matches the search.
sort_by: Sort by
more: Show more
shown: "{} of {}"
close: Close
previous: Previous
next: Next
negative: negative
neutral: neutral
positive: positive
decimal_point: "."

# An aspect that is not here is shown under its own name.
aspects:
  general: Other points
