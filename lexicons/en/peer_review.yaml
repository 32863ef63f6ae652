# What reviewers say of a paper, from -4 to 4, grouped by the aspect that it judges. Model-written.
# It overrides opinions.yaml.

# How easy the paper is to read.
clarity:
  is: writing_term
  words:
    3: [well written, clearly written, nicely written, beautifully written, carefully written,
      written well, written clearly, well presented, clearly presented, nicely presented,
      well explained, clearly explained, nicely explained, well described, clearly described,
      well articulated, easy to follow, easy to read, easy to understand, easy to grasp,
      easy to digest, easy to parse, easy read, reads well, read well, reads very well,
      reads smoothly, reads nicely, crystal clear, good read, pleasant read]
    2: [clearly stated, clearly defined, self contained, easily understood, easily understandable,
      well illustrated]
    1: [clearly]
    -2: [grammatical errors, grammatical error, grammatical mistakes, grammar errors,
      grammar mistakes, grammatical issues, spelling errors, spelling mistakes, language errors,
      typographical errors, native speaker, native english speaker, got lost, get lost, am lost,
      was lost, left wondering]
    -3: [poorly written, badly written, hastily written, poorly explained, poorly presented,
      poorly worded, hard to follow, difficult to follow, hard to read, difficult to read,
      hard to understand, difficult to understand, hard to parse, difficult to parse,
      impossible to follow, impossible to understand, impossible to read, tough to follow,
      heavy going, in a hurry, in a rush, broken english]
  adjectives:
    3: [lucid, eloquent]
    2: [clear, readable, understandable, comprehensible, intelligible, concise, succinct, crisp,
      fluent, accessible, didactic, pedagogical]
    1: [unambiguous, intuitive, clean]
    -1: [wordy, lengthy, terse, informal, colloquial, long winded, repetitive, redundant,
      unexplained, undefined, verbose]
    -2: [unclear, confusing, confused, vague, ambiguous, obscure, opaque, cryptic, imprecise,
      convoluted, muddled, ungrammatical, unidiomatic, rambling, puzzling, perplexing, baffling,
      bewildering, mysterious, underspecified, under specified, ill defined, garbled, stilted,
      turgid, murky, hazy, sketchy, inaccessible]
    -3: [unreadable, incomprehensible, unintelligible, impenetrable, incoherent, indecipherable]
  nouns:
    -1: [typo, misspelling, misprint, jargon, ambiguity, repetition, verbosity, abuse of notation]
    -2: [confusion, vagueness, gibberish]
  verbs:
    -1: [rephrase, reword, misspell, polish]
    -2: [confuse, obfuscate, rewrite, proofread, proof read]

# How its parts are arranged.
organisation:
  is: structure_term
  words:
    3: [well organized, well organised, well structured, clearly structured, clearly organized,
      clearly organised, nicely organized, nicely structured, well laid out, flows well,
      flows nicely, well paced, logically organized]
    -2: [poorly organized, poorly organised, poorly structured, out of order, jumps around]
  adjectives:
    2: [coherent, cohesive, orderly]
    -2: [disorganized, disorganised, unorganized, disjointed, unfocused, fragmented, haphazard,
      jumbled, meandering, misplaced, bloated, overlong, crammed, rushed, unfinished]
  verbs:
    -1.5: [reorganize, reorganise, restructure, shorten]

# Figures, tables and layout.
looks:
  is: format_term
  adjectives:
    2: [legible, well formatted, well drawn, illustrative]
    -2: [illegible, blurry, pixelated, mislabeled, mislabelled, misformatted, malformed, cramped,
      hard to see]
  words:
    -2: [over the page limit, exceeds the page limit, wrong template]

