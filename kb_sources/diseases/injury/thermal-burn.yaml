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
expected: 0.0025
ages: {"<15": 1.7, 15-44: 1.2, 45-64: 0.8, 65+: 0.5}
usual_ages: {from: 1, to: 68}
sexes: {male: 1.3, female: 1}
urgency: urgent
course: acute
findings:
  anxiety: 0.14
  arm-pain: 0.2
  black-sputum: 0.03
  bullae: 0.65
  burn-wound: 0.9
  burning-pain: 0.48
  burns: 0.72
  cough: 0.05
  course-days: 0.13
  course-hours: 0.85
  course-weeks: 0.02
  dehydration: 0.07
  dyspnea: 0.05
  facial-swelling: 0.06
  fever: 0.06
  finger-pain: 0.17
  hand-injury: 0.25
  heat-contact: 0.92
  high-carboxyhemoglobin: 0.04
  hoarseness: 0.03
  hypoalbuminemia: 0.1
  hypotension: {probability: 0.01, source: NHAMCS 2016-2021 without 2019, n: 152}  # written as 0.03
  inconsolable-crying: 0.08
  leg-pain: 0.14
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
  skin-warmth: 0.3
  smoke-inhalation: 0.08
  sudden-onset: 0.3
  tachycardia: {rate: 0.214, source: NHAMCS 2016-2021 without 2019, n: 148}  # written as 0.25
  weeping-rash: 0.12
  wound-slough: 0.1
