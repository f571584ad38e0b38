# yaml-language-server: $schema=../../schema/disease.json
name: Shoulder dislocation
synonyms:
  - dislocated shoulder
  - anterior shoulder dislocation
  - glenohumeral joint dislocation
  - posterior shoulder dislocation
  - shoulder subluxation
icd10cm: [S43.0]
expected: 0.0009
ages: {"<15": 0.15, 15-44: 2, 45-64: 0.6, 65+: 0.8}
usual_ages: {from: 16, to: 76}
sexes: {male: 2.6, female: 1}
urgency: emergency
course: acute
causes:
  rotator-cuff-tear: 0.12
risks:
  athlete: 4
  known-connective-tissue-disorder: 6
  known-epilepsy: 3
  prior-joint-injury: 25
findings:
  arm-pain: 0.28
  arm-weakness: 0.2
  course-days: 0.04
  course-hours: 0.95
  course-weeks: 0.01
  direct-blow: 0.15
  fall: 0.52
  fall-on-outstretched-hand: 0.28
  fall-onto-shoulder: 0.25
  hand-numbness: 0.08
  humerus-fracture-seen: 0.12
  joint-instability: 0.35
  joint-tenderness: 0.45
  labral-tear-on-imaging: 0.4
  limb-deformity: 0.8
  limb-disuse: 0.68
  local-bruising: 0.12
  local-tenderness: 0.4
  muscle-cramps: 0.14
  pain-on-passive-motion: 0.55
  paresthesia: 0.16
  pop-at-injury: 0.38
  recent-trauma: 0.88
  reduced-joint-motion: 0.85
  road-accident: 0.08
  rotator-cuff-defect: 0.1
  seizure: 0.03
  sensory-loss: 0.11
  severe-pain: 0.62
  shoulder-dislocation-seen: 0.94
  shoulder-pain: 0.95
  shoulder-swelling: 0.22
  sports-injury: 0.38
  squared-shoulder: 0.78
  sudden-onset: 0.55
  tachycardia: {rate: 0.132, source: NHAMCS 2016-2021 without 2019, n: 81}  # written as 0.17
  twisting-injury: 0.1
  unable-to-raise-arm: 0.78
  worse-with-use: 0.45
  severe-hypertension: {rate: 0.182, source: NHAMCS 2016-2021 without 2019, n: 81}  # added by counting
