# yaml-language-server: $schema=../../schema/disease.json
name: Baker cyst
synonyms:
  - Baker's cyst
  - popliteal cyst
  - popliteal synovial cyst
  - ruptured Baker cyst
mondo: MONDO:0008288
icd10cm: [M71.2, M66.0]
expected: 0.0001
ages: {"<15": 0.3, 15-44: 0.5, 45-64: 1.7, 65+: 1.8}
usual_ages: {from: 28, to: 79}
urgency: routine
course: chronic
risks:
  known-gout: 2
  known-osteoarthritis: 5
  known-rheumatoid-arthritis: 6
  prior-joint-injury: 4
findings:
  bakers-cyst: 0.9
  calf-pain: 0.3
  calf-tenderness: 0.2
  course-days: 0.25
  course-hours: 0.1
  course-months: 0.38
  course-weeks: 0.27
  cystic-mass: 0.5
  fluctuant-swelling: 0.22
  gait-disturbance: 0.14
  gradual-onset: 0.45
  high-d-dimer: 0.1
  homans-sign: 0.07
  joint-crepitus: 0.15
  joint-effusion: 0.42
  joint-space-narrowing: 0.28
  joint-stiffness: 0.35
  knee-locking: 0.08
  knee-pain: 0.72
  knee-pain-with-squatting: 0.38
  knee-swelling: 0.45
  leg-warmth-erythema: 0.07
  local-bruising: 0.06
  local-tenderness: 0.25
  lump-varies-in-size: 0.2
  mechanical-joint-pain: 0.38
  osteophytes: 0.32
  painful-mass: 0.22
  painless-mass: 0.25
  paresthesia: 0.04
  periarticular-cyst: 0.82
  pop-at-injury: 0.06
  popliteal-mass: 0.8
  posterior-knee-pain: 0.68
  reduced-joint-motion: 0.35
  soft-subcutaneous-lump: 0.22
  torn-meniscus-on-imaging: 0.35
  transilluminating-mass: 0.12
  unable-to-bear-weight: 0.14
  unilateral-leg-swelling: 0.25
  worse-standing: 0.22
  worse-with-use: 0.38
