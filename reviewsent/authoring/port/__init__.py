"""Drafts a rule file, a lexicon and leanings for a new domain from rated reviews."""
