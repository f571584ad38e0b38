# yaml-language-server: $schema=../../schema/disease.json
name: Thermal burn
synonyms:
  - burn
  - scald
  - flame burn
  - skin burn
  - second-degree burn
mondo: MONDO:0043519
icd10cm: [T20, T21, T22, T23, T24, T25, T30, T31]
prior: 0.0025
ages: {"<15": 1.7, 15-44: 1.2, 45-64: 0.8, 65+: 0.5}
sexes: {male: 1.3, female: 1}
urgency: urgent
course: acute
findings:
  anxiety: 0.14
  bullae: 0.65
  burn-wound: 0.9
  burning-pain: 0.48
  burns: 0.72
  course-days: 0.13
  course-hours: 0.85
  course-weeks: 0.02
  facial-swelling: 0.06
  heat-contact: 0.92
  hoarseness: 0.03
  hypotension: 0.03
  leukocytosis: 0.14
  limb-swelling: 0.35
  sensory-loss: 0.08
  severe-pain: 0.38
  skin-burning: 0.48
  skin-erosions: 0.22
  skin-erythema: 0.8
  skin-necrosis: 0.1
  skin-sloughing: 0.22
  skin-tenderness: 0.58
  smoke-inhalation: 0.08
  sudden-onset: 0.3
  tachycardia: 0.25
  weeping-rash: 0.12
