# yaml-language-server: $schema=../../schema/disease.json
name: Peripheral giant cell granuloma
synonyms: [giant cell epulis, peripheral giant cell lesion, peripheral giant cell reparative granuloma]
icd10cm: [K06.8]
expected: 0.0000013
ages: {"<15": 1, 15-44: 1, 45-64: 1.3, 65+: 0.8}
usual_ages: {from: 7, to: 73}
sexes: {male: 1, female: 1.4}
urgency: routine
course: chronic
risks:
  denture-use: 2
  recent-tooth-extraction: 5
findings:
  alveolar-bone-loss: 0.4
  cd68-positive: 0.1
  chronic-inflammatory-infiltrate: 0.5
  circumscribed-mass: 0.35
  course-days: 0.02
  course-months: 0.7
  course-weeks: 0.28
  dental-calculus: 0.4
  displaced-teeth: 0.22
  gingival-mass: 0.95
  gum-bleeding: 0.5
  gum-swelling: 0.45
  hemosiderin-laden-tissue: 0.6
  loose-teeth: 0.22
  mouth-pain: 0.15
  multinucleated-giant-cells: 0.95
  oral-ulcers: 0.27
  osteoclast-like-giant-cells: 0.45
  painful-chewing: 0.25
  painless-mass: 0.65
  poor-dentition: 0.35
  slow-growing-mass: 0.5
  spindle-cells: 0.45
  vascular-proliferation: 0.4
  violaceous-lesions: 0.2
