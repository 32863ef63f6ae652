# What reviewers say of a paper, from -4 to 4, grouped by the aspect that it judges. Model-written.
# It overrides opinions.yaml.

# How easy the paper is to read.
clarity:
  is: writing_term
  words:
    3: [well written, nicely written, beautifully written, carefully written, written clearly,
      well presented, clearly presented, nicely presented, well explained, well described,
      clearly described, well articulated, easy to follow, easy to grasp, easy to digest,
      easy to parse, easy read, read well, reads very well, reads smoothly, reads nicely,
      crystal clear, good read, pleasant read]
    2: [clearly written, written well, clearly explained, nicely explained, easy to read,
      easy to understand, reads well, clearly stated, clearly defined, self contained,
      easily understood, easily understandable, well illustrated]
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
    1: [unambiguous, intuitive]
    0.5: [clean]
    -1: [wordy, lengthy, terse, informal, colloquial, long winded, repetitive, redundant,
      unexplained, undefined, verbose]
    -1.5: [confusing, confused]
    -2: [unclear, vague, ambiguous, obscure, opaque, cryptic, imprecise, convoluted, muddled,
      ungrammatical, unidiomatic, rambling, puzzling, perplexing, baffling, bewildering, mysterious,
      underspecified, under specified, ill defined, garbled, stilted, turgid, murky, hazy, sketchy,
      inaccessible]
    -3: [unreadable, incomprehensible, unintelligible, impenetrable, incoherent, indecipherable]
  nouns:
    -1: [typo, misspelling, misprint, jargon, ambiguity, repetition, verbosity, abuse of notation]
    -1.5: [confusion]
    -2: [vagueness, gibberish]
  verbs:
    -1: [obfuscate, rephrase, reword, misspell, polish]
    -2: [confuse, rewrite, proofread, proof read]

# How its parts are arranged.
organisation:
  is: structure_term
  words:
    3: [well organized, well organised, well structured, clearly structured, clearly organized,
      clearly organised, nicely organized, nicely structured, well laid out, flows well,
      flows nicely, well paced, logically organized]
    -2: [poorly organised, out of order, jumps around]
    -3: [poorly organized, poorly structured]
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
    3: [innovative, pioneering, novel]
    2: [fresh, nontrivial, non trivial]
    1: [unexplored, underexplored, under explored, unconventional]
    -1: [unsurprising, predictable, obvious, well trodden, commonplace, standard fare]
    -2: [incremental, trivial, outdated, dated, obsolete, stale, trite, banal, hackneyed,
      old fashioned, derivative work]
    -3: [unoriginal]
  words:
    2: [something new, anything new, new insight, new insights, new perspective, new direction,
      first of its kind, new ideas, new ground, much new]
    0: [original, originals, incrementally, trivially]
    -0.5: [already]
    -1.5: [very similar to]
    -2: [straightforward extension, straightforward application, straightforward combination,
      simple extension, simple combination, simple application, minor extension, minor modification,
      minor variation, minor variant, small modification, direct application, mere combination,
      just a combination, already known, already exists, already exist, already proposed,
      already published, done before, been proposed before, previously published, almost identical,
      nearly identical, essentially the same, rehash, rehashes, more of the same, been studied,
      been explored, been tried, known result, known results, known fact]
    -3: [nothing new, plagiarism, plagiarized, plagiarised, self plagiarism, already been,
      been done before]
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
    -1: [toy, small scale]
    -2: [strong assumption, strong assumptions, circular reasoning, circular argument, toy problems,
      toy datasets, toy dataset, toy experiments, toyish, data leakage]
    -3: [simply false]
  adjectives:
    3: [thorough, meticulous, painstaking]
    2: [sound, rigorous, principled, comprehensive, extensive, methodical, reproducible, replicable,
      credible, in depth]
    1: [valid, plausible, justified, systematic, believable, defensible]
    0.5: [careful, detailed, appropriate, sophisticated]
    -0.5: [complicated]
    -1: [contrived, artificial setting, restrictive, speculative, anecdotal, debatable, unverified,
      untested, naive approach, simple minded]
    -1.5: [ad hoc]
    -2: [invalid, unjustified, unmotivated, unsupported, unsubstantiated, unfounded, unproven,
      unwarranted, unprincipled, unrealistic, implausible, questionable, dubious, doubtful,
      suspicious, shaky, flimsy, tenuous, cursory, adhoc, hand wavy, handwavy, hand waving,
      handwaving, contradictory, irreproducible, unreproducible, overcomplicated, over engineered,
      oversimplified, unscientific, untrue, untenable, baseless, groundless, specious, vacuous,
      tautological, cherry picked, cherry picking, inapplicable, underdeveloped, buggy, misleading]
    -3: [unsound, superficial, fallacious, bogus]
  verbs:
    -2: [overclaim, over claim, overstate, oversell, exaggerate, mislead, misrepresent,
      misinterpret, mischaracterize, conflate, contradict, undermine, invalidate, oversimplify,
      weaken]

