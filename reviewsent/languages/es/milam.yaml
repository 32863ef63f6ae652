# The pretrained models that MILAM starts from, unless --encoder names another.
word_vectors: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
sentence_encoder: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
