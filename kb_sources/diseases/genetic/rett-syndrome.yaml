# yaml-language-server: $schema=../../schema/disease.json
name: Rett syndrome
synonyms: [Rett disorder, MECP2-related Rett syndrome, cerebroatrophic hyperammonemia]
mondo: MONDO:0010726
icd10cm: [F84.2]
prior: 0.000003
ages: {"<15": 8, 15-44: 0.5, 45-64: 0.03, 65+: 0.01}
sexes: {male: 1, female: 60}
urgency: routine
course: chronic
findings:
  course-months: 0.95
  developmental-regression: 0.93
  stereotypies: 0.92
  mecp2-mutation: 0.92
  hand-wringing: 0.88
  speech-delay: 0.85
  intellectual-disability: 0.82
  developmental-delay: 0.8
  hand-clumsiness: 0.72
  gait-disturbance: 0.72
  epileptiform-eeg: 0.68
  microcephaly: 0.62
  seizure: 0.58
  bruxism: 0.58
  constipation: 0.55
  social-communication-deficit: 0.52
  hyperventilation: 0.48
  fragmented-sleep: 0.48
  hypotonia: 0.48
  growth-delay: 0.48
  mutism: 0.42
  ataxia: 0.42
  social-withdrawal: 0.38
  scoliosis: 0.38
  cool-extremities: 0.35
  drooling: 0.35
  unable-to-walk: 0.32
  inconsolable-crying: 0.27
  spasticity: 0.25
  dystonia: 0.25
  ecg-long-qt: 0.12
  course-weeks: 0.03
