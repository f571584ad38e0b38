# yaml-language-server: $schema=../../schema/disease.json
name: Rett syndrome
synonyms: [Rett disorder, MECP2-related Rett syndrome, cerebroatrophic hyperammonemia]
mondo: MONDO:0010726
icd10cm: [F84.2]
expected: 0.000003
ages: {"<15": 8, 15-44: 0.5, 45-64: 0.03, 65+: 0.01}
usual_ages: {from: 0.8, to: 5}
sexes: {male: 1, female: 60}
urgency: routine
course: chronic
findings:
  ataxia: 0.42
  bruxism: 0.58
  cerebral-atrophy: 0.25
  constipation: 0.55
  cool-extremities: 0.35
  course-months: 0.95
  course-weeks: 0.03
  developmental-delay: 0.8
  developmental-regression: 0.93
  drooling: 0.35
  dysphagia: 0.3
  dystonia: 0.25
  ecg-long-qt: 0.12
  eeg-slowing: 0.55
  epileptiform-eeg: 0.68
  flat-affect: 0.35
  fragmented-sleep: 0.48
  gait-disturbance: 0.72
  growth-delay: 0.48
  hand-clumsiness: 0.72
  hand-wringing: 0.88
  hyperreflexia: 0.3
  hyperventilation: 0.48
  hypotonia: 0.48
  inconsolable-crying: 0.27
  intellectual-disability: 0.82
  irritability: 0.35
  low-bone-density: 0.3
  mecp2-mutation: 0.92
  microcephaly: 0.62
  motor-delay: 0.6
  mutism: 0.42
  poor-feeding: 0.3
  progressive-course: 0.5
  scoliosis: 0.38
  seizure: 0.58
  small-hands-feet: 0.35
  social-communication-deficit: 0.52
  social-withdrawal: 0.38
  spasticity: 0.25
  speech-delay: 0.85
  stereotypies: 0.92
  toe-walking: 0.18
  tremor: 0.28
  unable-to-walk: 0.32
  underweight: 0.35
  high-pitched-cry: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  bradykinesia: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  failure-to-thrive: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  muscle-atrophy: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  agitation: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  autonomic-instability: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  high-ammonia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
