# yaml-language-server: $schema=../../schema/disease.json
name: Cemento-osseous dysplasia
synonyms: [florid cemento-osseous dysplasia, periapical cemental dysplasia, focal cemento-osseous dysplasia, florid osseous dysplasia]
icd10cm: [M27.8]
expected: 0.000001
ages: {"<15": 0.03, 15-44: 1, 45-64: 1.8, 65+: 0.7}
usual_ages: {from: 25, to: 70}
sexes: {male: 1, female: 9}
urgency: routine
course: chronic
risks:
  african-ancestry: 6
findings:
  calcified-mass: 0.25
  cementum-like-deposits: 0.55
  chronic-inflammatory-infiltrate: 0.12
  circumscribed-mass: 0.25
  course-days: 0.04
  course-months: 0.65
  course-weeks: 0.1
  dental-pain: 0.18
  denture-use: 0.08
  draining-sinus: 0.12
  exposed-jaw-bone: 0.12
  facial-swelling: 0.1
  fibro-osseous-histology: 0.5
  gum-pus: 0.15
  gum-swelling: 0.1
  incidental-presentation: 0.62
  jaw-expansion: 0.25
  jaw-pain: 0.27
  jaw-swelling: 0.25
  mixed-jaw-lesion: 0.62
  periapical-lucency: 0.5
  radiopaque-jaw-lesion: 0.7
  recent-tooth-extraction: 0.12
  sclerotic-bone-lesions: 0.3
  unilocular-jaw-lucency: 0.15
