# The pretrained models that MILAM starts from, unless --encoder names another.
word_vectors: sentence-transformers/all-MiniLM-L6-v2
sentence_encoder: intfloat/e5-small-v2
