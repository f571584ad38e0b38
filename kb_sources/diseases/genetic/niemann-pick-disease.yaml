# yaml-language-server: $schema=../../schema/disease.json
name: Niemann-Pick disease
synonyms: [Niemann-Pick disease type C, Niemann-Pick disease type A, Niemann-Pick disease type B, acid sphingomyelinase deficiency]
mondo: MONDO:0001982
icd10cm: [E75.24]
prior: 0.000001
ages: {"<15": 5, 15-44: 0.9, 45-64: 0.15, 65+: 0.03}
urgency: routine
course: chronic
risks:
  consanguinity: 20
  ashkenazi-ancestry: 5
  family-early-death: 10
findings:
  course-months: 0.94
  npc-smpd1-mutation: 0.94
  splenomegaly: 0.85
  marrow-foam-cells: 0.75
  progressive-course: 0.68
  hepatomegaly: 0.65
  high-chitotriosidase: 0.65
  low-sphingomyelinase: 0.48
  low-hdl: 0.45
  vertical-gaze-palsy: 0.42
  ataxia: 0.42
  developmental-delay: 0.42
  thrombocytopenia: 0.42
  high-transaminases: 0.42
  abdominal-distension: 0.4
  cognitive-decline: 0.38
  developmental-regression: 0.38
  dysarthria: 0.35
  hypotonia: 0.35
  failure-to-thrive: 0.35
  interstitial-opacities: 0.35
  dysphagia: 0.32
  high-triglycerides: 0.32
  dystonia: 0.27
  prolonged-neonatal-jaundice: 0.25
  recurrent-respiratory-infections: 0.22
  seizure: 0.2
  cherry-red-spot: 0.2
  cataplexy: 0.14
  psychosis: 0.1
  course-weeks: 0.06
