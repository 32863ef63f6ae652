# Telling the languages that have a rule file from those that have none.

# Signs of a neighbouring language: words and letters that Spanish and English do not use. One of
# them is enough to have a text examined closely, and each counts as evidence there.
neighbours:
  pt:
    letters: ãõçêô
    words: >
      não nao sao um uma é são muito muita muitos muitas com em na nas ao aos dum numa pela seu
      sua foi tem há mais bem bom boa ruim fraco ótimo ótima também isso isto esse essa ou
      trabalho artigo filme quarto melhor pouco deve pode sem já ainda porém
  ca:
    letters: çàèòï
    words: >
      és els amb però molt molta molts aquest aquesta aquests això més també hi ho són dels als
      pel perquè què bé treball resultats gaire força massa seva seu per gens
  it:
    letters: àèìòù
    words: >
      è il che non per gli della delle degli dei nel nella sono molto più anche ma questo questa
      ben bene buono ottimo lavoro articolo risultati scritto troppo essere hanno alla sul
  fr:
    letters: çàèùêâîôœ
    words: >
      est des du une pas ne très dans pour avec sont ce cette ces qui il je nous mais au aux
      trop peu manque être travail résultats écrit mauvais
  de:
    letters: äöß
    words: >
      der und ist nicht ein eine einen sehr mit für auf dem zu zum von sind wird werden ich
      aber auch sich keine schlecht arbeit ergebnisse leider geschrieben
  nl:
    letters: ĳ
    words: het een niet zijn voor maar ook deze dit zeer erg goed wordt ik geen
  ro:
    letters: ășțşţ
    words: și nu sunt pentru care foarte lucrarea
  gl:
    words: unha moi non cunha dunha nunha coa traballo tamén xa ao aos moito

# The languages that a text can be found to be in, and how messages name them. Close relatives of
# Spanish and English with few writers are left out: they would claim informal texts.
names: {
  af: Afrikaans, am: Amharic, ar: Arabic, az: Azerbaijani, be: Belarusian, bg: Bulgarian,
  bn: Bengali, ca: Catalan, cs: Czech, cy: Welsh, da: Danish, de: German, el: Greek, en: English,
  es: Spanish, et: Estonian, eu: Basque, fa: Persian, fi: Finnish, fr: French, ga: Irish,
  gl: Galician, gu: Gujarati, he: Hebrew, hi: Hindi, hr: Croatian, hu: Hungarian, hy: Armenian,
  id: Indonesian, is: Icelandic, it: Italian, ja: Japanese, ka: Georgian, kk: Kazakh, km: Khmer,
  kn: Kannada, ko: Korean, lo: Lao, lt: Lithuanian, lv: Latvian, mk: Macedonian, ml: Malayalam,
  mr: Marathi, ms: Malay, ne: Nepali, nl: Dutch, no: Norwegian, pa: Punjabi, pl: Polish,
  pt: Portuguese, ro: Romanian, ru: Russian, si: Sinhala, sk: Slovak, sl: Slovenian, sq: Albanian,
  sr: Serbian, sv: Swedish, sw: Swahili, ta: Tamil, te: Telugu, th: Thai, tl: Tagalog, tr: Turkish,
  uk: Ukrainian, ur: Urdu, vi: Vietnamese, zh: Chinese
}
