# What reviewers say of a paper, from -4 to 4, grouped by the aspect that it judges. Model-written.
# It overrides opinions.yaml.

# How easy the paper is to read.
clarity:
  is: writing_term
  words:
    3: [easy read, read well, reads very well, reads smoothly, reads nicely, crystal clear,
      good read, pleasant read]
    2.5: [well <telling_verb>, clearly <telling_verb>, nicely <telling_verb>,
      beautifully <telling_verb>, carefully written, <telling_verb> well, <telling_verb> clearly,
      <telling_verb> nicely, <telling_verb> very well, <telling_verb> very clearly,
      easy to <reading_verb>, straightforward to <reading_verb>, pleasant to read,
      enjoyable to read, fun to read, nice to read, enjoyed reading, enjoyable read]
    2: [reads well, self contained, easily understood, easily understandable]
    1: [self explanatory]
    0: [clear cut]
    -1: [overloaded, buried, duplicated, grammar issues]
    -2: [grammatical errors, grammatical error, grammatical mistakes, grammar errors,
      grammar mistakes, grammatical issues, spelling errors, spelling mistakes, language errors,
      typographical errors, native speaker, native english speaker, got lost, get lost, am lost,
      was lost, left wondering, language issues, writing issues, language problems, notation issues,
      poor english, run on sentences, incomplete sentence, lost me, had to guess, left to guess,
      several readings, several passes, multiple readings, copy editing, language editing,
      hard time <reading_verb>, struggled to <reading_verb>, struggle to <reading_verb>,
      took me a while, took me a long time, took me some time, before it is defined,
      before being defined, before they are defined]
    -2.5: [poorly <telling_verb>, badly <telling_verb>, hastily <telling_verb>,
      vaguely <telling_verb>, sloppily <telling_verb>, <telling_verb> poorly, <telling_verb> badly,
      <telling_verb> vaguely, <difficult> to <reading_verb>, <difficult> for me to <reading_verb>,
      <difficult> for <determiner> reader to <reading_verb>]
    -3: [heavy going, in a hurry, in a rush, broken english]
  adjectives:
    3: [lucid, eloquent]
    2: [clear, readable, understandable, comprehensible, intelligible, concise, succinct, crisp,
      fluent, accessible, didactic, pedagogical]
    1: [unambiguous, intuitive]
    0.5: [clean]
    -1: [wordy, lengthy, terse, informal, colloquial, long winded, repetitive, redundant]
    -1.5: [confused, abrupt, choppy, awkward, distracting, verbose, undefined, unexplained]
    -2: [unclear, vague, ambiguous, obscure, opaque, cryptic, imprecise, convoluted, muddled,
      ungrammatical, unidiomatic, rambling, puzzling, perplexing, baffling, bewildering, mysterious,
      underspecified, under specified, ill defined, garbled, stilted, turgid, murky, hazy, sketchy,
      inaccessible, confusing, bombastic, befuddling]
    -3: [unreadable, incomprehensible, unintelligible, impenetrable, incoherent, indecipherable]
  nouns:
    -1: [misspelling, misprint, jargon, ambiguity, repetition, verbosity, abuse of notation]
    -1.5: [confusion, typo]
    -2: [vagueness, gibberish]
  verbs:
    -0.5: [rephrase, reword]
    -1: [obfuscate, misspell, misuse]
    -1.5: [proofread, proof read]
    -2: [confuse, rewrite]

# How its parts are arranged.
organisation:
  is: structure_term
  words:
    3: [well organized, well organised, well structured, clearly structured, clearly organized,
      clearly organised, nicely organized, nicely structured, well laid out, flows well,
      flows nicely, well paced, logically organized]
    2: [logical flow, logically structured, good flow]
    -2: [poorly organised, out of order, jumps around]
    -3: [poorly organized, poorly structured]
  adjectives:
    2: [coherent, cohesive, orderly]
    -1.5: [scattered, unbalanced, unstructured]
    -2: [disorganized, disorganised, unorganized, disjointed, unfocused, fragmented, haphazard,
      jumbled, meandering, misplaced, bloated, overlong, crammed, rushed, unfinished]
  verbs:
    -1.5: [reorganize, reorganise, restructure, shorten]