# How new the work is.
newness:
  is: originality_term
  adjectives:
    4: [groundbreaking, ground breaking, pathbreaking, revolutionary]
    3: [innovative, pioneering]
    2: [novel, fresh, nontrivial, non trivial]
    1: [unexplored, underexplored, under explored, unconventional]
    -1: [unsurprising, predictable, obvious, well trodden, commonplace, standard fare]
    -2: [incremental, unoriginal, trivial, outdated, dated, obsolete, stale, trite, banal,
      hackneyed, old fashioned, derivative work]
  words:
    2: [something new, anything new, new insight, new insights, new perspective, new direction,
      first of its kind, new ideas, new ground, much new]
    0: [original, originals, incrementally, trivially]
    -0.5: [well known, already]
    -2: [straightforward extension, straightforward application, straightforward combination,
      simple extension, simple combination, simple application, minor extension, minor modification,
      minor variation, minor variant, small modification, direct application, mere combination,
      just a combination, already been, already known, already exists, already exist,
      already proposed, already published, been done before, done before, been proposed before,
      previously published, very similar to, almost identical, nearly identical,
      essentially the same, rehash, rehashes, more of the same, been studied, been explored,
      been tried, known result, known results, known fact]
    -3: [nothing new, plagiarism, plagiarized, plagiarised, self plagiarism]
  nouns:
    3: [breakthrough]
  verbs:
    -2: [reinvent, rediscover, repackage]

# How sound the method and the argument are.
rigour:
  is: methodology_term
  words:
    3: [well motivated, well justified, well designed, well executed, well conducted, well founded,
      well grounded, well supported, well argued, well validated, well evaluated,
      carefully designed, carefully done, technically sound, theoretically sound, technically solid,
      technically correct, clearly motivated, nicely done, nicely motivated]
    2: [easy to implement, easy to use, easy to reproduce, simple and effective,
      simple yet effective, simple but effective, check out, checks out]
    -1: [toy, small scale, is arbitrary, seems arbitrary, seem arbitrary, somewhat arbitrary,
      rather arbitrary]
    -2: [is false, are false, simply false, strong assumption, strong assumptions,
      circular reasoning, circular argument, toy problems, toy datasets, toy dataset,
      toy experiments, toyish, data leakage]
  adjectives:
    3: [thorough, meticulous, painstaking]
    2: [sound, rigorous, principled, comprehensive, extensive, methodical, reproducible, replicable,
      credible, in depth]
    1: [valid, plausible, justified, systematic, careful, detailed, appropriate, believable,
      defensible, sophisticated]
    -1: [contrived, artificial setting, restrictive, speculative, anecdotal, complicated, debatable,
      unverified, untested, naive approach, simple minded]
    -2: [unsound, invalid, unjustified, unmotivated, unsupported, unsubstantiated, unfounded,
      unproven, unwarranted, unprincipled, unrealistic, implausible, questionable, dubious,
      doubtful, suspicious, shaky, flimsy, tenuous, superficial, cursory, ad hoc, adhoc, hand wavy,
      handwavy, hand waving, handwaving, contradictory, irreproducible, unreproducible,
      overcomplicated, over engineered, oversimplified, unscientific, untrue, untenable, baseless,
      groundless, specious, vacuous, tautological, cherry picked, cherry picking, inapplicable,
      underdeveloped, buggy]
    -3: [misleading, fallacious, bogus]
  verbs:
    -2: [overclaim, over claim, overstate, oversell, exaggerate, mislead, misrepresent,
      misinterpret, mischaracterize, conflate, contradict, undermine, invalidate, oversimplify,
      weaken]

# What the results show.
evidence:
  is: results_term
  adjectives:
    3: [compelling]
    2.5: [convincing, promising]
    2: [persuasive, conclusive, convinced, persuaded, striking]
    -1.5: [marginal improvement, marginal gain, modest, negligible, meagre, meager, preliminary,
      scant, minuscule, mixed results]
    -2: [inconclusive, insignificant, uncompetitive, premature, immature]
    -3: [unconvincing, unconvinced, unpersuasive]
  words:
    2: [performs better, strong results, strong performance, strong empirical, strong experimental,
      state of the art results, state of the art performance, new state of the art,
      large margin over, by a large margin, by a wide margin]
    1: [experiments show, experiments demonstrate, results demonstrate, results show,
      results confirm, experiments confirm, results support, experiments support, seems to work,
      appears to work, improvements over]
    -2: [is marginal, are marginal, marginal improvements, marginal gains, only marginal,
      rather marginal, very marginal, seems marginal, only marginally, only slightly,
      within the noise, within noise, within the margin of error, worse than, far behind,
      lags behind, lag behind]
  verbs:
    2: [work well, perform well]
    1.5: [outperform]
    -2: [underperform]

