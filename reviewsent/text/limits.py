"""How long a review may be, so that scoring one takes under a gigabyte."""

MAX_REVIEW_CHARACTERS = 20_000_000
MAX_REVIEW_TOKENS = 4_000_000
MAX_DISTINCT_WORDS = 1_000_000

TOO_MANY_WORDS = (
    f"A review may have at most {MAX_REVIEW_TOKENS:,} words and punctuation marks, "
    f"and {MAX_DISTINCT_WORDS:,} different words."
)
