# yaml-language-server: $schema=../../schema/disease.json
name: Anti-NMDA receptor encephalitis
synonyms:
  - NMDAR encephalitis
  - anti-NMDAR encephalitis
  - NMDA receptor antibody encephalitis
  - anti-N-methyl-D-aspartate receptor encephalitis
mondo: MONDO:0021081
icd10cm: [G04.81]
expected: 0.00001
ages: {"<15": 2, 15-44: 4, 45-64: 0.4, 65+: 0.15}
usual_ages: {from: 5, to: 48}
sexes: {male: 1, female: 3.5}
urgency: emergency
course: acute
broader: autoimmune-encephalitis
risks:
  recent-viral-illness: 4
findings:
  adnexal-mass: 0.25
  aggression: 0.28
  agitation: 0.6
  altered-mental-status: 0.8
  anorexia: 0.16
  anxiety: 0.3
  aphasia: 0.25
  ataxia: 0.12
  auditory-hallucinations: 0.25
  autonomic-instability: 0.4
  bradycardia: 0.1
  catatonic-signs: 0.25
  chills: 0.14
  chorea: 0.2
  coma: 0.2
  confusion: 0.6
  course-days: 0.45
  course-hours: 0.03
  course-months: 0.07
  course-weeks: 0.45
  csf-high-protein: 0.28
  csf-lymphocytic: 0.7
  csf-pleocytosis: 0.78
  delusions: 0.4
  depressed-mood: 0.15
  disorganized-behavior: 0.25
  drooling: 0.18
  dysarthria: 0.2
  dysphagia: 0.14
  dystonia: 0.25
  echolalia: 0.08
  eeg-delta-brush: 0.18
  eeg-slowing: 0.78
  elevated-blood-pressure: 0.28
  emotional-lability: 0.3
  epileptiform-eeg: 0.25
  fatigue: 0.2
  fatty-adnexal-mass: 0.18
  fever: 0.45
  flu-like-illness: 0.25
  focal-seizure: 0.3
  generalized-rigidity: 0.15
  generalized-seizure: 0.4
  hallucinations: 0.45
  headache: 0.4
  high-ck: 0.15
  insomnia: 0.45
  irritability: 0.4
  lethargy: 0.35
  leukocytosis: 0.25
  malaise: 0.23
  memory-loss: 0.55
  mutism: 0.35
  myoclonus: 0.12
  nausea: 0.17
  neuroleptic-sensitivity: 0.15
  nmda-receptor-antibody: 0.93
  oligoclonal-bands: 0.5
  opisthotonus: 0.08
  orofacial-dyskinesia: 0.5
  persecutory-delusions: 0.28
  personality-change: 0.75
  pressured-speech: 0.14
  prolonged-seizure: 0.15
  psychosis: 0.55
  rapid-progression: 0.3
  respiratory-failure: 0.2
  seizure: 0.7
  short-term-memory-loss: 0.4
  stereotypies: 0.25
  steroid-responsive: 0.35
  sweating: 0.2
  tachycardia: 0.45
  temporal-lobe-signal: 0.18
  teratoma-histology: 0.22
  thought-disorder: 0.25
  urinary-retention: 0.12
  visual-hallucinations: 0.25
  vomiting: 0.15
  diarrhea: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
