# yaml-language-server: $schema=../../schema/disease.json
name: Hypoxic-ischemic brain injury
synonyms: [anoxic brain injury, hypoxic brain injury, anoxic encephalopathy, postanoxic encephalopathy]
icd10cm: [G93.1]
expected: 0.00008
ages: {"<15": 0.3, 15-44: 0.7, 45-64: 1.4, 65+: 1.6}
usual_ages: {from: 18, to: 84}
sexes: {male: 1.6, female: 1}
urgency: emergency
course: acute
risks:
  drug-overdose: 8
  mechanical-ventilation: 15
  recent-hypotension: 15
  submersion: 30
findings:
  acidemia: 0.5
  altered-mental-status: 0.95
  babinski-sign: 0.3
  basal-ganglia-signal: 0.35
  cardiac-arrest: 0.78
  cerebral-edema: 0.4
  coma: 0.72
  course-days: 0.35
  course-hours: 0.6
  course-weeks: 0.05
  eeg-burst-suppression: 0.28
  eeg-slowing: 0.55
  high-lactate: 0.6
  high-nse: 0.45
  hypoxic-brain-injury: 0.72
  increased-tone: 0.25
  memory-loss: 0.22
  myoclonus: 0.35
  respiratory-failure: 0.55
  restricted-diffusion: 0.55
  seizure: 0.28
  sluggish-pupils: 0.38
