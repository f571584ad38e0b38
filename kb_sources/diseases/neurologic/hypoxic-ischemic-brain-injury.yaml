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
  agitation: 0.14
  altered-mental-status: 0.95
  babinski-sign: 0.3
  basal-ganglia-signal: 0.35
  cardiac-arrest: 0.78
  cerebral-edema: 0.4
  coma: 0.72
  confusion: 0.2
  cortical-blindness: 0.04
  cortical-ribboning: 0.25
  course-days: 0.35
  course-hours: 0.6
  course-weeks: 0.05
  eeg-burst-suppression: 0.28
  eeg-periodic-complexes: 0.15
  eeg-slowing: 0.55
  epileptiform-eeg: 0.25
  fever: 0.2
  high-creatinine: 0.38
  high-lactate: 0.6
  high-nse: 0.45
  high-transaminases: 0.45
  high-troponin: 0.45
  hyperglycemia: 0.45
  hyperreflexia: 0.25
  hypotension: 0.4
  hypotonia: 0.2
  hypoxemia: 0.35
  hypoxic-brain-injury: 0.72
  increased-tone: 0.25
  lethargy: 0.25
  leukocytosis: 0.5
  memory-loss: 0.22
  mydriasis: 0.25
  myoclonus: 0.35
  prolonged-seizure: 0.12
  respiratory-failure: 0.55
  restricted-diffusion: 0.55
  seizure: 0.28
  sluggish-pupils: 0.38
  sudden-onset: 0.55
