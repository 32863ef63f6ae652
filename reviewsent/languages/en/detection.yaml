# Words by which a text is recognised as English. Write them in lower case.

# Common in English, and absent or rare in its neighbours. Words that Spanish writers borrow
# (paper, abstract, review, test, ok) do not belong here.
own: >
  the and this that these those with without from not it its it's they their there which what why
  how when where who would should could can cannot can't does doesn't don't didn't did isn't aren't
  wasn't won't were been being have had very too but however although than then because about into
  only more most much many some any other such our you your she his i'm i've please thanks thank
  good great nice poor poorly weak strong clear clearly unclear written writing lacks lack missing
  novelty interesting excellent convincing unconvincing wrong easy authors results work method
  experiments approach proposed overall reject accept rejected accepted needs seems nothing really
  enough boring awful amazing wonderful useful confusing limited strengths weaknesses
  solid sound thorough flawed flaw flaws sloppy vague shallow misleading promising insightful
  impressive outstanding disappointing borderline unreadable readable incorrect best better
  worse worst few little new hard difficult fails fail loved liked enjoyed hate hated
  evaluation presentation analysis evidence proof proofs
  problem problems issues concerns comments study studies typos mistakes none room
  dirty clean friendly movie waste worth recommend recommended rooms staff breakfast location
  service stay stayed food bed beds price quality noisy lovely beautiful comfortable helpful never

# As common in English, but a neighbouring language has them too.
shared: >
  a an of to in is are was be as at by for on or if so no i we he me my do has all also will well
  one two just bad paper code hotel

# Word endings that count a little where the lists above leave a doubt.
endings: tion tions ly ness ful less ous ive ity ated ited cted sed ned ded ght ship ough
