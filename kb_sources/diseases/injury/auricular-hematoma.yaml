# yaml-language-server: $schema=../../schema/disease.json
name: Auricular hematoma
synonyms: [cauliflower ear, pinna hematoma, hematoma of the ear]
icd10cm: [S00.43]
expected: 0.00002
ages: {"<15": 0.6, 15-44: 2, 45-64: 0.4, 65+: 0.3}
usual_ages: {from: 12, to: 55}
sexes: {male: 4, female: 1}
urgency: urgent
course: acute
risks:
  assault: 8
  athlete: 4
  sports-injury: 10
findings:
  abrasions: 0.12
  bruising: 0.3
  course-days: 0.33
  course-hours: 0.65
  course-weeks: 0.03
  direct-blow: 0.55
  ear-fullness: 0.1
  ear-pain: 0.78
  facial-trauma: 0.15
  fluctuant-swelling: 0.75
  head-trauma: 0.3
  headache: 0.1
  hearing-loss: 0.06
  local-bruising: 0.6
  local-tenderness: 0.7
  open-wound: 0.08
  painful-mass: 0.35
  protruding-auricle: 0.08
  recent-trauma: 0.92
  red-swollen-auricle: 0.9
  severe-ear-pain: 0.12
  skin-erythema: 0.35
  skin-tenderness: 0.45
  skin-warmth: 0.15
  sudden-onset: 0.45
  tinnitus: 0.04
