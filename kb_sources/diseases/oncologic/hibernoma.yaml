# yaml-language-server: $schema=../../schema/disease.json
name: Hibernoma
synonyms: [brown fat tumor, lipoma-like hibernoma, intraosseous hibernoma]
mondo: MONDO:0021168
icd10cm: [D17]
expected: 0.0000004
ages: {"<15": 0.1, 15-44: 1.6, 45-64: 1.2, 65+: 0.5}
usual_ages: {from: 18, to: 70}
urgency: routine
course: chronic
findings:
  axillary-lump: 0.09
  bland-cytology: 0.62
  brown-fat-cells: 0.93
  chest-wall-mass: 0.09
  circumscribed-mass: 0.75
  course-months: 0.9
  course-weeks: 0.07
  deep-soft-tissue-mass: 0.6
  fatty-mass: 0.8
  fdg-avid-lesion: 0.38
  heterogeneous-mass: 0.48
  hypervascular-mass: 0.48
  incidental-presentation: 0.27
  limb-swelling: 0.22
  mature-adipocytes: 0.62
  mobile-mass: 0.42
  myxoid-stroma: 0.07
  neck-mass: 0.12
  painful-mass: 0.13
  painless-mass: 0.68
  retroperitoneal-mass: 0.07
  s100-positive: 0.45
  sclerotic-bone-lesions: 0.08
  skin-warmth: 0.08
  slow-growing-mass: 0.68
  soft-subcutaneous-lump: 0.3
