"""The limit that both the readers of files and the engine enforce."""

MAX_REVIEW_CHARACTERS = 20_000_000
