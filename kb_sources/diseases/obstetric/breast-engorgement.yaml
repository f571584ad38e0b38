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
  anxiety: 0.12
  axillary-lump: 0.07
  breast-lump: 0.4
  breast-pain: 0.92
  breast-redness: 0.15
  breast-swelling: 0.82
  chills: 0.03
  course-days: 0.44
  course-hours: 0.55
  course-weeks: 0.01
  cracked-nipples: 0.22
  crying-spells: 0.08
  failure-to-lactate: 0.15
  fatigue: 0.22
  gradual-onset: 0.2
  insomnia: 0.15
  just-delivered: 0.35
  lactating: 0.94
  local-tenderness: 0.55
  low-grade-fever: 0.15
  lumpy-breasts: 0.35
  malaise: 0.1
  postpartum: 0.9
  skin-induration: 0.45
  skin-tenderness: 0.35
  skin-warmth: 0.35
  tender-breast-lump: 0.38
