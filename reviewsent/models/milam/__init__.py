"""MILAM learns each sentence's polarity from its review's rating, with the abstract as memory.

This module and `settings` import without PyTorch, which comes with the `milam` extra.
"""

from importlib.util import find_spec

from reviewsent.errors import ReviewsentError


def require_extra() -> None:
    if not all(map(find_spec, ("torch", "transformers"))):
        raise ReviewsentError(
            "MILAM needs PyTorch and Transformers. Install them with: "
            "pip install 'reviewsent[milam]'"
        )
