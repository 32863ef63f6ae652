# How dictionary forms inflect. Everything is written without accents.
#
# Under each heading, the longest key that ends the dictionary form applies ("^" is the word's
# start). Each STEM+SET replaces that ending with STEM and then adds any ending of SET.
# In a set, "-" is no ending at all.

invariable: a al como con de del e el en le lo mas me mi muy ni no nos o para pero por que se si sin te un y ya

# Pronouns that attach to these forms.
attached:
  to: infinitive gerund
  endings: lo la los las le les se me te nos selo sela selos selas melo mela oslo osla os

headings:
  adjectives:
    "": +consonant
    o: +o
    co: c+o qu+very
    go: g+o gu+very
    a: a+vowel
    i: i+vowel i+consonant
    u: u+vowel u+consonant
    e: e+vowel +very
    ble: ble+vowel bil+very
    z: z+bare c+es c+very
    or: or+consonant or+feminine
    on: on+consonant on+feminine
    es: es+consonant es+feminine
    amplio: ampli+o ampl+very
    limpio: limpi+o limp+very
    sucio: suci+o suc+very
    ^bueno: buen+o buen+bare
    ^malo: mal+o
    ^grande: grande+vowel grand+very gran+bare
    ^mejor: mejor+consonant
    ^peor: peor+consonant
    ^menor: menor+consonant
    ior: ior+consonant
  nouns:
    "": +noun_es
    a: a+noun_s
    e: e+noun_s
    i: i+noun_s i+noun_es
    o: o+noun_s
    u: u+noun_s u+noun_es
    z: z+bare c+es
    b: b+noun_s
    c: c+noun_s
    g: g+noun_s
    k: k+noun_s
    m: m+noun_s
    p: p+noun_s
    t: t+noun_s
    er: er+noun_s er+noun_es
  verbs:
    ar: +ar
    car: c+ar qu+ar_e
    gar: g+ar gu+ar_e
    zar: z+ar c+ar_e
    er: +er
    cer: c+er zc+er_a z+er_a
    ger: g+er j+er_a
    eer: e+er ey+er_i
    ir: +ir
    gir: g+ir j+er_a
    guir: gu+ir g+er_a
    uir: u+ir uy+er_stressed uy+er_i
    ucir: uc+ir uzc+er_a uj+strong_past
    # Stems that change under the stress.
    mendar: mend+ar miend+ar_stressed
    ^pensar: pens+ar piens+ar_stressed
    ^repensar: repens+ar repiens+ar_stressed
    ^cerrar: cerr+ar cierr+ar_stressed
    certar: cert+ar ciert+ar_stressed
    pertar: pert+ar piert+ar_stressed
    ^calentar: calent+ar calient+ar_stressed
    ^negar: neg+ar negu+ar_e nieg+ar_stressed niegu+ar_e
    pezar: pez+ar pec+ar_e piez+ar_stressed piec+ar_e
    menzar: menz+ar menc+ar_e mienz+ar_stressed mienc+ar_e
    forzar: forz+ar forc+ar_e fuerz+ar_stressed fuerc+ar_e
    gonzar: gonz+ar guenz+ar_stressed
    ^colgar: colg+ar cuelg+ar_stressed cuelgu+ar_e
    mostrar: mostr+ar muestr+ar_stressed
    contrar: contr+ar cuentr+ar_stressed
    ^contar: cont+ar cuent+ar_stressed
    ^costar: cost+ar cuest+ar_stressed
    probar: prob+ar prueb+ar_stressed
    cordar: cord+ar cuerd+ar_stressed
    ^sonar: son+ar suen+ar_stressed
    ^soñar: soñ+ar sueñ+ar_stressed
    ^renovar: renov+ar renuev+ar_stressed
    ^jugar: jug+ar jueg+ar_stressed juegu+ar_e
    ^entender: entend+er entiend+er_stressed
    ^atender: atend+er atiend+er_stressed
    ^extender: extend+er extiend+er_stressed
    ^tender: tend+er tiend+er_stressed
    ^defender: defend+er defiend+er_stressed
    cender: cend+er ciend+er_stressed
    perder: perd+er pierd+er_stressed
    mover: mov+er muev+er_stressed
    olver: olv+er uelv+er_stressed uelt+participle
    ^doler: dol+er duel+er_stressed
    ^soler: sol+er_unstressed suel+er_stressed
    ^oler: ol+er_unstressed huel+er_stressed
    romper: romp+er rot+participle
    erir: er+ir ier+er_stressed ir+ir_raised
    ertir: ert+ir iert+er_stressed irt+ir_raised
    entir: ent+ir ient+er_stressed int+ir_raised
    ormir: orm+ir uerm+er_stressed urm+ir_raised
    ^morir: mor+ir muer+er_stressed mur+ir_raised muert+participle
    edir: ed+ir id+er_stressed id+ir_raised
    ^medir: med+ir_unstressed mid+er_stressed mid+ir_raised
    etir: et+ir it+er_stressed it+ir_raised
    ervir: erv+ir irv+er_stressed irv+ir_raised
    ^rendir: rend+ir rind+er_stressed rind+ir_raised
    egir: eg+ir ig+er_stressed ig+ir_raised ij+er_a
    seguir: segu+ir sigu+er_stressed sigu+ir_raised sig+er_a
    reir: re+ir_unstressed ri+er_stressed r+ir_raised
    scribir: scrib+ir scrit+participle
    brir: br+ir biert+participle
    # Irregular verbs, and their compounds.
    tener: ten+er_unstressed tien+er_stressed teng+er_a tuv+strong_past tendr+future
    poner: pon+er pong+er_a pus+strong_past pondr+future puest+participle
    venir: ven+ir_unstressed vien+er_stressed veng+er_a vin+strong_past vendr+future
    hacer: hac+er hag+er_a hic+strong_past hiz+strong_past har+future hech+participle
    facer: fac+er fag+er_a fic+strong_past fiz+strong_past far+future fech+participle
    decir: dec+ir_unstressed dic+er_stressed dic+ir_raised dig+er_a dij+strong_past dir+future dich+participle
    traer: tra+er traig+er_a traj+strong_past tray+er_i
    caer: ca+er caig+er_a cay+er_i
    valer: val+er valg+er_a valdr+future
    salir: sal+ir salg+er_a saldr+future
    querer: quer+er_unstressed quier+er_stressed quis+strong_past querr+future
    ^poder: pod+er_unstressed pued+er_stressed pud+strong_past podr+future
    ^saber: sab+er sep+er_a sup+strong_past sabr+future
    ^caber: cab+er_unstressed +caber quep+er_a cabr+future
    ^oir: +oir oig+er_a oy+er_i oir+future
    ^haber: +haber hub+strong_past habr+future
    ^estar: +estar estuv+strong_past estar+future
    ^ser: +ser ser+future
    ^ir: +go ir+future
    ^dar: +dar dar+future
    ^ver: +ver ver+future vist+participle

