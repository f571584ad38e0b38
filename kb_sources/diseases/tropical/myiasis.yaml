# yaml-language-server: $schema=../../schema/disease.json
name: Myiasis
synonyms:
  - botfly infestation
  - furuncular myiasis
  - maggot infestation
  - wound myiasis
  - tumbu fly infestation
mondo: MONDO:0019147
icd10cm: [B87]
expected: 0.000004
ages: {"<15": 0.8, 15-44: 1, 45-64: 1, 65+: 1.4}
usual_ages: {from: 6, to: 78}
urgency: routine
course: acute
risks:
  africa-travel: 30
  homeless-or-prison: 8
  latin-america-stay: 45
  livestock-contact: 6
  mosquito-bites: 15
  recent-travel: 10
  rural-residence: 3
  tropical-travel: 60
findings:
  antibiotic-failure: 0.35
  arm-rash: 0.15
  bite-like-papules: 0.22
  bleeding-skin-lesion: 0.24
  central-punctum: 0.62
  course-days: 0.45
  course-hours: 0.08
  course-months: 0.05
  course-weeks: 0.42
  draining-sinus: 0.22
  ear-pain: 0.03
  enlarging-skin-lesion: 0.35
  eosinophilia: 0.15
  epistaxis: 0.04
  fever: 0.1
  formication: 0.48
  foul-wound-odor: 0.22
  larva-in-skin: 0.92
  leg-rash: 0.17
  leukocytosis: 0.18
  limb-swelling: 0.2
  lymphadenopathy: 0.14
  painful-skin-lump: 0.58
  papules: 0.3
  pruritus: 0.55
  scalp-rash: 0.17
  skin-erythema: 0.65
  skin-induration: 0.35
  skin-necrosis: 0.14
  skin-nodule: 0.62
  skin-tenderness: 0.52
  skin-ulcer: 0.28
  truncal-rash: 0.2
  unilateral-eyelid-swelling: 0.04
  wound-bleeding: 0.14
  wound-pus: 0.38
  wound-slough: 0.14
