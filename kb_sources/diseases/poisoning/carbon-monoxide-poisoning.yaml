# yaml-language-server: $schema=../../schema/disease.json
name: Carbon monoxide poisoning
synonyms:
  - CO poisoning
  - carbon monoxide intoxication
  - carbon monoxide toxicity
  - carboxyhemoglobinemia
mondo: MONDO:0800373
icd10cm: [T58]
expected: 0.0001
ages: {"<15": 1, 15-44: 1.2, 45-64: 1, 65+: 0.7}
usual_ages: {from: 5, to: 74}
urgency: emergency
course: acute
risks:
  cold-exposure: 5
  smoke-inhalation: 120
findings:
  acidemia: 0.2
  agitation: 0.08
  altered-mental-status: 0.48
  anorexia: 0.1
  ataxia: 0.14
  basal-ganglia-signal: 0.14
  better-away-from-home: 0.28
  bilateral-headache: 0.25
  blurred-vision: 0.16
  carbon-monoxide-source: 0.8
  cherry-red-skin: 0.06
  chest-pain: 0.15
  coma: 0.11
  confusion: 0.38
  course-days: 0.18
  course-hours: 0.72
  course-months: 0.02
  course-weeks: 0.08
  daytime-sleepiness: 0.1
  dizziness: 0.65
  dyspnea: 0.27
  ecg-nonspecific-st-t: 0.17
  ecg-st-depression: 0.1
  family-similar-illness: 0.25
  fatigue: 0.48
  flu-like-illness: 0.14
  flushing: 0.08
  frontal-headache: 0.28
  gait-disturbance: 0.12
  generalized-weakness: 0.42
  headache: 0.82
  high-carboxyhemoglobin: 0.95
  high-ck: 0.17
  high-lactate: 0.38
  high-troponin: 0.2
  hyperglycemia: 0.2
  hypotension: 0.07
  lethargy: 0.35
  leukocytosis: 0.3
  leukoencephalopathy: 0.08
  low-bicarbonate: 0.22
  malaise: 0.32
  memory-loss: 0.14
  morning-headache: 0.18
  nausea: 0.58
  palpitations: 0.14
  personality-change: 0.05
  poor-concentration: 0.25
  presyncope: 0.2
  recurrent-headache: 0.15
  restricted-diffusion: 0.1
  saturation-gap: 0.12
  seasonal-pattern: 0.08
  seizure: 0.05
  sick-contact: 0.48
  suicide-attempt: 0.08
  syncope: 0.3
  tachycardia: 0.48
  tachypnea: 0.3
  throbbing-headache: 0.24
  urinary-incontinence: 0.06
  vomiting: 0.32