# Figures, tables and layout.
looks:
  is: format_term
  adjectives:
    2: [legible, well formatted, well drawn, illustrative]
    -1.5: [misaligned, malformatted, crowded]
    -2: [illegible, blurry, pixelated, mislabeled, mislabelled, misformatted, malformed, cramped]
  words:
    -1.5: [tiny font, to zoom in]
    -2: [over the page limit, exceeds the page limit, wrong template]

# How new the work is.
newness:
  is: originality_term
  adjectives:
    4: [groundbreaking, ground breaking, pathbreaking, revolutionary]
    3: [innovative, pioneering, creative, inventive]
    2.5: [novel]
    2: [fresh, nontrivial, non trivial]
    1: [unexplored, underexplored, under explored, unconventional]
    -1: [unsurprising, predictable, obvious, well trodden, commonplace, standard fare]
    -1.5: [incremental]
    -2: [trivial, outdated, dated, obsolete, stale, trite, banal, hackneyed, old fashioned]
    -3: [unoriginal]
  words:
    2: [something new, anything new, new insight, new insights, new perspective, new direction,
      new ideas, new ground, much new, first <work_noun> to, first <work_noun> that, first attempt,
      first time that, new angle, new light, new take, not seen before, not seen this before,
      first of its kind]
    1.5: [less explored, some novelty, received little attention]
    -1: [quite similar to, very close to, very similar to, only difference, straightforward, copied,
      overlaps with, overlap with previous, overlap with prior, is just, are just, is merely,
      is basically, is essentially, boils down to, well studied, exactly the same as,
      straight forward]
    -1.5: [<slight> <reworking>, essentially the same, yet another]
    -2: [already exists, already exist, almost identical, nearly identical, rehash, rehashes,
      more of the same, known result, known results, known fact, common practice, standard practice,
      textbook material, recycled, combination of existing, combination of known,
      combination of two existing, combination of well known, combines existing,
      application of existing, application of known, simply combines, simply applies, just combines,
      just applies, merely combines, merely applies, too similar to, fairly standard,
      rather standard, quite standard, pretty standard, very standard, small delta, to be expected,
      just another, adds little, add little, not surprising, not very surprising,
      not particularly surprising, not that surprising, hardly surprising, simply apply, just apply,
      merely apply, simply combine, just combine, merely combine, adds very little, added little,
      added very little, derivative work]
    -3: [nothing new, plagiarism, plagiarized, plagiarised, self plagiarism]
  nouns:
    3: [breakthrough]
  verbs:
    -2: [reinvent, rediscover, repackage]

