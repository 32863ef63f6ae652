# What a rule file of format 1 can refer to in each shipped file that it includes.
en_core:
  rules: trouble_is_a_fault too_much praise_inside_a_fault lacking negate negate_briefly negate_backwards
    reach_a_fault negator_is_used bare_denial negated_praise negated_fault intensify intensify_more
    serious_afterwards mitigate small_afterwards hedged wish wished_subject suppose wished_praise
    remedied_fault questioned_praise questioned_complaint concede before_adversative
  params: trouble_cost excess_cost denied_praise denied_fault denial_cost remedied intensity extra_intensity
    mitigation hedging questioned_fault conceded before_but
  tests: absence adversative barrier beauty clause_edge concessive condition conduct copula denial
    excused extreme_intensifier false_negator fault fault_shield feeling firm_opinion good_sense gravity
    hedge idiom informal intensifier merit mitigator negated negator new_clause no_wish obligation
    possession possibility remedy scarcity smallness stop subject_word subordinator trouble used usefulness
    wish_cue wished wishing
  lexicons: en/grammar.yaml en/opinions.yaml
  aspects: ''
en_reviews:
  rules: find_heading said_of_the_work said_against_the_work find_summary summary_section changed_mind
    trouble_is_a_fault too_much subject_matter praise_inside_a_fault lacking small_virtue large_virtue
    negate negate_briefly negate_backwards reach_a_fault omission negator_is_used bare_denial negated_praise
    negated_fault retold_opinion intensify intensify_more serious_afterwards mitigate small_afterwards
    hedged wish wished_subject suppose conditional_verdict wished_praise demand suggest remedied_fault
    questioned_praise questioned_complaint concede before_adversative open_question objection strengths_section
    weaknesses_section against_the_heading listed_strength listed_weakness no_weaknesses minor_section
    recommendation summing_up about_the_whole middle_of_review local_remark soft_remark find_outspoken
    passing_complaint decisive_complaint references format structure writing originality methodology
    results relevance
  params: trouble_cost excess_cost denied_praise denied_fault denial_cost remedied intensity extra_intensity
    mitigation hedging questioned_fault conceded before_but predicative_worth omission_cost smallness_cost
    retold suggestion_cost demand_cost question_cost objection_cost strength_worth weakness_cost out_of_place
    minor_weight verdict_weight conclusion_weight whole_paper_weight middle_weight local_weight soft_weight
    decisive_weight outspoken_from passing_weight sentence_cap length_power
  tests: absence adversative barrier beauty clarity clause_edge concessive conclusion_marker condition
    conduct copula critique denial descriptive editing_verb empty_field error_measure evidence excused
    expected_act extreme_intensifier false_negator fault fault_shield feeling firm_opinion form_field
    format_term good_sense gravity heading heading_modifier heading_word hedge idiom informal intensifier
    learning_term looks mathematics_term merit methodology_term minor_heading mitigator negated negator
    new_clause newness no_wish obligation omitted opens_a_line organisation originality_term outspoken
    place_in_paper possession possibility predicative predicative_fault raising references_term relevance_term
    remedy results_term retelling rigour scarcity scholarship shortfall small_points smallness softener
    stop strengths_heading structure_term subject_word subordinator suggestion summary_heading summary_opener
    summary_verb systems_term tested_thing trouble under_strengths under_weaknesses used usefulness
    valued_thing verdict virtue weaknesses_heading wish_cue wished wishing work_noun worth writing_term
  lexicons: en/grammar.yaml en/opinions.yaml en/peer_review.yaml en/technical.yaml en/review_talk.yaml
    en/aspects.yaml
  aspects: references format structure writing originality methodology results relevance
