# The words by which a review mentions each aspect of a paper. Model-written. The opinion words of
# peer_review.yaml add to these classes.

# Citations and earlier work.
references_term:
  nouns: [reference, citation, bibliography, literature, related work, prior work, previous work,
    existing work, earlier work, literature review, literature survey]
  verbs: [cite]
  words: [prior art, referenced, bibliographic]

# Figures, tables and layout.
format_term:
  nouns: [format, figure, fig, table, caption, font, layout, template, plot, diagram, chart,
    illustration, legend, axis, label size, page limit, typography, footnote, visualization,
    visualisation]
  words: [formatting, formatted, typesetting, typeset, latex, axes]

# The order of its parts.
structure_term:
  nouns: [organization, organisation, paper structure, narrative, storyline, outline, subsection,
    introduction, abstract]
  words: [the structure, its structure, overall structure, structured, organized, organised,
    the flow, ordering of]

# Language and exposition.
writing_term:
  nouns: [writing, prose, wording, phrasing, grammar, spelling, punctuation, exposition,
    presentation, readability, clarity, notation, terminology, explanation, style]
  words: [written, english, the text, the language, grammatical, worded, phrased, explained]

# What is new.
originality_term:
  nouns: [novelty, originality, innovation, idea, contribution]
  words: [original idea, highly original]

# The method and how it was tested.
methodology_term:
  nouns: [method, methodology, approach, technique, procedure, protocol, experiment,
    experimental design, experimental setup, setup, evaluation, validation, baseline, ablation,
    analysis, assumption, proof, derivation, theorem, dataset, data set, sample size, comparison,
    argument, soundness, rigor, rigour, reproducibility, correctness]
  words: [analyses, methodological, methodologically]

# What was found.
results_term:
  nouns: [result, finding, performance, outcome, accuracy, conclusion, evidence, gain, improvement,
    speedup]
  words: [empirically]

# Why it matters, and to whom.
relevance_term:
  nouns: [relevance, significance, importance, impact, topic, scope, venue, audience, community,
    motivation, applicability, usefulness]
  words: [conference, journal, practitioners, readership]
