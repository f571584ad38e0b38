# yaml-language-server: $schema=../../schema/disease.json
name: Granular cell tumor
synonyms: [Abrikossoff tumor, granular cell myoblastoma, granular cell schwannoma]
mondo: MONDO:0006235
icd10cm: [D21.9]
expected: 0.000004
ages: {"<15": 0.2, 15-44: 1.2, 45-64: 1.5, 65+: 0.6}
usual_ages: {from: 16, to: 67}
sexes: {male: 1, female: 1.8}
urgency: routine
course: chronic
risks:
  african-ancestry: 3
findings:
  bland-cytology: 0.68
  breast-lump: 0.09
  calretinin-positive: 0.35
  cd68-positive: 0.78
  circumscribed-mass: 0.42
  course-days: 0.02
  course-months: 0.84
  course-weeks: 0.12
  deep-soft-tissue-mass: 0.1
  dysphagia: 0.08
  endobronchial-lesion: 0.04
  epithelioid-tumor-cells: 0.45
  esophageal-mass: 0.08
  fdg-avid-lesion: 0.15
  firm-skin-nodule: 0.35
  granular-tumor-cells: 0.95
  hard-breast-lump: 0.06
  heterogeneous-mass: 0.15
  hoarseness: 0.05
  hyperkeratosis-histology: 0.22
  incidental-presentation: 0.22
  infiltrative-mass: 0.22
  inhibin-positive: 0.45
  laryngeal-mass: 0.05
  lung-mass: 0.025
  oral-mass: 0.32
  painful-mass: 0.1
  painless-mass: 0.72
  perineural-invasion: 0.15
  s100-positive: 0.95
  skin-nodule: 0.38
  slow-growing-mass: 0.65
  subcutaneous-nodules: 0.3
  submucosal-gut-mass: 0.17
  suspicious-breast-imaging: 0.07
  vimentin-positive: 0.5
  vulvar-mass: 0.04
