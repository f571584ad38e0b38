# yaml-language-server: $schema=../../schema/disease.json
name: Miller Fisher syndrome
synonyms:
  - Fisher syndrome
  - Miller Fisher variant
  - anti-GQ1b antibody syndrome
  - Miller-Fisher syndrome
mondo: MONDO:0005851
icd10cm: [G61.0]
expected: 0.000004
ages: {"<15": 0.5, 15-44: 1, 45-64: 1.3, 65+: 1}
usual_ages: {from: 13, to: 74}
sexes: {male: 2, female: 1}
urgency: urgent
course: acute
broader: guillain-barre-syndrome
risks:
  recent-covid: 4
  recent-diarrheal-illness: 15
  recent-infection: 10
  recent-respiratory-infection: 15
  recent-vaccination: 3
findings:
  abduction-deficit: 0.55
  albuminocytologic-dissociation: 0.5
  altered-taste: 0.06
  areflexia: 0.82
  ataxia: 0.9
  axonal-neuropathy: 0.3
  back-pain: 0.08
  blurred-vision: 0.22
  bulbar-weakness: 0.2
  campylobacter: 0.14
  course-days: 0.7
  course-hours: 0.2
  course-weeks: 0.1
  csf-high-protein: 0.55
  descending-paralysis: 0.1
  diplopia: 0.85
  distal-paresthesia: 0.48
  dizziness: 0.35
  dysarthria: 0.2
  dysphagia: 0.2
  eye-movement-pain: 0.08
  facial-numbness: 0.1
  facial-weakness: 0.28
  fatigue: 0.22
  gait-disturbance: 0.85
  ganglioside-antibody: 0.85
  headache: 0.18
  hyporeflexia: 0.92
  intention-tremor: 0.14
  lethargy: 0.07
  lower-cranial-nerve-signs: 0.17
  multiple-cranial-neuropathies: 0.28
  muscle-weakness: 0.2
  mydriasis: 0.25
  nausea: 0.12
  nerve-root-enhancement: 0.12
  nystagmus: 0.14
  ophthalmoplegia: 0.93
  perioral-paresthesia: 0.1
  photophobia: 0.1
  ptosis: 0.48
  recurrent-falls: 0.17
  respiratory-muscle-weakness: 0.04
  romberg-sign: 0.18
  sluggish-pupils: 0.28
  third-nerve-signs: 0.25
  truncal-ataxia: 0.35
  unable-to-walk: 0.25
  upgaze-palsy: 0.35
  urinary-retention: 0.05
  vertical-gaze-palsy: 0.3
  vibration-position-loss: 0.18
  wide-based-gait: 0.35
  csf-pleocytosis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  fever: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  peripheral-facial-palsy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
