# yaml-language-server: $schema=../../schema/disease.json
name: Radiation dermatitis
synonyms: [radiodermatitis, radiation burn of the skin]
mondo: MONDO:0043771
icd10cm: [L58]
expected: 0.00001
ages: {"<15": 0.03, 15-44: 0.4, 45-64: 1.6, 65+: 2}
usual_ages: {from: 36, to: 84}
urgency: routine
course: acute
risks:
  chemotherapy: 4
  known-breast-cancer: 12
  known-head-neck-cancer: 25
findings:
  course-days: 0.32
  course-months: 0.12
  course-weeks: 0.55
  desquamation: 0.62
  dry-skin: 0.52
  fatigue: 0.42
  hyperpigmentation: 0.38
  itchy-rash: 0.55
  painful-rash: 0.45
  radiation-therapy: 0.95
  skin-burning: 0.58
  skin-erosions: 0.22
  skin-erythema: 0.92
  skin-tenderness: 0.52
  skin-ulcer: 0.08
  telangiectasias: 0.12
  weeping-rash: 0.28
