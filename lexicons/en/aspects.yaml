# The words by which a review mentions each aspect of a paper. Model-written. The opinion words of
# peer_review.yaml add to these classes.

# Citations and earlier work.
references_term:
  nouns: [reference, citation, bibliography, literature, related work, prior work, previous work,
    existing work, earlier work, literature review, literature survey, comparison, baseline,
    competitor, survey, prior research, previous research, related research, previous study,
    prior study, earlier study, recent work, past work, related paper, previous paper, positioning]
  verbs: [cite, compare, position, situate, contextualize, contextualise, reference]
  words: [prior art, bibliographic]

# Figures, tables and layout.
format_term:
  nouns: [format, figure, fig, table, caption, font, layout, template, plot, diagram, chart,
    illustration, legend, axis, label size, page limit, typography, footnote, visualization,
    visualisation, colour, color, picture, marker, parenthesis, font size, scale bar, panel,
    subscript, superscript, colorbar, colour bar, arrow]
  words: [formatting, formatted, typesetting, typeset, latex, axes]

# The order of its parts.
structure_term:
  nouns: [organization, organisation, paper structure, narrative, storyline, outline, subsection,
    introduction, abstract, title, paragraph, heading, appendix, main text, conclusion section]
  words: [the structure, its structure, overall structure, structured, organized, organised,
    the flow, ordering of, paper length, length of the paper]

# Language and exposition.
writing_term:
  nouns: [writing, prose, wording, phrasing, grammar, spelling, punctuation, exposition,
    presentation, readability, clarity, notation, terminology, explanation, style, sentence,
    word choice, description, definition, acronym, abbreviation, symbol, comma, tense, phrase,
    write up, writeup]
  words: [english, the text, the language, grammatical, the word, the term, to read]
  verbs: [clarify, define, spell, write, word, phrase]

# What is new.
originality_term:
  nouns: [novelty, originality, innovation, idea, contribution, inventiveness]
  words: [original idea, highly original]

# The method and how it was tested.
methodology_term:
  nouns: [method, methodology, approach, technique, procedure, protocol, experiment,
    experimental design, experimental setup, setup, evaluation, validation, ablation, analysis,
    assumption, proof, derivation, theorem, dataset, data set, sample size, argument, soundness,
    rigor, rigour, reproducibility, correctness, model, algorithm, architecture, framework,
    formulation, theory, lemma, study design, experimentation, simulation, benchmark, metric,
    hyperparameter, hyper parameter, implementation, code, control group, cohort, statistic,
    measurement, assay, questionnaire, case study, justification, solution, scheme, replicability,
    validity, hypothesis]
  words: [analyses, methodological, methodologically, data, hypotheses, statistical, experimental,
    theoretical]

# What was found.
results_term:
  nouns: [result, finding, performance, outcome, accuracy, conclusion, evidence, gain, improvement,
    speedup, claim, interpretation, observation, effect size, effectiveness, efficacy]
  words: [empirically]

# Why it matters, and to whom.
relevance_term:
  nouns: [relevance, importance, scope, venue, audience, community, application, use case, utility,
    implication, research question, research area, practicality, usability, appeal]
  words: [conference, journal, practitioners, readership, the field, this field, real world,
    researchers, clinicians, in practice, matters]

# Those of them that make any opinion near them one of relevance.
purpose_term:
  is: relevance_term
  nouns: [motivation, significance, impact, usefulness, topic, applicability, practical value,
    practical use, practical relevance]
  verbs: [motivate]
