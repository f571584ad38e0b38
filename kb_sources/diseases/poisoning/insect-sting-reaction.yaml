# yaml-language-server: $schema=../../schema/disease.json
name: Insect sting reaction
synonyms:
  - bee sting
  - wasp sting
  - hymenoptera sting
  - large local sting reaction
  - hornet sting
  - fire ant sting
icd10cm: [T63.42, T63.44, T63.45, T63.46]
expected: 0.0013
ages: {"<15": 1.4, 15-44: 1.1, 45-64: 1, 65+: 0.6}
usual_ages: {from: 4, to: 72}
urgency: routine
course: acute
causes:
  anaphylaxis: 0.06
risks:
  known-food-allergy: 4
  outdoor-exposure: 5
findings:
  angioedema: 0.08
  anxiety: 0.14
  arm-pain: 0.17
  arm-swelling: 0.2
  bite-like-papules: 0.14
  bullae: 0.04
  burning-pain: 0.45
  central-punctum: 0.42
  course-days: 0.15
  course-hours: 0.85
  dizziness: 0.08
  dyspnea: 0.05
  embedded-foreign-body: 0.14
  erythematous-patches: 0.25
  facial-swelling: 0.2
  finger-pain: 0.14
  flushing: 0.06
  foot-pain: 0.12
  foot-swelling: 0.14
  hand-swelling: 0.27
  headache: 0.05
  insect-sting: 0.95
  leg-pain: 0.14
  limb-swelling: 0.68
  local-tenderness: 0.5
  lymphangitis: 0.05
  nausea: 0.08
  painful-skin-lump: 0.42
  periorbital-edema: 0.09
  pruritus: 0.62
  pustular-rash: 0.05
  rash: 0.35
  severe-pain: 0.15
  skin-burning: 0.55
  skin-erythema: 0.88
  skin-induration: 0.35
  skin-nodule: 0.05
  skin-tenderness: 0.55
  skin-warmth: 0.55
  spreading-erythema: 0.22
  sudden-onset: 0.78
  tachycardia: {rate: 0.277, source: NHAMCS 2016-2021 without 2019, n: 61}  # written as 0.14
  throat-tightness: 0.04
  urticaria: 0.22
