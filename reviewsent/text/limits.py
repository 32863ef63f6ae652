"""How long a review may be, so that scoring one takes under a gigabyte."""

MAX_REVIEW_CHARACTERS = 20_000_000
MAX_REVIEW_TOKENS = 4_000_000
MAX_DISTINCT_CHUNKS = 1_000_000
