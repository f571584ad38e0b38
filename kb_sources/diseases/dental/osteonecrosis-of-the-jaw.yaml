# yaml-language-server: $schema=../../schema/disease.json
name: Osteonecrosis of the jaw
synonyms:
  - MRONJ
  - medication-related osteonecrosis of the jaw
  - bisphosphonate-related osteonecrosis of the jaw
  - BRONJ
  - osteoradionecrosis of the jaw
  - ONJ
mondo: MONDO:0018378
icd10cm: [M87.180]
expected: 0.00001
ages: {"<15": 0.002, 15-44: 0.08, 45-64: 1.1, 65+: 3.5}
usual_ages: {from: 48, to: 86}
sexes: {male: 1, female: 1.8}
urgency: routine
course: chronic
risks:
  antiresorptive-use: 70
  bisphosphonate-use: 50
  chemotherapy: 2
  corticosteroid-use: 2.5
  denture-use: 3
  known-breast-cancer: 3
  known-diabetes: 1.4
  known-metastatic-cancer: 5
  known-myeloma: 10
  known-osteoporosis: 2
  known-prostate-cancer: 2.5
  neck-radiation: 30
  recent-dental-procedure: 8
  recent-tooth-extraction: 20
  vegf-inhibitor-use: 10
findings:
  actinomyces: 0.42
  alveolar-bone-loss: 0.35
  antibiotic-failure: 0.28
  bad-taste: 0.25
  bone-destruction: 0.55
  bone-marrow-edema: 0.6
  bone-scan-uptake: 0.85
  cervical-lymphadenopathy: 0.12
  chronic-inflammatory-infiltrate: 0.7
  course-days: 0.04
  course-months: 0.7
  course-weeks: 0.26
  dental-pain: 0.25
  draining-sinus: 0.22
  empty-socket: 0.2
  exposed-jaw-bone: 0.88
  facial-pain: 0.3
  facial-swelling: 0.25
  fever: 0.08
  gum-bleeding: 0.12
  gum-pus: 0.55
  gum-swelling: 0.62
  halitosis: 0.35
  high-crp: 0.35
  jaw-lucency: 0.52
  jaw-pain: 0.72
  jaw-swelling: 0.48
  leukocytosis: 0.15
  loose-teeth: 0.28
  lytic-bone-lesions: 0.4
  mouth-pain: 0.42
  nonhealing-oral-ulcer: 0.22
  numb-chin: 0.22
  painful-chewing: 0.35
  pathologic-fracture: 0.07
  periosteal-reaction: 0.22
  poor-dentition: 0.45
  poor-wound-healing: 0.45
  sclerotic-bone-lesions: 0.42
  sinus-opacification: 0.12
  trismus: 0.12
  weight-loss: 0.1
