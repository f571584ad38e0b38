# yaml-language-server: $schema=../../schema/disease.json
name: Intravascular papillary endothelial hyperplasia
synonyms: [Masson tumor, Masson's tumor, Masson pseudoangiosarcoma]
mondo: MONDO:0043349
icd10cm: [D18.01]
expected: 0.0000005
ages: {"<15": 0.4, 15-44: 1.3, 45-64: 1.3, 65+: 0.8}
usual_ages: {from: 12, to: 76}
sexes: {male: 1, female: 1.3}
urgency: routine
course: chronic
risks:
  recent-trauma: 2
findings:
  bland-cytology: 0.68
  cavernous-spaces: 0.2
  cd34-positive: 0.45
  circumscribed-mass: 0.68
  compressible-blue-lump: 0.22
  course-days: 0.03
  course-months: 0.77
  course-weeks: 0.2
  deep-soft-tissue-mass: 0.2
  endothelial-markers: 0.6
  hand-swelling: 0.15
  hemosiderin-laden-tissue: 0.18
  heterogeneous-mass: 0.35
  hypervascular-mass: 0.32
  mobile-mass: 0.38
  neck-mass: 0.1
  oral-mass: 0.15
  painful-mass: 0.3
  painless-mass: 0.55
  papillary-architecture: 0.6
  papillary-endothelium: 0.92
  skin-nodule: 0.4
  slow-growing-mass: 0.65
  sma-positive: 0.12
  subcutaneous-nodules: 0.35
  vascular-proliferation: 0.55
  violaceous-lesions: 0.22
