"""Drafts a rule file and a lexicon for a new domain from rated reviews."""
