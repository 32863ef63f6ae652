# The samples in the comments of the files that `rsrules new` writes.
praise_adjective: sabroso
praise_text: El postre estaba muy bueno.
fault_nouns: gotera, lista de espera
cue_verb: llegar
cue_word: tarde
cue_text: El pedido llegó muy tarde.
denied_text: El pedido nunca llega tarde.
aspect_name: delivery
aspect_word: pedido
