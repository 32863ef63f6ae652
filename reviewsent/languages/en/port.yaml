# What `rsrules port` needs to know about the language.

# The grammar's class of the nouns that opinions are about.
topic_class: topic_noun

# The examples of a drafted aspect, and of a word whose sign depends on its topic.
praised: Excellent {topic}.
paired: "{word} {topic}"

# Words that are neither an opinion nor a topic, in any form and wherever they stand.
never:
  months: >-
    january february march april may june july august september october november december
  times: >-
    monday tuesday wednesday thursday friday saturday sunday minute hour day night week month year
    time moment occasion
  numbers: first second third last couple half dollar  # and amounts.yaml
  auxiliaries: be have do can could will would shall should might must get seem
  vague nouns: thing kind sort way part rest side case fact lot bit
