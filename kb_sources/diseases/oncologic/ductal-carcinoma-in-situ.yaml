# yaml-language-server: $schema=../../schema/disease.json
name: Ductal carcinoma in situ
synonyms: [DCIS, intraductal carcinoma of the breast, noninvasive breast cancer, stage 0 breast cancer]
mondo: MONDO:0005023
icd10cm: [D05.1]
expected: 0.00009
ages: {"<15": 0.001, 15-44: 0.25, 45-64: 2, 65+: 2}
usual_ages: {from: 40, to: 79}
sexes: {male: 1, female: 300}
urgency: routine
course: chronic
broader: breast-cancer
risks:
  family-breast-ovarian-cancer: 2.5
  known-breast-cancer: 3
  nulliparity: 1.3
  postmenopausal: 1.7
findings:
  bloody-nipple-discharge: 0.08
  brca-mutation: 0.04
  breast-carcinoma-histology: 0.92
  breast-lump: 0.14
  breast-microcalcifications: 0.82
  breast-pain: 0.05
  ck7-positive: 0.7
  comedonecrosis: 0.5
  course-days: 0.04
  course-months: 0.4
  course-weeks: 0.2
  cribriform-pattern: 0.45
  cytokeratin-positive: 0.7
  epithelial-dysplasia: 0.6
  gata3-positive: 0.7
  hard-breast-lump: 0.06
  her2-positive: 0.3
  hormone-receptor-positive: 0.78
  incidental-presentation: 0.8
  intraductal-mass: 0.11
  intraductal-papillary-histology: 0.12
  nipple-eczema: 0.02
  nuclear-pleomorphism: 0.4
  p40-p63-positive: 0.6
  paget-cells: 0.02
  painless-breast-lump: 0.11
  papillary-architecture: 0.1
  single-duct-discharge: 0.07
  sma-positive: 0.5
  suspicious-breast-imaging: 0.88
  tumor-necrosis: 0.38
