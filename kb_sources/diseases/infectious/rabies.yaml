# yaml-language-server: $schema=../../schema/disease.json
name: Rabies
synonyms:
  - rabies encephalitis
  - furious rabies
  - paralytic rabies
  - lyssavirus infection
mondo: MONDO:0019173
icd10cm: [A82]
expected: 0.00000015
ages: {"<15": 1.5, 15-44: 1, 45-64: 0.9, 65+: 0.6}
usual_ages: {from: 5, to: 67}
sexes: {male: 2, female: 1}
urgency: emergency
course: acute
risks:
  bat-contact: 250
  dog-bite: 120
  rural-residence: 3
  south-asia-stay: 20
  tropical-travel: 20
findings:
  aggression: 0.25
  agitation: 0.68
  altered-mental-status: 0.75
  animal-bite: 0.8
  anorexia: 0.25
  anxiety: 0.45
  areflexia: 0.15
  arm-pain: 0.2
  ascending-weakness: 0.18
  autonomic-instability: 0.38
  brainstem-lesion: 0.2
  burning-pain: 0.28
  cardiac-arrest: 0.12
  chills: 0.22
  coma: 0.28
  confusion: 0.58
  course-days: 0.75
  course-hours: 0.2
  course-weeks: 0.05
  csf-high-protein: 0.52
  csf-lymphocytic: 0.45
  csf-pleocytosis: 0.55
  drooling: 0.52
  dysarthria: 0.15
  dysphagia: 0.62
  dyspnea: 0.3
  elevated-blood-pressure: 0.3
  fatigue: 0.3
  fever: 0.75
  fluctuating-cognition: 0.35
  hallucinations: 0.3
  headache: 0.4
  hydrophobia: 0.62
  insomnia: 0.22
  leg-weakness: 0.22
  leukocytosis: 0.45
  malaise: 0.45
  myalgia: 0.12
  mydriasis: 0.2
  myoclonus: 0.15
  nausea: 0.25
  paresthesia: 0.5
  photophobia: 0.15
  pruritus: 0.18
  rabies-test: 0.85
  rapid-progression: 0.6
  respiratory-failure: 0.3
  seizure: 0.22
  sore-throat: 0.14
  stimulus-induced-spasms: 0.45
  sweating: 0.3
  tachycardia: 0.58
  thalamic-signal: 0.14
  urinary-retention: 0.1
  vomiting: 0.28
  diarrhea: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