# Whether the work matters, and matters here.
worth:
  is: relevance_term
  adjectives:
    2: [timely, impactful, influential, topical, far reaching]
    1.5: [important, significant]
    1: [relevant, pertinent, suitable, ambitious, meaningful, substantial]
    -1: [niche, narrow, tangential]
    -2: [irrelevant, unimportant, inconsequential, off topic, ill suited, unsuited]
  words:
    2: [of interest to, of broad interest, of great interest, of general interest, of wide interest,
      good fit, great fit, step forward, widely applicable, broadly applicable, high impact,
      significant impact, has potential, has the potential, great potential, shows promise,
      some promise, holds promise, important problem, important topic, important question,
      important contribution, significant contribution, relevant problem, relevant topic]
    -2: [out of scope, out of the scope, outside the scope, poor fit, limited interest, so what,
      another venue, different venue, other venue, other venues, specialized venue, better suited,
      more suited, more suitable for, better fit for, more appropriate for]

# How it treats earlier work.
scholarship:
  is: references_term
  words:
    2: [well referenced, well researched, well situated, well positioned, well placed, well covered,
      up to date]
    -2: [uncited, miscited, misattributed, out of date, missing references, missing reference,
      missing citations, missing citation, missing related work, unaware of]

# Other judgements that reviewers make.
critique:
  words:
    3: [good job, great job, nice job, excellent job, good work, nice work, solid work, good paper,
      strong paper, solid paper, nice paper, great paper, strong submission, strong contribution,
      solid contribution, strong work, addressed my concerns, addressed all my concerns,
      addresses my concerns, addressed most of my concerns, raised my score, increased my score,
      increased my rating, raised my rating]
    2: [strong point, strong points, main strength, key strength, a strength, positive about,
      positive side, plus side, i agree with the authors, sheds light, shed light, sheds new light,
      opens up, opens the door, to their credit, deserves credit, step in the right direction,
      step towards, worth exploring, worth communicating, worth investigating,
      service to the community, on a positive note, happy with, updated my score, higher rating,
      higher score, open source the code, code is available, well chosen, well suited,
      well placed to, well reasoned, well developed, well documented, well rounded, well balanced,
      well tested, well analyzed, well analysed]
    1: [first paper to, first work to, first to]
    -1: [only on, only one, only two, only a single, merely, supposed to, i wonder why, surprised,
      questioned, on the negative side, negative side, why not, what is the point, what exactly,
      unlikely, unrelated, unspecified, unanswered, unaddressed, unresolved, unreported, unexamined,
      circumstantial, on a negative note, nothing but, just another, yet another, so called,
      claimed, supposedly, straightforward, "->", "-->", "=>", "→", only tested, only evaluated,
      only compared, only shown]
    -1.5: [limited, remains to be seen, room for improvement, limitation of this,
      limitations of this, disagree, doubt, doubts, suspect]
    -2: [hard to, difficult to, hard for me, difficult for me, harder to follow, impossible to,
      hard time, i struggled, i struggle, struggling to, fail to see, sceptical, skeptical, no idea,
      more work, additional work, more effort, is thin, are thin, rather thin, bit thin, very thin,
      work in progress, early stage, early draft, first draft, rough draft, class project,
      course project, technical report, current form, present form, current state of the paper,
      current stage, as it stands, as it is now, lowered my score, lower my score,
      calls into question, call into question, casts doubt, cast doubt, raises questions,
      suffers from, suffer from, found it wanting, found wanting, be rewritten, next venue,
      future submission, even worse]
  verbs:
    -1.5: [ignore, overlook, omit, neglect, miss, disregard]