es_core:
  rules: filler high_mark low_mark negate negate_next_word lack lack_of_fault negate_backwards negated_praise
    negated_high_praise negated_fault failure plain_denial good_measure bad_measure intensify intensify_backwards
    superlative mitigate big_fault big_is_not_good small_fault excess denied_excess comparison wish
    attempt condition question before_adversative after_adversative concession firm_advice faults_weigh_more
    first_impression last_word summing_up
  params: intensity mitigation denied_praise denied_fault faint_blame failure plain_denial wished_praise
    before_but after_but conceded fault_weight advice title_weight ending_weight summing_up_weight
  tests: adversative advice_against advice_for affirmation aside_opener attempt_word bad_manners barrier
    beauty big_fault_word boredom breaking_down clause_break clause_opener comfort concessive copula
    could denial_phrase denied_fault_phrase denied_praise_phrase discomfort disliking duty_verb emoticon_fault
    emoticon_praise excess_word expectation_word experienced fading_word false_denial false_negator
    fault flat_no fronted further_intensifier further_late_intensifier further_mitigator further_wish
    general_fault general_praise good_manners good_sense good_value hearsay_word high_word imitation
    insistence intensifier interest judging_verb lack_word late_intensifier less_is_better liking
    look_alike low_word marking misspelt_fault misspelt_praise mitigator more_is_better near_negator
    needs_improving negated negator nonsense offering_verb originality out_of_ten pause poor_value
    praise product_look_alike pronoun slang_fault slang_praise small_fault_word summing_up_word ugliness
    unmatched unreal utter_lack wish_word working_well
  lexicons: es/core/quality.yaml es/core/feelings.yaml es/core/style.yaml es/core/products.yaml es/core/service.yaml
    es/core/informal.yaml es/core/denials.yaml es/core/neutral.yaml es/core/function_words.yaml
  aspects: ''
es_hotels:
  rules: filler high_mark low_mark negate negate_next_word lack lack_of_fault negate_backwards negated_praise
    negated_high_praise negated_fault failure plain_denial good_measure bad_measure intensify intensify_backwards
    superlative mitigate big_fault big_is_not_good small_fault excess denied_excess comparison wish
    attempt condition question room_for_improvement doubtful_stars before_adversative after_adversative
    concession firm_advice faults_weigh_more first_impression last_word summing_up room staff food
    location cleanliness price
  params: intensity mitigation denied_praise denied_fault faint_blame failure plain_denial wished_praise
    before_but after_but conceded fault_weight advice title_weight ending_weight summing_up_weight
    improvement
  tests: adversative advice_against advice_for affirmation aside_opener attempt_word bad_manners barrier
    beauty big_fault_word boredom breaking_down clause_break clause_opener cleanliness_term comfort
    concessive copula could denial_phrase denied_fault_phrase denied_praise_phrase discomfort disliking
    duty_verb emoticon_fault emoticon_praise excess_word expectation_word experienced fading_word
    false_denial false_negator fault flat_no food_term fronted further_intensifier further_late_intensifier
    further_mitigator further_wish general_fault general_praise good_manners good_sense good_value
    hearsay_word high_word imitation improvement_word insistence intensifier interest judging_verb
    lack_word late_intensifier less_is_better liking location_term look_alike low_word marking misspelt_fault
    misspelt_praise mitigator more_is_better near_negator needs_improving negated negator nonsense
    offering_verb originality out_of_ten pause poor_value praise price_term product_look_alike pronoun
    room_term slang_fault slang_praise small_fault_word staff_term stay_denial stay_fault stay_neutral
    stay_praise summing_up_word ugliness unmatched unreal utter_lack wish_word working_well
  lexicons: es/core/quality.yaml es/core/feelings.yaml es/core/style.yaml es/core/products.yaml es/core/service.yaml
    es/core/informal.yaml es/core/denials.yaml es/core/neutral.yaml es/core/function_words.yaml es/hotels.yaml
  aspects: room staff food location cleanliness price
