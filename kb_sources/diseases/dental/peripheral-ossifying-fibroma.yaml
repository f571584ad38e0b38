# yaml-language-server: $schema=../../schema/disease.json
name: Peripheral ossifying fibroma
synonyms: [ossifying fibroid epulis, peripheral cemento-ossifying fibroma, calcifying fibroblastic granuloma]
icd10cm: [K06.8]
expected: 0.0000015
ages: {"<15": 1, 15-44: 1.8, 45-64: 0.7, 65+: 0.3}
usual_ages: {from: 10, to: 65}
sexes: {male: 1, female: 2}
urgency: routine
course: chronic
risks:
  pregnancy: 2
findings:
  alveolar-bone-loss: 0.22
  calcified-mass: 0.6
  cementum-like-deposits: 0.55
  chronic-inflammatory-infiltrate: 0.55
  circumscribed-mass: 0.4
  course-days: 0.01
  course-months: 0.82
  course-weeks: 0.17
  dense-collagen-stroma: 0.45
  dental-calculus: 0.45
  displaced-teeth: 0.25
  fibro-osseous-histology: 0.55
  gingival-mass: 0.95
  gum-bleeding: 0.35
  gum-swelling: 0.5
  loose-teeth: 0.12
  mouth-pain: 0.12
  oral-ulcers: 0.22
  painful-chewing: 0.22
  painless-mass: 0.72
  periodontal-pockets: 0.15
  poor-dentition: 0.3
  radiopaque-jaw-lesion: 0.15
  slow-growing-mass: 0.7
  soft-tissue-ossification: 0.35
  spindle-cells: 0.35
