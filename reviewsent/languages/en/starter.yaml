# The samples in the comments of the files that `rsrules new` writes.
praise_adjective: tasty
praise_text: The dessert was very good.
fault_nouns: leak, waiting list
cue_verb: arrive
cue_word: late
cue_text: The order arrived very late.
denied_text: The order never arrives late.
aspect_name: delivery
aspect_word: order
