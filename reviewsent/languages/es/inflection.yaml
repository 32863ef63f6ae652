# How dictionary forms inflect. Everything is written without accents.
#
# Under each heading, the longest key that ends the dictionary form applies ("^" is the word's
# start). Each STEM+SET replaces that ending with STEM and then adds any ending of SET.
# In a set, "-" is no ending at all.

invariable: a al como con de del e el en le lo mas me mi muy ni no nos o para pero por que se si sin te un y ya

# Pronouns that attach to these forms.
attached:
  to: infinitive gerund
  endings: >-
    lo la los las le les se me te nos selo sela selos selas melo mela melos melas telo tela telos telas
    noslo nosla oslo osla os seme senos

# A verb such as "quejarse" has its pronoun attached, or before it. Between the two may stand these
# words and any form of these verbs: "se me ha roto", "me tuve que quejar".
pronominal:
  ending: se
  pronouns: me te se nos os
  between: le les lo la los las a de que
  auxiliaries: haber estar poder ir tener deber volver soler querer empezar acabar seguir

# A word of a phrase takes these forms whatever the phrase's heading: "quedar corto", "quedan cortas".
in_phrases: >-
  singular plural superlative infinitive gerund participle present past imperfect future conditional
  subjunctive past_subjunctive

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
    an: an+consonant an+feminine
    es: es+consonant es+feminine
    ^antiguo: antigu+o antiqu+very
    ^fuerte: fuerte+vowel fuert+very fort+very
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
    b: b+noun_s b+noun_es
    c: c+noun_s
    f: f+noun_s
    g: g+noun_s
    k: k+noun_s
    m: m+noun_s
    p: p+noun_s
    t: t+noun_s
    w: w+noun_s
    ail: ail+noun_s
    rd: rd+noun_s
    ^fan: fan+noun_s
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
    calentar: calent+ar calient+ar_stressed
    ^alentar: alent+ar alient+ar_stressed
    ^desalentar: desalent+ar desalient+ar_stressed
    ^sentar: sent+ar sient+ar_stressed
    ^asentar: asent+ar asient+ar_stressed
    ^tentar: tent+ar tient+ar_stressed
    ^reventar: revent+ar revient+ar_stressed
    ^apretar: apret+ar apriet+ar_stressed
    ^atravesar: atraves+ar atravies+ar_stressed
    ^confesar: confes+ar confies+ar_stressed
    ^manifestar: manifest+ar manifiest+ar_stressed
    ^gobernar: gobern+ar gobiern+ar_stressed
    ^helar: hel+ar hiel+ar_stressed
    ^nevar: nev+ar niev+ar_stressed
    ^temblar: tembl+ar tiembl+ar_stressed
    ^sembrar: sembr+ar siembr+ar_stressed
    quebrar: quebr+ar quiebr+ar_stressed
    ^encerrar: encerr+ar encierr+ar_stressed
    ^enterrar: enterr+ar entierr+ar_stressed
    ^desterrar: desterr+ar destierr+ar_stressed
    ^merendar: merend+ar meriend+ar_stressed
    ^arrendar: arrend+ar arriend+ar_stressed
    plegar: pleg+ar plegu+ar_e plieg+ar_stressed pliegu+ar_e
    ^regar: reg+ar regu+ar_e rieg+ar_stressed riegu+ar_e
    fregar: freg+ar fregu+ar_e frieg+ar_stressed friegu+ar_e
    ^cegar: ceg+ar cegu+ar_e cieg+ar_stressed ciegu+ar_e
    ^denegar: deneg+ar denegu+ar_e denieg+ar_stressed deniegu+ar_e
    ^renegar: reneg+ar renegu+ar_e renieg+ar_stressed reniegu+ar_e
    ^errar: err+ar yerr+ar_stressed
    ^negar: neg+ar negu+ar_e nieg+ar_stressed niegu+ar_e
    pezar: pez+ar pec+ar_e piez+ar_stressed piec+ar_e
    menzar: menz+ar menc+ar_e mienz+ar_stressed mienc+ar_e
    forzar: forz+ar forc+ar_e fuerz+ar_stressed fuerc+ar_e
    gonzar: gonz+ar gonc+ar_e guenz+ar_stressed guenc+ar_e
    colgar: colg+ar colgu+ar_e cuelg+ar_stressed cuelgu+ar_e
    ^rogar: rog+ar rogu+ar_e rueg+ar_stressed ruegu+ar_e
    volcar: volc+ar volqu+ar_e vuelc+ar_stressed vuelqu+ar_e
    ^almorzar: almorz+ar almorc+ar_e almuerz+ar_stressed almuerc+ar_e
    ^acostar: acost+ar acuest+ar_stressed
    ^apostar: apost+ar apuest+ar_stressed
    ^recostar: recost+ar recuest+ar_stressed
    ^tostar: tost+ar tuest+ar_stressed
    ^descontar: descont+ar descuent+ar_stressed
    ^colar: col+ar cuel+ar_stressed
    ^consolar: consol+ar consuel+ar_stressed
    ^volar: vol+ar vuel+ar_stressed
    ^rodar: rod+ar rued+ar_stressed
    ^soltar: solt+ar suelt+ar_stressed
    poblar: pobl+ar puebl+ar_stressed
    ^resonar: reson+ar resuen+ar_stressed
    ^tronar: tron+ar truen+ar_stressed
    mostrar: mostr+ar muestr+ar_stressed
    contrar: contr+ar cuentr+ar_stressed
    ^contar: cont+ar cuent+ar_stressed
    ^costar: cost+ar cuest+ar_stressed
    probar: prob+ar prueb+ar_stressed
    cordar: cord+ar cuerd+ar_stressed
    ^sonar: son+ar suen+ar_stressed
    ^soñar: soñ+ar sueñ+ar_stressed
    ^renovar: renov+ar renuev+ar_stressed
    ^jugar: jug+ar jugu+ar_e jueg+ar_stressed juegu+ar_e
    entender: entend+er entiend+er_stressed
    atender: atend+er atiend+er_stressed
    ^extender: extend+er extiend+er_stressed
    ^tender: tend+er tiend+er_stressed
    ^defender: defend+er defiend+er_stressed
    cender: cend+er ciend+er_stressed
    perder: perd+er pierd+er_stressed
    verter: vert+er viert+er_stressed
    morder: mord+er muerd+er_stressed
    moler: mol+er muel+er_stressed
    ^llover: llov+er lluev+er_stressed
    torcer: torc+er tuerc+er_stressed tuerz+er_a
    ^cocer: coc+er cuec+er_stressed cuez+er_a
    ^escocer: escoc+er escuec+er_stressed escuez+er_a
    mover: mov+er muev+er_stressed
    olver: olv+er uelv+er_stressed uelt+participle
    ^doler: dol+er duel+er_stressed
    ^soler: sol+er_unstressed suel+er_stressed
    ^oler: ol+er_unstressed huel+er_stressed oler+future
    romper: romp+er rot+participle
    erir: er+ir ier+er_stressed ir+ir_raised
    ertir: ert+ir iert+er_stressed irt+ir_raised
    entir: ent+ir ient+er_stressed int+ir_raised
    ^hervir: herv+ir hierv+er_stressed hirv+ir_raised
    quirir: quir+ir quier+er_stressed
    cernir: cern+ir ciern+er_stressed
    vestir: vest+ir vist+er_stressed vist+ir_raised
    ^concebir: conceb+ir concib+er_stressed concib+ir_raised
    ^gemir: gem+ir gim+er_stressed gim+ir_raised
    eñir: eñ+ir iñ+er_stressed iñ+er_i
    ñir: ñ+ir ñ+er_i
    llir: ll+ir ll+er_i
    cir: c+ir z+er_a
    ormir: orm+ir uerm+er_stressed urm+ir_raised
    ^morir: mor+ir muer+er_stressed mur+ir_raised muert+participle
    edir: ed+ir id+er_stressed id+ir_raised
    ^medir: med+ir_unstressed mid+er_stressed mid+ir_raised medir+future
    etir: et+ir it+er_stressed it+ir_raised
    ervir: erv+ir irv+er_stressed irv+ir_raised
    ^rendir: rend+ir rind+er_stressed rind+ir_raised
    egir: eg+ir ig+er_stressed ig+ir_raised ij+er_a
    seguir: segu+ir sigu+er_stressed sigu+ir_raised sig+er_a
    reir: re+ir_unstressed ri+er_stressed r+ir_raised ri+er_a reir+future
    freir: fre+ir_unstressed fr+ir_raised freir+future frit+participle
    scribir: scrib+ir scrit+participle
    imprimir: imprim+ir impres+participle
    proveer: prove+er provey+er_i provist+participle
    ^pudrir: pudr+ir podrid+participle
    brir: br+ir biert+participle
    # Irregular verbs, and their compounds.
    ^andar: and+ar anduv+strong_past
    tener: ten+er_unstressed tien+er_stressed teng+er_a tuv+strong_past tendr+future
    poner: pon+er pong+er_a pus+strong_past pondr+future puest+participle
    venir: ven+ir_unstressed vien+er_stressed veng+er_a vin+strong_past vendr+future
    hacer: hac+er hag+er_a hic+strong_past hiz+strong_past har+future hech+participle
    facer: fac+er fag+er_a fic+strong_past fiz+strong_past far+future fech+participle
    decir: dec+ir_unstressed dic+er_stressed dic+ir_raised dig+er_a dij+strong_past dir+future dich+participle decir+future
    traer: tra+er traig+er_a traj+strong_past tray+er_i
    caer: ca+er caig+er_a cay+er_i
    valer: val+er valg+er_a valdr+future
    salir: sal+ir salg+er_a saldr+future
    querer: quer+er_unstressed quier+er_stressed quer+we_and_you quis+strong_past querr+future
    ^poder: pod+er_unstressed pued+er_stressed pod+we_and_you pud+strong_past podr+future
    ^saber: sab+er sep+er_a sup+strong_past sabr+future
    ^caber: cab+er_unstressed +caber quep+er_a cup+strong_past cabr+future
    ^oir: +oir oig+er_a oy+er_i oir+future
    ^haber: +haber hub+strong_past habr+future
    ^estar: +estar estuv+strong_past estar+future
    ^ser: +ser ser+future
    ^ir: +go ir+future
    ^dar: +dar dar+future
    ^ver: +ver ver+future vist+participle
    ^prever: pre+ver prever+future previst+participle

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
    past: i iste io imos isteis ieron
    imperfect: ia ias iamos iais ian
  ir_unstressed:
    infinitive: ir
    participle: ido ida idos idas
    present: imos is
    past: i iste imos isteis
    imperfect: ia ias iamos iais ian
  er_stressed: {present: o es e en, subjunctive: a as an}
  we_and_you: {subjunctive: amos ais}
  er_a: {present: o, subjunctive: a as amos ais an}
  er_i: {gerund: endo, past: o eron, past_subjunctive: era eras eramos eran ese esen}
  ir_raised: {gerund: iendo, past: io ieron, subjunctive: amos ais, past_subjunctive: iera ieras ieramos ieran iese iesen}
  strong_past:
    gerund: iendo
    past: e iste o imos isteis ieron eron
    past_subjunctive: iera ieras ieramos ieran iese iesemos iesen era eran
  future: {future: e as a emos eis an, conditional: ia ias iamos iais ian}
  participle: {participle: o a os as}
  caber: {present: cabe caben}
  oir: {infinitive: oir, participle: oido oida oidos oidas, present: oye oyen oyes oimos, past: oi oiste, imperfect: oia oias oian oiamos}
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
    past_subjunctive: fuera fueras fueramos fueran fuese fuesen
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
    past: di diste dio dimos dieron
    imperfect: daba dabas dabamos daban
    subjunctive: den demos
    past_subjunctive: diera dieras dieramos dieran diese diesen
  ver:
    infinitive: ver
    gerund: viendo
    present: veo ves ve vemos veis ven
    past: vi viste vio vimos vieron
    imperfect: veia veias veiamos veian
    subjunctive: vea veas veamos veais vean
    past_subjunctive: viera vieras vieramos vieran viese viesen
