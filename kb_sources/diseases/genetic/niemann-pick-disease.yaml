# yaml-language-server: $schema=../../schema/disease.json
name: Niemann-Pick disease
synonyms: [Niemann-Pick disease type C, Niemann-Pick disease type A, Niemann-Pick disease type B, acid sphingomyelinase deficiency]
mondo: MONDO:0001982
icd10cm: [E75.24]
expected: 0.000001
ages: {"<15": 5, 15-44: 0.9, 45-64: 0.15, 65+: 0.03}
usual_ages: {from: 0.2, to: 38}
urgency: routine
course: chronic
risks:
  consanguinity: 20
  ashkenazi-ancestry: 5
  family-early-death: 10
findings:
  abdominal-distension: 0.4
  anemia: 0.28
  ataxia: 0.42
  cataplexy: 0.14
  cerebellar-atrophy: 0.25
  cerebral-atrophy: 0.25
  cherry-red-spot: 0.2
  cognitive-decline: 0.38
  conjugated-hyperbilirubinemia: 0.2
  course-months: 0.94
  course-weeks: 0.06
  developmental-delay: 0.42
  developmental-regression: 0.38
  dysarthria: 0.35
  dysphagia: 0.32
  dystonia: 0.27
  failure-to-thrive: 0.35
  gait-disturbance: 0.45
  ground-glass-opacities: 0.22
  hand-clumsiness: 0.3
  hepatomegaly: 0.65
  high-chitotriosidase: 0.65
  high-cholesterol: 0.3
  high-transaminases: 0.42
  high-triglycerides: 0.32
  hyperreflexia: 0.28
  hypotonia: 0.35
  interstitial-opacities: 0.35
  learning-difficulty: 0.3
  low-dlco: 0.25
  low-hdl: 0.45
  low-sphingomyelinase: 0.48
  marrow-foam-cells: 0.75
  npc-smpd1-mutation: 0.94
  poor-feeding: 0.22
  progressive-course: 0.68
  prolonged-neonatal-jaundice: 0.25
  psychosis: 0.1
  recurrent-falls: 0.25
  recurrent-respiratory-infections: 0.22
  seizure: 0.2
  short-stature: 0.3
  spasticity: 0.2
  splenomegaly: 0.85
  thrombocytopenia: 0.42
  vertical-gaze-palsy: 0.42