# How sound the method and the argument are.
rigour:
  is: methodology_term
  words:
    3: [well justified, well designed, well executed, well conducted, well founded, well grounded,
      well supported, well argued, well validated, well evaluated, carefully designed,
      technically sound, theoretically sound, technically solid, technically correct, nicely done,
      carefully done, done carefully]
    2: [easy to implement, easy to use, easy to reproduce, simple and effective,
      simple yet effective, simple but effective, check out, checks out, well thought through,
      well controlled, well performed, well planned, carefully conducted, carefully executed,
      carefully controlled, theoretically grounded, theoretically motivated,
      theoretically justified, simple and intuitive, simple and elegant, conceptually simple,
      easy to apply, easy to replicate, code is available, code is provided, open source the code,
      well chosen, well reasoned, well tested, well analyzed, well analysed, right way,
      in great detail, sufficient detail, well suited]
    1.5: [described in detail, explained in detail, simple to implement, right approach,
      enough detail, provide code, provides code, provide the code, release the code,
      released the code, code is released, code is public]
    1: [wide range of, wide variety of, broad range of, large set of experiments,
      large number of experiments, many experiments, lots of experiments, variety of experiments,
      open source code, computationally efficient, simple and general, simple and efficient,
      significant effort, considerable effort]
    -0.5: [restricted to]
    -1: [toy]
    -1.5: [small scale, small sample size, underpowered, confounded, selection bias, hand tuned,
      heavily engineered, computationally expensive, computationally intensive, only a heuristic,
      many hyperparameters, many hyper parameters, may bias, might bias, could bias, risk of bias,
      set of heuristics, bag of tricks, collection of tricks]
    -2: [strong assumption, strong assumptions, circular reasoning, circular argument, toyish,
      data leakage, <difficult> to <judging_verb>, <difficult> for me to <judging_verb>,
      <difficult> to be convinced, <difficult> to compare, <difficult> to measure]
    -3: [simply false]
  adjectives:
    3: [thorough, meticulous, painstaking]
    2: [sound, rigorous, principled, comprehensive, extensive, methodical, reproducible, replicable,
      credible, in depth]
    1: [valid, plausible, justified, systematic, believable, defensible]
    0.5: [careful, detailed, appropriate, sophisticated]
    -0.5: [complicated]
    -1: [contrived, restrictive, speculative, anecdotal, debatable, unverified, untested]
    -1.5: [ad hoc, unfair, tentative, conjectural, unsystematic, unrepresentative, precarious,
      under developed, overoptimistic, over complicated, overreaching, iffy, unfeasible]
    -2: [invalid, unjustified, unsupported, unsubstantiated, unfounded, unproven, unwarranted,
      unprincipled, unrealistic, implausible, questionable, dubious, doubtful, suspicious, shaky,
      flimsy, tenuous, cursory, adhoc, hand wavy, handwavy, hand waving, handwaving, contradictory,
      irreproducible, unreproducible, overcomplicated, over engineered, oversimplified,
      unscientific, untrue, untenable, baseless, groundless, specious, vacuous, tautological,
      cherry picked, cherry picking, inapplicable, underdeveloped, buggy, misleading]
    -3: [unsound, superficial, fallacious, bogus]
  verbs:
    -2: [overclaim, over claim, overstate, oversell, exaggerate, mislead, misrepresent,
      misinterpret, mischaracterize, conflate, contradict, undermine, invalidate, oversimplify,
      weaken]
  nouns:
    -1.5: [tautology, speculation, hack, confound]

# What the results show.
evidence:
  is: results_term
  adjectives:
    3: [compelling, convincing]
    2.5: [promising, convinced]
    2: [persuasive, conclusive, persuaded]
    1: [striking]
    -1: [modest, preliminary]
    -1.5: [negligible, meagre, meager, scant, minuscule, mixed results]
    -2: [inconclusive, insignificant, uncompetitive, immature]
    -3: [premature, unconvincing, unconvinced, unpersuasive]
  words:
    2: [performs better, strong results, strong performance, strong empirical, strong experimental,
      state of the art results, state of the art performance, new state of the art,
      large margin over, by a large margin, by a wide margin, state of the art accuracy,
      sota results, sota performance, competitive results, competitive performance,
      significantly better, substantially better, consistently better]
    1: [experiments show, experiments demonstrate, results demonstrate, seems to work,
      appears to work, improvements over]
    0.5: [results show]
    -1.5: [outperformed by, beaten by, below the state of the art, behind the state of the art,
      below state of the art, only comparable, only on par, only marginally, in the noise,
      within one standard deviation, within the error bars, within the standard deviation,
      go beyond the data, goes beyond the data, go beyond the evidence, much lower than]
    -2: [only slightly, within the noise, within noise, within the margin of error, worse than,
      far behind, lags behind, lag behind]
  verbs:
    2: [work well, perform well]
    1.5: [outperform, achieve state of the art, achieve the state of the art, achieve sota, beat,
      improve upon, improve over, improve on, compare favorably, compare favourably,
      demonstrate the effectiveness, show the effectiveness, demonstrate the efficacy]
    -2: [underperform]

