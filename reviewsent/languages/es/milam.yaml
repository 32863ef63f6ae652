# The pretrained models that MILAM starts from, unless --encoder names another.
word_vectors: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
sentence_encoder: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
# The commit of each, so that a change on the hub does not change what is trained.
revisions:
  sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2: e8f8c211226b894fcb81acc59f3b34ba3efd5f42
