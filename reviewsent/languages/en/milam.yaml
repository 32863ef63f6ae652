# The pretrained models that MILAM starts from, unless --encoder names another.
word_vectors: sentence-transformers/all-MiniLM-L6-v2
sentence_encoder: intfloat/e5-small-v2
# The commit of each, so that a change on the hub does not change what is trained.
revisions:
  sentence-transformers/all-MiniLM-L6-v2: 1110a243fdf4706b3f48f1d95db1a4f5529b4d41
  intfloat/e5-small-v2: ffb93f3bd4047442299a41ebb6fa998a38507c52