# Whether the work matters, and matters here.
worth:
  is: relevance_term
  adjectives:
    2: [timely, impactful, influential, topical, far reaching]
    1: [pertinent, suitable, ambitious]
    -1: [niche, narrow, tangential]
    -2: [irrelevant, unimportant, inconsequential, off topic, ill suited, unsuited, unmotivated]
  words:
    2.5: [well motivated, clearly motivated, nicely motivated, strongly motivated]
    2: [of interest to, of broad interest, of great interest, of general interest, of wide interest,
      good fit, great fit, step forward, widely applicable, broadly applicable, high impact,
      significant impact, has potential, has the potential, great potential, shows promise,
      some promise, holds promise, of great importance, of practical importance,
      of practical interest, of practical use, of practical value, of theoretical interest,
      of significant interest, of independent interest, considerable interest, of value, opens up,
      opens the door, much needed, step in the right direction, step towards, worth exploring,
      worth investigating, worth communicating, service to the community, sheds light, shed light,
      sheds new light, advances the field, advances our understanding, real need, wide audience,
      broad audience, wide range of applications, many applications, broad impact,
      clear implications, important implications, large impact, big impact]
    1.5: [of interest]
    1: [challenging problem, challenging topic, fundamental problem, fundamental question,
      bridge the gap, bridges the gap]
    -2: [out of scope, out of the scope, outside the scope, poor fit, limited interest, so what,
      different venue, other venue, other venues, specialized venue, better suited, more suited,
      more suitable for, better fit for, more appropriate for, poorly motivated, weakly motivated,
      limited applicability, narrow audience, better venue, better fit, what is the point,
      why we need, why we should care, why should we care, why bother]
    -3: [another venue]
  verbs:
    1.5: [inspire future, inspire further, spur, stimulate further, benefit the community]

# Words that praise a subject or a finding, and otherwise only describe: "an important problem",
# but "an important detail".
importance:
  is: worth
  adjectives:
    1.5: [important, significant]
    1: [relevant, substantial, meaningful]

# How it treats earlier work.
scholarship:
  is: references_term
  words:
    2: [well referenced, well researched, well situated, well positioned, well placed, well covered,
      up to date]
    -2: [uncited, miscited, misattributed, out of date, unaware of]

# The reviewer is not won over.
doubt:
  is: critique
  words:
    -1: [suspect, i wonder why, unlikely, questioned, uncertain about, contrary to the claim,
      contrary to what]
    -1.5: [disagree, remains to be seen, makes me wonder, makes me question, take issue with,
      not obvious, <difficult> to be persuaded]
    -2: [sceptical, skeptical, fail to see, calls into question, call into question, casts doubt,
      cast doubt, raises questions, raises many questions, i question, open to question]
  adjectives:
    -1: [reluctant, hesitant]
  nouns:
    -1.5: [doubt]

# Other judgements that reviewers make.
critique:
  words:
    3: [good job, great job, nice job, excellent job, strong contribution, solid contribution]
    2: [strong point, strong points, main strength, key strength, a strength, to their credit,
      deserves credit, on a positive note, well placed to, well developed, well rounded,
      well balanced, nice addition, good addition, welcome addition, useful addition, i fully agree,
      i agree with the authors, to be commended, to be congratulated, with interest,
      with great interest]
    1: [first to, positive side, plus side]
    0: [difficult not to, hard not to, benefit of the doubt]
    -0.5: [why not, what exactly, so called, "->", "-->", "=>", "→", just a, supposed to,
      more experiments, more experimentation, more evidence]
    -1: [merely, on the negative side, negative side, unrelated, unspecified, unanswered,
      unaddressed, unresolved, unreported, unexamined, circumstantial, on a negative note, claimed,
      supposedly, simply a, difficult to, impossible to, nothing but, negative points, barrier to,
      left out, skipped over, brushed aside, at odds with, little more than, breaks down, got stuck,
      disconnected from, disconnect between, gets lost, skipped, current form, present form]
    -1.5: [room for improvement, limitation of this, limitations of this, hard to, light on,
      thin on, space for improvement]
    -2: [hard time, i struggled, i struggle, struggling to, no idea, additional work, more effort,
      work in progress, early stage, first draft, technical report, current state of the paper,
      current stage, as it stands, as it is now, found wanting, be rewritten, even worse,
      nothing more than, violates anonymity, violated anonymity, breaks anonymity,
      double blind violation, needs further, needs more work, needs significant, needs substantial,
      needs a lot, tone down, toned down, re writing, more work, needs major, needs considerable,
      requires significant, requires substantial, requires more work, current shape, present state,
      too early, not there yet, lab report, student project, missed opportunity, disliked]
    -2.5: [limited]
    -3: [early draft, rough draft, class project, course project]
  verbs:
    -1.5: [ignore, overlook, omit, neglect, miss, disregard]