# Recommendations to accept or reject.
verdict:
  words:
    4: [strong accept, clear accept, definite accept, best paper, strongly recommend this paper,
      highly recommend, highly recommended]
    3: [accept, accepted, acceptance, accepting, publishable, recommend publication,
      recommend this paper, recommend the paper, recommend this work, recommend it,
      recommend its publication, recommend for publication, be published, worth publishing,
      worthy of publication, ready for publication, ready for, suitable for publication,
      merits publication, deserves publication, warrants publication, warrant publication,
      merit publication, support publication, publication ready, above the bar, meets the bar,
      meet the bar, clears the bar, pass the bar, passes the bar, above the acceptance threshold,
      above the threshold for acceptance, champion this, in favor of publication,
      in favour of publication, like to see it published, see this published, see it published]
    2: [weak accept, borderline accept, minor revision, minor revisions, be presented at]
    0: [accept that, widely accepted, generally accepted, commonly accepted, well accepted,
      accepted practice, accepts, rejects, acceptance rate, acceptance ratio,
      acceptance probability, acceptance test, acceptance testing, user acceptance,
      technology acceptance, rejection sampling, rejection sampler, rejection rate,
      outlier rejection, reject option, reject the null, rejected samples, accept or reject,
      accept reject, before acceptance, before publication, if accepted, upon acceptance,
      after acceptance, accepted by]
    -1: [borderline, on the fence]
    -2: [weak reject, borderline reject, major revision, major revisions, substantial revision,
      significant revision, workshop paper, workshop track, a workshop, workshop submission,
      workshop contribution]
    -3: [reject, rejected, rejection, rejecting, resubmit, resubmission, resubmitting, re submit,
      unpublishable, below the bar, below the acceptance threshold,
      below the threshold for acceptance, below the standard, below the standards,
      against acceptance, against accepting, against publication, against its acceptance,
      against its publication, not ready, not yet ready, not quite ready]
    -4: [strong reject, clear reject, clear rejection, desk reject]

# Words that judge a paper only sometimes, and often just describe its subject. They count for
# nothing in a summary.
descriptive:
  adjectives:
    1.5: [effective, competitive, superior]
    1: [efficient, robust, powerful, scalable, flexible, versatile, beneficial, advantageous,
      reliable, practical, interpretable, strong, accurate, viable]
    -1: [expensive, costly, inefficient, unstable, slow, inaccurate, brittle, fragile, infeasible,
      prohibitive, suboptimal, sub optimal, harmful, detrimental, undesirable, inflexible,
      time consuming, ineffective, unreliable]
  verbs:
    1: [improve, achieve, surpass, succeed, excel]
    -1: [fail, suffer, hurt, harm, hinder, hamper, impair, struggle]
  nouns:
    1: [improvement, advantage, benefit, effectiveness, success, speedup, insight]
    -1: [limitation, disadvantage, caveat, pitfall, bug, mismatch, discrepancy]
  words:
    1: [better, successfully]
    0: [best, worst, practically, effectively, importantly, efficiently, slowly, accurately,
      stronger, weaker, weakly, exhaustively, extensively, carefully, appropriately, perfectly]
    -1: [worse]

# Words that praise after "is" or "seems", and otherwise only describe: "the proof is correct", but
# "the correct label".
predicative:
  words: [new, correct, strong, original, complete, sufficient, general purpose, convenient]

# What a paper should have. To name it is no praise, but to deny it or call it small is a complaint.
virtue:
  nouns: [novelty, originality, clarity, contribution, significance, rigor, rigour, depth,
    substance, insight, innovation, impact, evidence, justification, motivation, explanation,
    comparison, analysis, discussion, detail, intuition, proof, baseline, evaluation, validation,
    experiment, improvement, gain, benefit, advantage, value, relevance, quality, readability,
    coherence, soundness, citation, reference, guarantee, support, interest, sense, mention]
  words: [enough, sufficient, sufficiently, adequately, properly, new, original, sure, fair, true,
    correct, surprising, ready, complete, necessary, realistic, precise, consistent, comparable,
    state of the art]

# What authors and readers are expected to be able to do; a complaint when it is denied.
expected_act:
  verbs: [explain, describe, define, discuss, compare, cite, mention, justify, motivate, provide,
    present, report, show, demonstrate, prove, evaluate, validate, verify, test, analyze, analyse,
    specify, state, introduce, address, support, convince, understand, follow, believe, agree, buy,
    like, work, help, answer, consider, include, offer, add, contribute, solve, resolve, fix,
    establish, clarify, acknowledge, investigate, explore, substantiate, generalize, generalise,
    reproduce, recommend, meet, match, hold, fit, give, overcome]
