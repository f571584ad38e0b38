# yaml-language-server: $schema=../../schema/disease.json
name: Miller Fisher syndrome
synonyms:
  - Fisher syndrome
  - Miller Fisher variant
  - anti-GQ1b antibody syndrome
  - Miller-Fisher syndrome
mondo: MONDO:0005851
icd10cm: [G61.0]
prior: 0.000004
ages: {"<15": 0.5, 15-44: 1, 45-64: 1.3, 65+: 1}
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
  areflexia: 0.82
  ataxia: 0.9
  axonal-neuropathy: 0.3
  blurred-vision: 0.22
  bulbar-weakness: 0.2
  course-days: 0.7
  course-hours: 0.2
  course-weeks: 0.1
  csf-high-protein: 0.55
  diplopia: 0.85
  distal-paresthesia: 0.48
  dizziness: 0.35
  dysarthria: 0.2
  dysphagia: 0.2
  facial-weakness: 0.28
  gait-disturbance: 0.85
  ganglioside-antibody: 0.85
  headache: 0.18
  hyporeflexia: 0.92
  multiple-cranial-neuropathies: 0.28
  muscle-weakness: 0.2
  mydriasis: 0.25
  ophthalmoplegia: 0.93
  ptosis: 0.48
  romberg-sign: 0.18
  sluggish-pupils: 0.28
  vibration-position-loss: 0.18
  wide-based-gait: 0.35
