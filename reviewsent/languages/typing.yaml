# How reviews are typed, in any language. Patterns see text in lower case.

# Characters that stand for another, or for nothing.
same_as:
  '"': "“”„«»"
  "'": "‘’´`"
  "-": "‐‑−"
  "": "\u00ad\u200b\u200c\u200d\u2060\ufeff\ufe0e\ufe0f🏻🏼🏽🏾🏿"

# Letters whose accent people leave out.
unaccented: {a: áàâä, e: éèêë, i: íìîï, o: óòôö, u: úùûü}

# Kept whole, whatever punctuation they hold.
address: >-
  (?:https?://|www\.)\w\S*[^\s.,;:!?)\]"']
  | [\w.+-]{1,64}@[\w-]{1,64}(?:\.[\w-]{1,64})+
  | [\w-]{1,64}\.(?:com|org|net|edu|gov|pdf)\b
emoticon: >-
  (?: [:;]['-]?[()] | (?<!\w)(?:=[()] | :-?[dp/]) | </?3 | \^_?\^ | -_- | ¬¬ )(?!\w)

# What opens an item of a list, or a heading.
bullet: >-
  [-*+•·▪◦–—\#>] | \(?(?:\d{1,2}|[a-z]|[ivx]{2,4})(?:\)|\.-?(?!\w))

sentence_ends: [".", "!", "?", "..", "..."]
closers: [")", "]", "”", "'"]
# A full stop that one of these follows does not end its sentence.
continuers: [",", ";", ":"]

# A line of at least this many characters may have been wrapped by a mail program.
wrapped_from: 40
