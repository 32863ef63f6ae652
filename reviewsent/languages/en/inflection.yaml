# How dictionary forms inflect.
#
# Under each heading, the longest key that ends the dictionary form applies ("^" is the word's
# start). Each STEM+SET replaces that ending with STEM and then adds any ending of SET.
# In a set, "-" is no ending at all.

invariable: a an and as at by for from i in is it no not of on or so than that the this to up with

attached: {to: "", endings: ""}

headings:
  adjectives:
    "": +adjective
    e: +adjective_e
    le: l+adjective_e l+adverb_y
    ll: ll+adjective ll+adverb_y
    y: +adjective_y
    ic: ic+adjective ical+adjective
    g: g+adjective gg+graded
    n: n+adjective nn+graded
    t: t+adjective tt+graded
    ^good: good+base
    ^bad: bad+base bad+adverb
  nouns:
    "": +noun
    s: s+noun_es
    x: x+noun_es
    ch: ch+noun_es
    sh: sh+noun_es
    sis: s+noun_is
    y: y+noun +noun_y
  verbs:
    "": +verb
    e: +verb_e
    ee: e+verb_e ee+gerund
    y: y+verb +verb_y
    s: s+verb_es
    x: x+verb_es
    ch: ch+verb_es
    sh: sh+verb_es
    b: b+verb bb+doubled
    d: d+verb dd+doubled
    g: g+verb gg+doubled
    l: l+verb ll+doubled
    m: m+verb mm+doubled
    n: n+verb nn+doubled
    p: p+verb pp+doubled
    r: r+verb rr+doubled
    t: t+verb tt+doubled
    ^make: mak+verb_e made+past
    take: tak+verb_e took+past taken+past
    ^give: giv+verb_e gave+past given+past
    write: writ+verb_e wrote+past written+past
    ^find: find+verb found+past
    ^think: think+verb thought+past
    ^show: show+verb shown+past
    stand: stand+verb stood+past
    lead: lead+verb led+past
    ^hold: hold+verb held+past
    ^leave: leav+verb_e left+past
    ^lose: los+verb_e lost+past
    ^build: build+verb built+past
    ^bring: bring+verb brought+past
    ^feel: feel+verb felt+past
    ^keep: keep+verb kept+past
    ^mean: mean+verb meant+past
    ^fall: fall+verb fell+past fallen+past
    ^know: know+verb knew+past known+past
    ^choose: choos+verb_e chose+past chosen+past
    ^draw: draw+verb drew+past drawn+past
    ^break: break+verb broke+past broken+past
    ^buy: buy+verb bought+past
    come: com+verb_e came+past
    ^tell: tell+verb told+past
    ^say: say+verb said+past
    ^pay: pay+verb paid+past
    ^hide: hid+verb_e hid+past hidden+past
    ^forget: forget+verb forgett+gerund forgot+past forgotten+past
    ^get: get+verb gett+gerund got+past gotten+past
    ^run: run+verb runn+gerund ran+past
    ^see: see+unchanging see+gerund saw+past seen+past
    ^spend: spend+verb spent+past
    ^be: +be
    ^have: +have
    ^do: +do
    ^go: +go

sets:
  base: {base: "-"}
  adverb: {adverb: ly}
  adverb_y: {adverb: y}
  graded: {comparative: er, superlative: est}
  adjective: {base: "-", comparative: er, superlative: est, adverb: ly}
  adjective_e: {base: e, comparative: er, superlative: est, adverb: ely}
  adjective_y: {base: y, comparative: ier, superlative: iest, adverb: ily}
  noun: {singular: "-", plural: s}
  noun_es: {singular: "-", plural: es}
  noun_is: {singular: is, plural: es}
  noun_y: {plural: ies}
  verb: {base: "-", present: s, past: ed, gerund: ing}
  verb_e: {base: e, present: es, past: ed, gerund: ing}
  verb_es: {base: "-", present: es, past: ed, gerund: ing}
  verb_y: {present: ies, past: ied}
  unchanging: {base: "-", present: s}
  doubled: {past: ed, gerund: ing}
  gerund: {gerund: ing}
  past: {past: "-"}
  be: {base: be, present: am is are, past: was were been, gerund: being}
  have: {base: have, present: has, past: had, gerund: having}
  do: {base: do, present: does, past: did done, gerund: doing}
  go: {base: go, present: goes, past: went gone, gerund: going}
