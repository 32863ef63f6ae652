# What an editor and `rsrules show` say about a keyword or a built-in test. Words that share a
# line share its meaning. docs/language.md has the details.

# Statements
language: Says how text is split and words are inflected.
include: Takes over everything in another rule file, at this point.
lexicon: Adds a lexicon. A later one overrides an earlier one.
param: Names a number. The range after "in" is what `tune` may search.
define: Names a pattern.
extend: Adds an alternative to a definition or a class, or more clauses to an included rule.
stages: Names stages, in the order in which they run.
stage: The rules below this line run at the end of that stage.
rule: A cue to look for, the targets that it reaches, and what happens to them.
aspect: Gathers under one name the opinions about the words that it is given to.
replace: Gives an included rule a new body, in the same place.
disable: Drops included rules, or an included lexicon.
clauses split: Says where a clause ends.
classes: The scores from which a review goes to the next class.
certainty: The chance that the binary class is right, at each distance from its threshold.
classifier features learner: Part of a recipe for a learned model.
capped: A stronger sentence is weighed down until it counts this much.

# Clauses
when: The cue. Several "when" lines are alternatives.
unless: Blocks the cues that it overlaps.
on: The targets. Without this line, the target is the cue's last token.
then: What happens to the targets.
expect: An example, which `rsrules test` runs.
until: A barrier, which stops the scope and is not a target.
where: Keeps only the targets that pass this test.
nearest: Keeps only the closest target on each side.
each: A target that several cues reach is hit once for each of them.
fires fire: Whether the rule reaches a target in this text.
about: Compares the opinions about that topic.

# Scopes
cue: All the cue's tokens.
next previous: That many tokens after or before the cue, within its sentence; or that sentence.
section: Everything after the cue, up to the rule's next cue or the review's end.
head children subtree: By the dependency parse, from the cue's last token. Loads the parser.

# Effects
set add multiply divide: Changes each target's value by a number or a parameter.
flip: Changes the sign of each target's value.
shift: Moves each target's value that far towards the other sign. 0 stays 0.
ignore: Sets the target to 0 for good. Later rules do not take it as a cue or a target.
mark unmark: Leaves or removes a name that later rules can test.
weigh: Multiplies the weight of the target's sentence.
join: Makes one opinion, or one topic, of the cue, the target and the words between them.
attach: Makes the cue the topic of the targets. An opinion keeps its first topic.
share: Gives the cue, a topic, the opinions of the targets, which are topics too.
default: Gives the opinion this aspect only if nothing else gives it one.
credit: Adds the target's value to that aspect, with no topic involved.

# Tests
forms: Any inflected form of the word or phrase, listed in a lexicon or not.
form: A word that is inflected in that form.
after before: The token next to a match of what follows. In a rule's first line, it places the rule.
first last: The place of a token in its clause, sentence, line or review.
value: The token's value as it stands now.
listed: The lexicon's value, which no rule changes.
amount: The size of a number, in figures or as one word.
polar: A token whose value is now other than 0.
positive: A token whose value is now above 0.
negative: A token whose value is now below 0.
word number punctuation opening_quote closing_quote: A token of this kind.
anything: Any one token.
capitals: A word that is typed in capitals.
capitalised: A word that starts with a capital.
repeated: A punctuation mark that follows the same mark.
claimed: A token that a rule's cue named as it made an opinion.
attached: An opinion that has a topic by now.
discussed: A topic that has an opinion by now.
morph: A morphological feature. Loads the tagger.
dep: A dependency label. Loads the parser.
ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X:
  A part of speech of Universal Dependencies. Loads the tagger.