# Praise of the paper as a whole.
whole_praise:
  is: critique
  words:
    3: [good work, nice work, solid work, good paper, strong paper, solid paper, nice paper,
      great paper, strong submission, strong work]

# Thanks, and what reviewers say of a revision.
courtesy:
  is: critique
  words:
    2: [satisfied with, happy with, has improved, now clear, now much clearer, no further comments,
      no further questions, no major comments, only minor comments, only a few minor,
      only have minor, only have some minor, only have a few minor]
    1.5: [thanks for addressing, thank you for addressing, has been improved, now resolved,
      much improved]
    0.5: [thank the authors, thanks to the authors, thanks for the response,
      thank you for the response, thanks for clarifying, thank you for clarifying,
      thanks for the clarification, thanks for the clarifications]

# Recommendations to accept or reject.
verdict:
  words:
    4: [strong accept, clear accept, definite accept, best paper, strongly recommend this paper,
      highly recommend, highly recommended]
    3: [accept, accepting, publishable, recommend publication, recommend this paper,
      recommend the paper, recommend this work, recommend it, recommend its publication,
      recommend for publication, worth publishing, worthy of publication, ready for publication,
      suitable for publication, merits publication, deserves publication, warrants publication,
      warrant publication, merit publication, support publication, publication ready, above the bar,
      meets the bar, meet the bar, clears the bar, pass the bar, passes the bar,
      above the acceptance threshold, above the threshold for acceptance, champion this,
      in favor of publication, in favour of publication, like to see it published,
      see this published, see it published, appear in the proceedings, see it presented,
      see this presented, recommend it for publication, suitable for indexing, i approve,
      fit for publication, acceptable for publication, above acceptance threshold,
      vote for acceptance, deserve publication, worth a publication, worth publication,
      above borderline, no reason to reject, no reason not to accept, ready for acceptance,
      positive about]
    2.5: [weak accept, weak acceptance, weakly accept, acceptance, be published, accepted]
    2: [borderline accept, minor revision, minor revisions, be presented at, lean positive,
      leaning positive, feel positively, feel positive, marginal accept]
    0: [accept that, widely accepted, generally accepted, commonly accepted, well accepted,
      accepted practice, accepts, rejects, acceptance rate, acceptance ratio,
      acceptance probability, acceptance test, acceptance testing, user acceptance,
      technology acceptance, rejection sampling, rejection sampler, rejection rate,
      outlier rejection, reject option, reject the null, rejected samples, accept or reject,
      accept reject, before acceptance, before publication, if accepted, upon acceptance,
      after acceptance, accepted by, accept the claim, has to accept, have to accept]
    -1: [borderline, on the fence]
    -2: [borderline reject, major revision, major revisions, substantial revision,
      significant revision, workshop paper, workshop track, workshop submission, lean negative,
      leaning negative, workshop contribution, future submission, next venue, future conference,
      future venue]
    -3: [a workshop, reject, rejected, rejection, rejecting, resubmit, resubmission, resubmitting,
      re submit, unpublishable, below the bar, below the acceptance threshold,
      below the threshold for acceptance, below the standard, below the standards,
      against acceptance, against accepting, against publication, against its acceptance,
      against its publication, not ready, not yet ready, not quite ready,
      below acceptance threshold, below the acceptance bar, under the bar, re submission,
      re submitted, premature for publication, from being published, from being accepted,
      from recommending, from accepting, weak reject, weak rejection, weakly reject]
    -4: [strong reject, clear reject, clear rejection, desk reject]

