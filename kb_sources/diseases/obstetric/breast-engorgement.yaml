# yaml-language-server: $schema=../../schema/disease.json
name: Breast engorgement
synonyms: [engorged breasts, blocked milk duct, plugged milk duct, milk stasis]
icd10cm: [O92.79]
expected: 0.00003
ages: {"<15": 0.01, 15-44: 2.6, 45-64: 0.02, 65+: 0.001}
usual_ages: {from: 19, to: 41}
urgency: routine
course: acute
sex: female
findings:
  axillary-lump: 0.07
  breast-pain: 0.92
  breast-redness: 0.15
  breast-swelling: 0.82
  course-days: 0.44
  course-hours: 0.55
  cracked-nipples: 0.22
  fatigue: 0.22
  just-delivered: 0.35
  lactating: 0.94
  low-grade-fever: 0.15
  lumpy-breasts: 0.35
  postpartum: 0.9
  skin-warmth: 0.35
  tender-breast-lump: 0.38
