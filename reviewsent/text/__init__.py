"""From a review as typed to lines of words, with offsets and, on request, tags."""
