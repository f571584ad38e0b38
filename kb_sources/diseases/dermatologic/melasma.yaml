# yaml-language-server: $schema=../../schema/disease.json
name: Melasma
synonyms: [chloasma, mask of pregnancy]
icd10cm: [L81.1]
expected: 0.000025
ages: {"<15": 0.02, 15-44: 1.8, 45-64: 1.1, 65+: 0.1}
usual_ages: {from: 22, to: 53}
sexes: {male: 1, female: 9}
urgency: routine
course: chronic
risks:
  estrogen-use: 3
  oral-contraceptive-use: 6
  pregnancy: 6
  sun-exposure: 6
findings:
  anxiety: 0.08
  course-months: 0.9
  course-weeks: 0.1
  depressed-mood: 0.08
  facial-brown-patches: 0.95
  facial-rash: 0.3
  family-similar-illness: 0.4
  flat-brown-spots: 0.25
  gradual-onset: 0.75
  hyperpigmentation: 0.5
  hyperpigmented-patches: 0.85
  malar-rash: 0.1
  nonitchy-rash: 0.65
  photosensitivity: 0.08
  pigmented-lesion: 0.3
  progressive-course: 0.38
  seasonal-pattern: 0.4
  sun-damaged-skin: 0.15
  sun-exposed-site-lesion: 0.3
  telangiectasias: 0.15
  wood-lamp-fluorescence: 0.15
