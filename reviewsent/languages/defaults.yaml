# The language of a rule file that names none, and of a text that is too short to tell.
language: es

# The rule file that scores each language when the user names none.
rules:
  es: es_reviews
  en: en_reviews
