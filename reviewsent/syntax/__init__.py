"""From the text of a rule file to frozen nodes, and back to tidy text."""