es_movies:
  rules: filler high_mark low_mark quoted_title negate negate_next_word lack lack_of_fault negate_backwards
    negated_praise negated_high_praise negated_fault failure plain_denial good_measure bad_measure
    intensify intensify_backwards superlative mitigate big_fault big_is_not_good small_fault excess
    denied_excess comparison wish attempt condition question before_adversative after_adversative
    concession firm_advice faults_weigh_more first_impression last_word summing_up story acting directing
    picture music
  params: intensity mitigation denied_praise denied_fault faint_blame failure plain_denial wished_praise
    before_but after_but conceded fault_weight advice title_weight ending_weight summing_up_weight
  tests: acting_term adversative advice_against advice_for affirmation aside_opener attempt_word bad_manners
    barrier beauty big_fault_word boredom breaking_down clause_break clause_opener comfort concessive
    copula could denial_phrase denied_fault_phrase denied_praise_phrase directing_term discomfort
    disliking duty_verb emoticon_fault emoticon_praise excess_word expectation_word experienced fading_word
    faint_blame_word faint_praise false_denial false_negator fault film_denial film_fault film_praise
    flat_no fronted further_intensifier further_late_intensifier further_mitigator further_wish general_fault
    general_praise good_manners good_sense good_value hearsay_word high_word imitation insistence
    intensifier interest judging_verb lack_word late_intensifier less_is_better liking look_alike
    low_word marking misspelt_fault misspelt_praise mitigator more_is_better music_term near_negator
    needs_improving negated negator nonsense offering_verb originality out_of_ten pause picture_term
    plot_word poor_value praise product_look_alike pronoun slang_fault slang_praise small_fault_word
    story_term summing_up_word ugliness unmatched unreal utter_lack wish_word working_well
  lexicons: es/core/quality.yaml es/core/feelings.yaml es/core/style.yaml es/core/products.yaml es/core/service.yaml
    es/core/informal.yaml es/core/denials.yaml es/core/neutral.yaml es/core/function_words.yaml es/movies.yaml
  aspects: story acting directing picture music
es_paper:
  rules: favour_praise weigh_faults suggest negate intensify mitigate references format structure
    writing question negated_verb adversative
  params: positive_bias negative_bias suggestion_cost question_cost negated_verb_cost intensity adversative_weight
  tests: adversative content_word fault format_term intensifier mitigator negator praise references_term
    structure_term suggestion writing_term
  lexicons: es/paper.yaml
  aspects: references format structure writing
es_reviews:
  rules: quotation technical_problem technical_sense subject_matter purpose form_heading negate denied_belief
    negate_next_word lack lack_of_fault negate_backwards named_quality negated_praise negated_high_praise
    negated_fault accept reject denied_verdict missing missing_merit too_little out_of_proportion
    rated_low rated_high intensify intensify_backwards superlative mitigate big_fault big_is_not_good
    small_fault excess denied_excess ask_for_change wish imagined_praise requested_praise attempt
    condition question open_question before_adversative after_adversative concession faults_weigh_more
    under_strengths under_weaknesses detail whole_paper opening conclusion new_remark references format
    structure writing originality methodology results relevance high_mark low_mark failure plain_denial
    good_measure bad_measure comparison filler firm_advice first_impression last_word summing_up
  params: intensity mitigation denied_praise denied_fault faint_blame failure plain_denial wished_praise
    before_but after_but conceded fault_weight advice title_weight ending_weight summing_up_weight
    verdict absence no_merit request doubt listed_point detail_weight whole_weight opening_weight
    summary_weight sentence_cap length_discount
  tests: acceptance adversative advice_for affirmation after_verdict appeal article aside asking aspect_term
    attempt_word badly_laid_out bare_opinion barrier belief big_fault_word bullet clarity clause_break
    clause_opener computing_term concessive contribution copula could courtesy decided degree_word
    denial_phrase details_heading empty_phrase endorsement excess_word experienced false_negator fault
    fault_size field_adjective finding_verb flat_complaint flat_no flatly_stated format_term fronted
    frown general_fault general_praise hard hard_to_read heading heading_end hearsay_word high_grade
    high_word in_the_paper infinitive insistence intensifier joint judgement_due judging_verb lack_word
    late_intensifier less_is_better list_goes_on little logical_order look_alike low_grade low_word
    main_statement manner marking mathematics_term merit methodology_term misprints mistakes mitigator
    more_is_better natural_science_term near_negator negated negator no_complaint not_research novelty
    of_the_paper only opposition order originality_term other_heading out_of_ten overall_quality overall_weakness
    overall_word paper_part paper_word pause plain_adjective possible_fault praise predicate presentation_term
    pronoun purpose_word quality quotes_the_review readability references_term regret rejection relevance_term
    remark_end remark_link reporting_verb request_end request_word results_term reviewer_pleased revision_verb
    rigour seriousness several shallow should_be showing_verb singling_out size_word small_fault_word
    smile social_science_term something_else starts_a_point stated_verdict statistics_term strengths_heading
    structure_term studied_thing study_word substance summing_up_word technical_term term_adjective
    tool_verb two_faced unclear unimportant unmatched unoriginal unreal unsound urgent_word urging
    validates verdict_lead verdict_word weaknesses_heading well_read well_supported wish_word writing_term
  lexicons: es/core/quality.yaml es/core/neutral.yaml es/core/function_words.yaml es/peer_review/neutral.yaml
    es/peer_review/sciences.yaml es/peer_review/cues.yaml es/peer_review/praise.yaml es/peer_review/faults.yaml
    es/peer_review/aspects.yaml
  aspects: references format structure writing originality methodology results relevance
