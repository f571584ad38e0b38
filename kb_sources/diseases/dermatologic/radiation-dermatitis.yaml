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
  known-breast-cancer: 4
  known-head-neck-cancer: 8
findings:
  breast-pain: 0.18
  breast-redness: 0.28
  breast-swelling: 0.12
  bullae: 0.1
  course-days: 0.32
  course-months: 0.12
  course-weeks: 0.55
  desquamation: 0.62
  dry-skin: 0.52
  erythematous-patches: 0.45
  facial-rash: 0.1
  fatigue: 0.42
  hair-loss: 0.14
  hyperpigmentation: 0.38
  intertriginous-rash: 0.18
  itchy-rash: 0.55
  known-cancer: 0.9
  painful-rash: 0.45
  poor-wound-healing: 0.12
  radiation-therapy: 0.95
  scaly-rash: 0.25
  skin-burning: 0.58
  skin-crusting: 0.15
  skin-erosions: 0.22
  skin-erythema: 0.92
  skin-induration: 0.15
  skin-tenderness: 0.52
  skin-ulcer: 0.08
  skin-warmth: 0.3
  telangiectasias: 0.12
  thin-skin: 0.1
  truncal-rash: 0.35
  weeping-rash: 0.28