# What the results show.
evidence:
  is: results_term
  adjectives:
    3: [compelling, convincing, convinced]
    2.5: [promising]
    2: [persuasive, conclusive, persuaded]
    1: [striking]
    -1.5: [marginal improvement, marginal gain, modest, negligible, meagre, meager, preliminary,
      scant, minuscule, mixed results]
    -2: [inconclusive, insignificant, uncompetitive, immature]
    -3: [premature, unconvincing, unconvinced, unpersuasive]
  words:
    2: [performs better, strong results, strong performance, strong empirical, strong experimental,
      state of the art results, state of the art performance, new state of the art,
      large margin over, by a large margin, by a wide margin]
    1: [experiments show, experiments demonstrate, results demonstrate, results show,
      results confirm, experiments confirm, results support, experiments support, seems to work,
      appears to work, improvements over]
    -2: [marginal improvements, marginal gains, only marginal, only marginally, only slightly,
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
    1: [relevant, pertinent, suitable, ambitious, substantial]
    0.5: [meaningful]
    -1: [niche, narrow, tangential]
    -2: [irrelevant, unimportant, inconsequential, off topic, ill suited, unsuited]
  words:
    2: [of interest to, of broad interest, of great interest, of general interest, of wide interest,
      good fit, great fit, step forward, widely applicable, broadly applicable, high impact,
      significant impact, has potential, has the potential, great potential, shows promise,
      some promise, holds promise, important problem, important topic, important question,
      important contribution, significant contribution, relevant problem, relevant topic]
    -2: [out of scope, out of the scope, outside the scope, poor fit, limited interest, so what,
      different venue, other venue, other venues, specialized venue, better suited, more suited,
      more suitable for, better fit for, more appropriate for]
    -3: [another venue]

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
      addresses my concerns, addressed most of my concerns]
    2: [strong point, strong points, main strength, key strength, a strength, positive about,
      i agree with the authors, sheds light, shed light, sheds new light, opens up, opens the door,
      to their credit, deserves credit, step in the right direction, step towards, worth exploring,
      worth communicating, worth investigating, service to the community, on a positive note,
      happy with, open source the code, code is available, well chosen, well suited, well placed to,
      well reasoned, well developed, well documented, well rounded, well balanced, well tested,
      well analyzed, well analysed, considerable interest, of value]
    1.5: [thank the authors, thanks to the authors, thanks for the response,
      thank you for the response, thanks for addressing, thank you for addressing,
      thanks for clarifying, thank you for clarifying, thanks for the clarification,
      thanks for the clarifications, has been improved, have been addressed, has been addressed,
      were addressed, now resolved, much improved]
    1: [first paper to, first work to, first to, positive side, plus side]
    0: [difficult not to, hard not to]
    -0.5: [surprised, why not, what exactly, so called, "->", "-->", "=>", "→"]
    -1: [only on, only one, only two, only a single, merely, supposed to, i wonder why, questioned,
      on the negative side, negative side, what is the point, unlikely, unrelated, unspecified,
      unanswered, unaddressed, unresolved, unreported, unexamined, circumstantial,
      on a negative note, nothing but, just another, yet another, claimed, supposedly,
      straightforward, only tested, only evaluated, only compared, only shown, simply a, just a]
    -1.5: [remains to be seen, room for improvement, limitation of this, limitations of this,
      disagree, doubt, doubts, suspect, difficult to, suffers from, suffer from]
    -2: [hard to, hard for me, difficult for me, harder to follow, impossible to, hard time,
      i struggled, i struggle, struggling to, fail to see, sceptical, skeptical, no idea, more work,
      additional work, more effort, work in progress, early stage, first draft, technical report,
      current form, present form, current state of the paper, current stage, as it stands,
      as it is now, calls into question, call into question, casts doubt, cast doubt,
      raises questions, found it wanting, found wanting, be rewritten, next venue,
      future submission, even worse, has been used before, widely investigated, extensively studied,
      nothing more than, violates anonymity, violated anonymity, breaks anonymity,
      double blind violation, needs further, needs more work, needs significant, needs substantial,
      needs a lot, tone down, toned down, re writing, re submitted, only novelty, hand tailored,
      fairly standard, rather standard, quite standard]
    -2.5: [limited]
    -3: [early draft, rough draft, class project, course project]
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
      in favour of publication, like to see it published, see this published, see it published,
      appear in the proceedings, see it presented, see this presented]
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
      significant revision, workshop paper, workshop track, workshop submission,
      workshop contribution]
    -3: [a workshop, reject, rejected, rejection, rejecting, resubmit, resubmission, resubmitting,
      re submit, unpublishable, below the bar, below the acceptance threshold,
      below the threshold for acceptance, below the standard, below the standards,
      against acceptance, against accepting, against publication, against its acceptance,
      against its publication, not ready, not yet ready, not quite ready]
    -4: [strong reject, clear reject, clear rejection, desk reject]