sets:
  o: {singular: o a, plural: os as, superlative: isimo isima isimos isimas, adverb: amente}
  vowel: {singular: "-", plural: s, adverb: mente}
  consonant: {singular: "-", plural: es, superlative: isimo isima isimos isimas, adverb: mente}
  feminine: {singular: a, plural: as, adverb: amente}
  very: {superlative: isimo isima isimos isimas}
  bare: {singular: "-", adverb: mente}
  es: {plural: es}
  noun_s: {singular: "-", plural: s}
  noun_es: {singular: "-", plural: es}
  ar:
    infinitive: ar
    gerund: ando
    participle: ado ada ados adas
    present: o as a amos ais an
    past: e aste o amos asteis aron
    imperfect: aba abas abamos abais aban
    future: are aras ara aremos areis aran
    conditional: aria arias ariamos ariais arian
    subjunctive: e es emos eis en
    past_subjunctive: ara aras aramos aran ase asemos asen
  ar_e: {past: e, subjunctive: e es emos eis en}
  ar_stressed: {present: o as a an, subjunctive: e es en}
  er:
    infinitive: er
    gerund: iendo
    participle: ido ida idos idas
    present: o es e emos eis en
    past: i iste io imos isteis ieron
    imperfect: ia ias iamos iais ian
    future: ere eras era eremos ereis eran
    conditional: eria erias eriamos eriais erian
    subjunctive: a as amos ais an
    past_subjunctive: iera ieras ieramos ieran iese iesemos iesen
  ir:
    infinitive: ir
    gerund: iendo
    participle: ido ida idos idas
    present: o es e imos is en
    past: i iste io imos isteis ieron
    imperfect: ia ias iamos iais ian
    future: ire iras ira iremos ireis iran
    conditional: iria irias iriamos iriais irian
    subjunctive: a as amos ais an
    past_subjunctive: iera ieras ieramos ieran iese iesemos iesen
  er_unstressed:
    infinitive: er
    gerund: iendo
    participle: ido ida idos idas
    present: emos eis
    past: i io imos ieron
    imperfect: ia ias iamos iais ian
  ir_unstressed:
    infinitive: ir
    participle: ido ida idos idas
    present: imos is
    past: i imos
    imperfect: ia ias iamos iais ian
  er_stressed: {present: o es e en, subjunctive: a as an}
  er_a: {present: o, subjunctive: a as amos ais an}
  er_i: {gerund: endo, past: o eron, past_subjunctive: era eran ese esen}
  ir_raised: {gerund: iendo, past: io ieron, subjunctive: amos ais, past_subjunctive: iera ieran iese iesen}
  strong_past:
    gerund: iendo
    past: e iste o imos isteis ieron eron
    past_subjunctive: iera ieras ieramos ieran iese iesemos iesen era eran
  future: {future: e as a emos eis an, conditional: ia ias iamos iais ian}
  participle: {participle: o a os as}
  caber: {present: cabe caben}
  oir: {infinitive: oir, participle: oido, present: oye oyen oyes oimos, past: oi, imperfect: oia oias oian oiamos}
  haber:
    infinitive: haber
    gerund: habiendo
    participle: habido
    present: he has ha hay hemos habeis han
    imperfect: habia habias habiamos habian
    subjunctive: haya hayas hayamos hayan
  estar:
    infinitive: estar
    gerund: estando
    participle: estado
    present: estoy estas esta estamos estais estan
    imperfect: estaba estabas estabamos estaban
    subjunctive: este estes estemos esten
  ser:
    infinitive: ser
    gerund: siendo
    participle: sido
    present: soy eres es somos sois son
    past: fui fuiste fue fuimos fueron
    imperfect: era eras eramos eran
    subjunctive: sea seas seamos sean
    past_subjunctive: fuera fueran fuese fuesen
  go:
    infinitive: ir
    gerund: yendo
    participle: ido
    present: voy vas va vamos vais van
    past: fui fuiste fue fuimos fueron
    imperfect: iba ibas ibamos iban
    subjunctive: vaya vayas vayamos vayais vayan
  dar:
    infinitive: dar
    gerund: dando
    participle: dado dada dados dadas
    present: doy das da damos dais dan
    past: di dio dimos dieron
    imperfect: daba dabas dabamos daban
    subjunctive: den demos
    past_subjunctive: diera dieran diese
  ver:
    infinitive: ver
    gerund: viendo
    present: veo ves ve vemos veis ven
    past: vi viste vio vimos vieron
    imperfect: veia veias veiamos veian
    subjunctive: vea veas veamos veais vean
    past_subjunctive: viera vieran viese
