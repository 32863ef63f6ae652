# How dictionary forms inflect.
#
# Under each heading, the longest key that ends the dictionary form applies ("^" is the word's
# start). Each STEM+SET replaces that ending with STEM and then adds any ending of SET.
# In a set, "-" is no ending at all.

invariable: a an and as at by for from i in is it no not of on or so than that the this to up with

attached: {to: "", endings: ""}
pronominal: {ending: "", pronouns: "", between: "", auxiliaries: ""}

# A word of a phrase takes these forms whatever the phrase's heading: "meet criterion", "met criteria".
in_phrases: plural present past gerund

headings:
  adjectives:
    "": +adjective
    e: +adjective_e
    le: l+adjective_e l+adverb_y
    ll: ll+adjective ll+adverb_y
    y: +adjective_y
    ic: ic+adjective ical+adjective
    d: d+adjective dd+graded
    m: m+adjective mm+graded
    ue: u+adjective_e u+adverb
    g: g+adjective gg+graded
    n: n+adjective nn+graded
    t: t+adjective tt+graded
    ^good: good+base
    ^public: public+adjective
    ^whole: whol+adjective_e whol+adverb
    ^shy: shy+adjective
    ^bad: bad+base bad+adverb
  nouns:
    "": +noun
    s: s+noun_es
    x: x+noun_es
    ch: ch+noun_es
    sh: sh+noun_es
    sis: s+noun_is
    y: y+noun +noun_y
    o: o+noun o+noun_es
    z: z+noun_es
    lf: lf+noun lves+plural
    ^leaf: leaf+noun leaves+plural
    ^thief: thief+noun thieves+plural
    knife: knife+noun knives+plural
    ^wife: wife+noun wives+plural
    ^life: life+noun lives+plural
    man: man+noun men+plural
    ^child: child+noun children+plural
    ^person: person+noun people+plural
    ^foot: foot+noun feet+plural
    ^tooth: tooth+noun teeth+plural
    ^mouse: mouse+noun mice+plural
    ^louse: louse+noun lice+plural
    ^criterion: criterion+noun criteria+plural
    ^phenomenon: phenomenon+noun phenomena+plural
    trix: trix+noun_es trices+plural
    ^appendix: appendix+noun_es appendices+plural
    ^index: index+noun_es indices+plural
    ^vertex: vertex+noun_es vertices+plural
    ^corpus: corpus+noun_es corpora+plural
    ^stimulus: stimulus+noun_es stimuli+plural
    ^formula: formula+noun formulae+plural
    imum: imum+noun ima+plural
  verbs:
    "": +verb
    e: +verb_e
    ee: e+verb_e ee+gerund
    y: y+verb +verb_y
    s: s+verb_es
    x: x+verb_es
    ch: ch+verb_es
    sh: sh+verb_es
    ie: i+verb_e y+gerund
    o: o+verb_es
    z: z+verb_es
    c: c+verb ck+doubled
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
    give: giv+verb_e gave+past given+past
    write: writ+verb_e wrote+past written+past
    ^find: find+verb found+past
    think: think+verb thought+past
    ^show: show+verb shown+past
    stand: stand+verb stood+past
    lead: lead+verb led+past
    hold: hold+verb held+past
    ^leave: leav+verb_e left+past
    ^lose: los+verb_e lost+past
    build: build+verb built+past
    ^bring: bring+verb brought+past
    ^feel: feel+verb felt+past
    ^keep: keep+verb kept+past
    ^mean: mean+verb meant+past
    ^fall: fall+verb fell+past fallen+past
    ^know: know+verb knew+past known+past
    ^choose: choos+verb_e chose+past chosen+past
    draw: draw+verb drew+past drawn+past
    ^break: break+verb broke+past broken+past
    ^buy: buy+verb bought+past
    come: com+verb_e came+past
    ^tell: tell+verb told+past
    ^say: say+verb said+past
    pay: pay+verb paid+past
    ^hide: hid+verb_e hid+past hidden+past
    ^forget: forget+verb forgett+gerund forgot+past forgotten+past
    ^get: get+verb gett+gerund got+past gotten+past
    run: run+verb runn+gerund ran+past
    ^see: see+unchanging see+gerund saw+past seen+past
    spend: spend+verb spent+past
    ^arise: aris+verb_e arose+past arisen+past
    ^rise: ris+verb_e rose+past risen+past
    ^bear: bear+verb borne+past
    ^beat: beat+verb beat+past beaten+past
    ^begin: begin+verb beginn+gerund began+past begun+past
    ^bend: bend+verb bent+past
    ^bite: bit+verb_e bitten+past
    ^bleed: bleed+verb bled+past
    ^blow: blow+verb blew+past blown+past
    ^burn: burn+verb burnt+past
    ^burst: burst+verb burst+past
    ^cast: cast+verb cast+past
    ^catch: catch+verb_es caught+past
    ^cost: cost+verb cost+past
    ^creep: creep+verb crept+past
    ^cut: cut+verb cutt+gerund cut+past
    ^deal: deal+verb dealt+past
    ^dig: dig+verb digg+gerund dug+past
    ^dream: dream+verb dreamt+past
    ^drink: drink+verb drank+past drunk+past
    ^drive: driv+verb_e drove+past driven+past
    ^dwell: dwell+verb dwelt+past
    ^eat: eat+verb ate+past eaten+past
    ^feed: feed+verb fed+past
    ^fight: fight+verb fought+past
    ^fit: fit+verb fitt+gerund fit+past fitted+past
    ^overfit: overfit+verb overfitt+gerund overfit+past overfitted+past
    ^forbid: forbid+verb forbidd+gerund forbade+past forbidden+past
    ^freeze: freez+verb_e froze+past frozen+past
    grow: grow+verb grew+past grown+past
    ^hang: hang+verb hung+past
    hear: hear+verb heard+past
    ^hit: hit+verb hitt+gerund hit+past
    ^hurt: hurt+verb hurt+past
    ^lay: lay+verb laid+past
    ^learn: learn+verb learnt+past
    ^lend: lend+verb lent+past
    ^let: let+verb lett+gerund let+past
    ^light: light+verb lit+past
    ^meet: meet+verb met+past
    ^prove: prov+verb_e proven+past
    ^put: put+verb putt+gerund put+past
    ^quit: quit+verb quitt+gerund quit+past
    ^read: read+verb read+past
    ^ride: rid+verb_e rode+past ridden+past
    ^override: overrid+verb_e overrode+past overridden+past
    ^ring: ring+verb rang+past rung+past
    ^seek: seek+verb sought+past
    sell: sell+verb sold+past
    ^send: send+verb sent+past
    ^set: set+verb sett+gerund set+past
    ^upset: upset+verb upsett+gerund upset+past
    ^shake: shak+verb_e shook+past shaken+past
    ^shed: shed+verb shedd+gerund shed+past
    shine: shin+verb_e shone+past
    ^shoot: shoot+verb shot+past
    ^shrink: shrink+verb shrank+past shrunk+past
    ^shut: shut+verb shutt+gerund shut+past
    ^sing: sing+verb sang+past sung+past
    ^sink: sink+verb sank+past sunk+past
    ^sit: sit+verb sitt+gerund sat+past
    ^sleep: sleep+verb slept+past
    ^smell: smell+verb smelt+past
    ^speak: speak+verb spoke+past spoken+past
    spell: spell+verb spelt+past
    ^spill: spill+verb spilt+past
    ^split: split+verb splitt+gerund split+past
    ^spoil: spoil+verb spoilt+past
    ^spread: spread+verb spread+past
    ^steal: steal+verb stole+past stolen+past
    ^stick: stick+verb stuck+past
    ^sting: sting+verb stung+past
    ^stink: stink+verb stank+past stunk+past
    ^strike: strik+verb_e struck+past
    ^strive: striv+verb_e strove+past striven+past
    ^swear: swear+verb swore+past sworn+past
    ^sweep: sweep+verb swept+past
    ^swim: swim+verb swimm+gerund swam+past swum+past
    ^teach: teach+verb_es taught+past
    ^tear: tear+verb tore+past torn+past
    ^throw: throw+verb threw+past thrown+past
    ^wake: wak+verb_e woke+past woken+past
    ^wear: wear+verb wore+past worn+past
    ^weep: weep+verb wept+past
    ^win: win+verb winn+gerund won+past
    ^fly: fly+verb fl+verb_y flew+past flown+past
    ^undo: un+do
    ^redo: re+do
    ^overdo: over+do
    ^outdo: out+do
    ^undergo: under+go
    ^begin: begin+verb beginn+gerund began+past begun+past
    ^bend: bend+verb bent+past
    ^blow: blow+verb blew+past blown+past
    ^catch: catch+verb_es caught+past
    ^drive: driv+verb_e drove+past driven+past
    ^eat: eat+verb ate+past eaten+past
    ^fly: fly+verb fl+verb_y flew+past flown+past
    ^freeze: freez+verb_e froze+past frozen+past
    ^grow: grow+verb grew+past grown+past
    ^hang: hang+verb hung+past
    ^hear: hear+verb heard+past
    ^meet: meet+verb met+past
    ^ring: ring+verb rang+past rung+past
    ^rise: ris+verb_e rose+past risen+past
    ^send: send+verb sent+past
    shine: shin+verb_e shone+past
    ^sink: sink+verb sank+past sunk+past
    ^sit: sit+verb sitt+gerund sat+past
    ^sleep: sleep+verb slept+past
    ^speak: speak+verb spoke+past spoken+past
    ^steal: steal+verb stole+past stolen+past
    ^stick: stick+verb stuck+past
    ^stink: stink+verb stank+past stunk+past
    ^strike: strik+verb_e struck+past
    ^swear: swear+verb swore+past sworn+past
    ^throw: throw+verb threw+past thrown+past
    ^wake: wak+verb_e woke+past woken+past
    ^wear: wear+verb wore+past worn+past
    ^win: win+verb winn+gerund won+past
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
  plural: {plural: "-"}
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
