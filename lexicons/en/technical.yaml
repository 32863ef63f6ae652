# Terms of art that hold an opinion word and carry no opinion. Model-written.

# Errors that are measured, not made.
error_measure:
  nouns:
    0: [error rate, error bar, error bound, error analysis, error function, error term,
      error signal, error metric, error measure, error surface, error correction, error detection,
      error propagation, error message, error curve, error reduction, error gradient, squared error,
      square error, absolute error, relative error, standard error, test error, testing error,
      training error, validation error, generalization error, generalisation error,
      approximation error, estimation error, prediction error, reconstruction error,
      classification error, regression error, quantization error, measurement error, rounding error,
      bellman error, td error, mean error, average error, empirical error, expected error,
      residual error, translation error, recognition error, calibration error, type i error,
      type ii error, mistake bound, margin of error]
  words:
    0: [trial and error, error correcting, grammatical error correction, spelling correction]

# Machine learning and statistics.
learning_term:
  nouns:
    0: [weak learner, weak classifier, weak label, strong learner, confusion matrix, failure mode,
      failure case, failure rate, failure probability, missing value, missing label, missing entry,
      missing word, missing pixel, novel class, novel category, novel view, novel object,
      novel task, novel environment, novel example, novel image, novel word, novel situation,
      novel input, novel domain, novel state, advantage function, advantage estimate, success rate,
      best response, best arm, best practice, bad local minimum, poor local minimum, clean image,
      clean example, clean sample, clean label, incorrect label, wrong label, wrong class,
      incorrect class, incorrect prediction, wrong answer, incorrect answer, important feature,
      relevant feature, irrelevant feature, relevant document, informative prior,
      uninformative prior, informative feature, improper prior, significant difference,
      significance test, significance level, policy improvement, expected improvement,
      trivial solution, incremental update, incremental algorithm, ambiguous word, word sense,
      useful feature, valid set, strong baseline, credible interval]
  words:
    0: [weak supervision, weakly supervised, weakly labeled, weakly labelled, missing data,
      missing at random, incomplete data, incomplete information, imperfect information,
      limited data, limited memory, limited resources, limited supervision, limited labeled,
      limited training data, limited amount of, bad local minima, poor local minima, bad minima,
      good local minima, clean data, fine tune, fine tuned, fine tunes, fine tuning, fine grained,
      fine grain, fine scale, coarse to fine, fine details, incremental learning,
      incremental training, class incremental, novelty detection, novelty search,
      robust optimization, robust optimisation, robust regression, robust statistics,
      robust control, robust pca, advantage actor critic, take advantage, takes advantage,
      taking advantage, worst case, best case, best first, best known, n best, k best,
      statistically significant, most significant bit, least significant bit, least squares,
      least square, zero mean, zero sum, zero padding, non zero, zero one, ad hoc retrieval,
      ad hoc network, ad hoc networks, relevant information, irrelevant information,
      useful information, important to, important that, sound source, sound event, sound waves,
      sound classification, sounds, sound like, speech and sound, slow feature, fast and slow,
      no free lunch, exact match, efficient frontier, sample efficient, energy efficient,
      samples are rejected, falsely rejected, mistakenly rejected, false rejection,
      false acceptance, importance sampling, importance weights, importance weighting,
      feature importance]

# Mathematics.
mathematics_term:
  words:
    0: [strongly convex, strong convexity, weakly convex, strong duality, weak duality,
      weak convergence, strong convergence, strongly connected, weakly connected, weak topology,
      ill posed, well posed, ill conditioned, well conditioned, well defined, well behaved,
      well formed, poorly conditioned, np hard, np complete, by contradiction, if and only if,
      perfect matching, great circle, sound and complete, valid inequality, good turing,
      sufficient statistic, sufficient statistics, sufficient condition, sufficient conditions,
      necessary and sufficient, upper bound, lower bound, narrow band, potential well]

# Computing, engineering and other fields.
systems_term:
  nouns:
    0: [fault detection, fault diagnosis, fault injection, fault localization, page fault,
      defect detection, defect prediction, bug report, bug detection, bug fix, cache miss,
      miss rate, garbage collector, smart city, smart grid, smart home, smart phone, smart contract,
      smart device, smart meter, natural disaster, power failure, node failure, customer complaint,
      figure of merit, public good, poor country, waste management, dirty bit]
  words:
    0: [fault tolerance, fault tolerant, garbage collection, hate speech, offensive language,
      solid state, best effort, disaster response, disaster recovery, separation of concerns, goods,
      wells, finest, cooler, novels, junk mail, region of interest, regions of interest,
      points of interest, point of interest]

# Terms of medicine and the natural sciences.
science_term:
  words:
    0: [solids, deficient in, in good health, ill patients, critically ill, well differentiated,
      poorly differentiated, poorly understood, well tolerated, poorly tolerated, clear cell,
      graft rejection, transplant rejection, waste water, waste disposal, solid waste,
      nuclear waste, quality of life, informed consent, chief complaint, fine needle,
      fine particles, limited stage, superior vena cava, inferior vena cava,
      <studied_quantity> of interest]
  nouns:
    0: [<studied_thing> deficiency, <body_part> failure, <body_part> defect, <body_part> weakness,
      birth defect, treatment failure, iron deficiency, vitamin deficiency]

# Parts of the body, which fail through no fault of the authors.
body_part:
  words: [heart, cardiac, renal, kidney, liver, hepatic, respiratory, organ, muscle, neural tube,
    septal, visual field, immune]

# What the sciences study. An adjective before one of these describes it, and is no opinion of
# the paper: "poor prognosis", "a weak acid".
studied_thing:
  nouns: [prognosis, survival, recovery, health, appetite, sleep, diet, nutrition, hygiene,
    adherence, compliance, responder, patient, infection, symptom, disease, illness, tumor, tumour,
    lesion, pain, injury, virus, coronavirus, strain, pathogen, gene, mutation, allele, transcript,
    protein, enzyme, receptor, antibody, biomarker, cell, tissue, mouse, drug, treatment, therapy,
    acid, electrolyte, solvent, compound, bond, phase, fuel, soil, water, weather, habitat, species,
    force, coupling, lensing, household, neighborhood, neighbourhood, country, income, population,
    oracle, adversary, attacker, agent, policy, action, reward, teacher, minimum, optimum, signal,
    gradient, pixel, region, token, node, neuron, distribution, object, class, category, scene,
    user, item, prediction, label]
  words: [mice, minima, optima]

# What may be "of interest" to a study without being praised.
studied_quantity:
  words: [variable, variables, quantity, quantities, parameter, parameters, outcome, outcomes,
    object, objects, function, task, domain, distribution, gene, genes, protein, conflict,
    conflicts]

# What a method, not a reviewer, accepts or rejects.
tested_thing:
  nouns: [sample, hypothesis, proposal, candidate, move, input, image, example, string, request,
    packet]