# Words that judge a paper only sometimes, and often just describe its subject. They count for
# nothing in a summary.
descriptive:
  adjectives:
    1.5: [competitive, superior]
    1: [effective, versatile, beneficial, advantageous, viable]
    0.5: [efficient, robust, powerful, scalable, flexible, reliable, practical, interpretable,
      strong, accurate]
    -0.5: [slow, suboptimal, sub optimal]
    -1: [expensive, costly, inefficient, unstable, inaccurate, brittle, fragile, infeasible,
      prohibitive, harmful, detrimental, undesirable, inflexible, time consuming, ineffective,
      unreliable]
  verbs:
    1: [improve, surpass, succeed, excel]
    0.5: [achieve]
    -1: [fail, suffer, hurt, harm, hinder, hamper, impair, struggle]
  nouns:
    1: [improvement, advantage, benefit, insight]
    0.5: [effectiveness, success, speedup]
    -0.5: [limitation]
    -1: [disadvantage, caveat, pitfall, bug, mismatch, discrepancy]
  words:
    0.5: [better, successfully]
    0: [best, worst, practically, effectively, importantly, efficiently, slowly, accurately,
      stronger, weaker, weakly, exhaustively, extensively, carefully, appropriately, perfectly]
    -1: [worse]

# Words that praise after "is" or "seems", and otherwise only describe: "the proof is correct", but
# "the correct label".
predicative:
  words: [new, correct, strong, original, complete, sufficient, convenient, effective, efficient,
    scalable, practical, powerful, competitive, deep]

# Words that find fault after "is" or "seems", and otherwise only describe: "the analysis is
# shallow", but "a shallow network".
predicative_fault:
  words: [shallow, naive, tiny, thin, weaker, false, arbitrary, artificial, slight, simplistic,
    marginal]

# What a paper should have. To name it is no praise, but to deny it or call it small is a complaint.
virtue:
  nouns: [novelty, originality, clarity, contribution, significance, rigor, rigour, depth,
    substance, insight, innovation, impact, evidence, justification, motivation, explanation,
    comparison, analysis, discussion, detail, intuition, proof, baseline, evaluation, validation,
    experiment, improvement, gain, benefit, advantage, value, relevance, quality, readability,
    coherence, soundness, citation, reference, guarantee, support, interest, sense, mention]
  words: [enough, sufficient, sufficiently, adequately, properly, new, original, sure, fair, true,
    correct, surprising, ready, complete, realistic, precise, consistent, comparable,
    state of the art]

# What authors and readers are expected to be able to do; a complaint when it is denied.
expected_act:
  verbs: [explain, describe, define, discuss, compare, cite, mention, justify, motivate, provide,
    present, report, show, demonstrate, prove, evaluate, validate, verify, test, analyze, analyse,
    specify, introduce, address, support, convince, understand, follow, believe, agree, buy, like,
    help, answer, offer, add, contribute, resolve, fix, establish, clarify, acknowledge,
    investigate, explore, substantiate, generalize, generalise, reproduce, recommend, meet, match,
    hold, fit, give, overcome]