es_syntax:
  rules: quotation technical_problem technical_sense subject_matter purpose form_heading negate denied_belief
    negate_next_word lack lack_of_fault negate_backwards named_quality negated_praise negated_high_praise
    negated_fault accept reject denied_verdict missing missing_merit too_little out_of_proportion
    rated_low rated_high intensify intensify_backwards superlative mitigate big_fault big_is_not_good
    small_fault excess denied_excess ask_for_change wish imagined_praise requested_praise attempt
    condition question open_question before_adversative after_adversative concession faults_weigh_more
    under_strengths under_weaknesses detail whole_paper opening conclusion new_remark references format
    structure writing originality methodology results relevance high_mark low_mark failure plain_denial
    good_measure bad_measure comparison filler firm_advice first_impression last_word summing_up
  params: intensity mitigation denied_praise denied_fault faint_blame failure plain_denial wished_praise
    before_but after_but conceded fault_weight advice title_weight ending_weight summing_up_weight
    verdict absence no_merit request doubt listed_point detail_weight whole_weight opening_weight
    summary_weight sentence_cap length_discount
  tests: acceptance adversative advice_for affirmation after_verdict appeal article aside asking aspect_term
    attempt_word badly_laid_out bare_opinion barrier belief big_fault_word bullet clarity clause_break
    clause_opener computing_term concessive contribution copula could courtesy decided degree_word
    denial_phrase details_heading empty_phrase endorsement excess_word experienced false_negator fault
    fault_size field_adjective finding_verb flat_complaint flat_no flatly_stated format_term fronted
    frown general_fault general_praise hard hard_to_read heading heading_end hearsay_word high_grade
    high_word in_the_paper infinitive insistence intensifier joint judgement_due judging_verb lack_word
    late_intensifier less_is_better list_goes_on little logical_order look_alike low_grade low_word
    main_statement manner marking mathematics_term merit methodology_term misprints mistakes mitigator
    more_is_better natural_science_term near_negator negated negator no_complaint not_research novelty
    of_the_paper only opposition order originality_term other_clause other_heading out_of_ten overall_quality
    overall_weakness overall_word paper_part paper_word pause plain_adjective possible_fault praise
    predicate presentation_term pronoun purpose_word quality quotes_the_review readability references_term
    regret rejection relevance_term remark_end remark_link reporting_verb request_end request_word
    results_term reviewer_pleased revision_verb rigour seriousness several shallow should_be showing_verb
    singling_out size_word small_fault_word smile social_science_term something_else starts_a_point
    stated_verdict statistics_term strengths_heading structure_term studied_thing study_word substance
    summing_up_word technical_term term_adjective tool_verb two_faced unclear unimportant unmatched
    unoriginal unreal unsound urgent_word urging validates verdict_lead verdict_word weaknesses_heading
    well_read well_supported wish_word writing_term
  lexicons: es/core/quality.yaml es/core/neutral.yaml es/core/function_words.yaml es/peer_review/neutral.yaml
    es/peer_review/sciences.yaml es/peer_review/cues.yaml es/peer_review/praise.yaml es/peer_review/faults.yaml
    es/peer_review/aspects.yaml
  aspects: references format structure writing originality methodology results relevance
