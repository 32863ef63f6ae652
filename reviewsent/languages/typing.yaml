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
  | [\w.+-]{1,64}+@[\w-]{1,64}(?:\.[\w-]{1,64})+
  | [\w-]{1,64}+\.(?:com|org|net|edu|gov|pdf)\b
emoticon: >-
  (?: [:;]['-]?[()] | (?<!\w)(?:=[()] | :-?[dp/]) | (?<!\b\w)(?<!\d)</?3(?![.,]\d) | \^_?\^ | -_- | ¬¬ )(?!\w)

# These are split from a number that they follow without a space.
units: km km2 km3 m m2 m3 dm dm2 dm3 cm cm2 cm3 mm mm2 mm3 ha nm yd in ft kg g mg t lb oz kmh mph mbar
  mb kb gb tb am pm

# The HTML tags that a reader does not see. Any other, such as <unk>, is text.
markup:
  line: br
  block: >-
    address article aside blockquote body caption center dd details div dl dt fieldset figcaption
    figure footer form h1 h2 h3 h4 h5 h6 header hr html li main nav ol p pre section summary table
    tbody td tfoot th thead tr ul
  inline: >-
    a abbr acronym b bdi bdo big cite code col colgroup del dfn em font i img ins kbd label link mark
    meta nobr q s samp small span strike strong sub sup time tt u var wbr
  # What these enclose is not seen either.
  hidden: head script style xml
  # A matrix's index up to its last colon, which makes no smiley with the bracket: "W(i, :)".
  index: '(?:(?<=[\w}\])])|(?<=\b[A-Z] ))\((?:[^()\n,]{1,12}(?:, ?|(?<=\d)(?=:))){0,4}:(?=\))'

# What opens an item of a list, or a heading.
bullet: >-
  [-*+•·▪◦–—\#>] | \(?(?:\d{1,2}|[a-z]|[ivx]{2,4})(?:\)|\.-?(?!\w))

sentence_ends: [".", "!", "?", "..", "..."]
closers: [")", "]", "”", "'"]
# A full stop that one of these follows does not end its sentence.
continuers: [",", ";", ":"]

# A line of at least this many characters may have been wrapped by a mail program.
wrapped_from: 40
