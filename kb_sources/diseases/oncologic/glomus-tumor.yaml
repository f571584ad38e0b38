# yaml-language-server: $schema=../../schema/disease.json
name: Glomus tumor
synonyms: [glomangioma, subungual glomus tumor, glomangiomyoma, gastric glomus tumor]
mondo: MONDO:0018327
icd10cm: [D18.09]
expected: 0.000006
ages: {"<15": 0.1, 15-44: 1.4, 45-64: 1.4, 65+: 0.6}
usual_ages: {from: 21, to: 70}
sexes: {male: 1, female: 1.8}
urgency: routine
course: chronic
findings:
  allodynia: 0.25
  bland-cytology: 0.65
  bone-destruction: 0.1
  cd34-positive: 0.25
  circumscribed-mass: 0.72
  compressible-blue-lump: 0.1
  course-days: 0.02
  course-months: 0.92
  course-weeks: 0.06
  deep-soft-tissue-mass: 0.06
  epigastric-pain: 0.06
  episodic-course: 0.42
  epithelioid-tumor-cells: 0.3
  fdg-avid-lesion: 0.15
  finger-pain: 0.62
  foot-pain: 0.07
  gastric-mass: 0.07
  gi-bleeding: 0.04
  glomus-cells: 0.94
  heterogeneous-mass: 0.15
  hypervascular-mass: 0.62
  incidental-presentation: 0.12
  leg-pain: 0.1
  local-tenderness: 0.82
  lung-mass: 0.01
  nail-ridging: 0.22
  pain-waking-at-night: 0.17
  painful-mass: 0.42
  painful-skin-lump: 0.42
  painless-mass: 0.1
  severe-pain: 0.48
  skin-nodule: 0.35
  slow-growing-mass: 0.3
  sma-positive: 0.92
  subcutaneous-nodules: 0.25
  submucosal-gut-mass: 0.08
  tender-subungual-spot: 0.58
  vascular-proliferation: 0.4
  vimentin-positive: 0.7
  violaceous-lesions: 0.32
  worse-with-cold: 0.58