# Words that judge a paper only sometimes, and often just describe its subject. They count for
# nothing in a summary.
descriptive:
  adjectives:
    1.5: [superior, perfect]
    1: [effective, versatile, beneficial, advantageous, viable, competitive]
    0.5: [efficient, robust, powerful, scalable, flexible, reliable, practical, interpretable,
      strong, accurate]
    -0.5: [slow, suboptimal, sub optimal]
    -1: [expensive, costly, inefficient, unstable, inaccurate, brittle, fragile, infeasible,
      prohibitive, harmful, detrimental, undesirable, inflexible, time consuming, ineffective,
      unreliable, intractable, impractical]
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
    -0.5: [suffers from, suffer from]
    -1: [worse]

# General opinion words that are plain terms in science.
ordinary_term:
  words:
    0: [greater, greatest, gem, primitive, attentive, ordinary, optimistic, honestly, interestingly,
      intuitively, reasonably, disconnected, distorted, unsafe, on point, very much like,
      satisfying a, satisfying the, not expert, competitive baselines, competitive baseline,
      clearly, original, originals, incrementally, trivially]

# Words that praise after "is" or "seems", and otherwise only describe: "the proof is correct", but
# "the correct label".
predicative:
  words: [new, correct, strong, original, complete, sufficient, convenient, effective, efficient,
    scalable, practical, powerful, competitive, appropriate, fair, unique, balanced, detailed,
    accurate, robust, realistic, logical, precise, exhaustive, state of the art]

# Words that find fault after "is" or "seems", and otherwise only describe: "the analysis is
# shallow", but "a shallow network".
predicative_fault:
  words: [shallow, naive, tiny, thin, weaker, false, arbitrary, artificial, slight, simplistic,
    marginal, heuristic, biased, loose, scarce, circular, light, complicated]

# Words that find fault only when the reviewer says how much: "the task is rather simple", but
# "the rule is simple".
faint_quality:
  words: [small, short, brief, simple, dense, basic, standard, old, sparse, specific, restricted,
    low, long, similar, well known, expected, heavy, easy, complex]

# What a paper should have. To name it is no praise, but to deny it or call it small is a complaint.
virtue:
  nouns: [novelty, originality, clarity, contribution, significance, rigor, rigour, depth,
    substance, insight, innovation, impact, evidence, justification, motivation, explanation,
    comparison, analysis, discussion, detail, intuition, proof, baseline, evaluation, validation,
    experiment, improvement, gain, benefit, advantage, value, relevance, quality, readability,
    coherence, soundness, citation, reference, guarantee, support, interest, sense, mention,
    ablation, definition, description, theory, code, statistic, context, connection, conclusion,
    literature, related work, merit, utility, purpose, idea, information, variance, guidance]
  words: [enough, sufficient, sufficiently, adequately, properly, new, original, sure, fair, true,
    correct, surprising, ready, complete, realistic, precise, consistent, comparable,
    state of the art, clearly, appropriate, evident, apparent, necessary, accurate, rigorously,
    the case, strong, important, significant, relevant, substantial, meaningful, certain]

# What authors and readers are expected to be able to do; a complaint when it is denied.
expected_act:
  verbs: [explain, describe, define, discuss, compare, cite, mention, justify, motivate, provide,
    present, report, show, demonstrate, prove, evaluate, validate, verify, test, analyze, analyse,
    specify, introduce, address, support, convince, understand, follow, believe, agree, buy, like,
    help, answer, offer, add, contribute, resolve, fix, establish, clarify, acknowledge,
    investigate, explore, substantiate, generalize, generalise, reproduce, recommend, meet, match,
    hold, fit, give, overcome, see, think, state, include, consider, elaborate, quantify, assess,
    examine, study, relate, position, reflect, detail, scale, work, release]
