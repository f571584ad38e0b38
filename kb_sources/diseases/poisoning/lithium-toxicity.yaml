# yaml-language-server: $schema=../../schema/disease.json
name: Lithium toxicity
synonyms:
  - lithium poisoning
  - lithium overdose
  - lithium intoxication
  - lithium neurotoxicity
icd10cm: [T56.891, T56.892]
expected: 0.000045
ages: {"<15": 0.04, 15-44: 0.9, 45-64: 1.6, 65+: 1.3}
usual_ages: {from: 24, to: 77}
sexes: {male: 0.7, female: 1}
urgency: emergency
course: acute
risks:
  ace-inhibitor-use: 2.5
  dose-increase: 6
  known-kidney-disease: 2.5
  low-fluid-intake: 5
  nsaid-use: 2
  recent-diarrheal-illness: 5
  thiazide-use: 3
findings:
  abdominal-pain: 0.1
  agitation: 0.24
  anorexia: 0.32
  ataxia: 0.58
  blurred-vision: 0.14
  bradycardia: 0.18
  cogwheel-rigidity: 0.12
  coma: 0.07
  confusion: 0.65
  course-days: 0.54
  course-hours: 0.28
  course-months: 0.02
  course-weeks: 0.16
  dehydration: 0.42
  diarrhea: 0.42
  dilute-urine: 0.2
  dizziness: 0.27
  drug-overdose: 0.22
  dysarthria: 0.48
  ecg-long-qt: 0.24
  ecg-sinus-pauses: 0.07
  ecg-t-wave-inversion: 0.24
  eeg-slowing: 0.38
  fall: 0.17
  fasciculations: 0.17
  fatigue: 0.35
  fever: 0.08
  gait-disturbance: 0.55
  generalized-weakness: 0.45
  hallucinations: 0.07
  high-bun: 0.45
  high-creatinine: 0.58
  high-lithium-level: 0.95
  high-tsh: 0.17
  hypercalcemia: 0.14
  hypernatremia: 0.14
  hyperreflexia: 0.42
  hyponatremia: 0.12
  hypotension: 0.1
  increased-tone: 0.2
  intention-tremor: 0.25
  lethargy: 0.55
  leukocytosis: 0.38
  lithium-use: 0.95
  low-anion-gap: 0.14
  memory-loss: 0.14
  myoclonus: 0.3
  nausea: 0.55
  nocturia: 0.17
  nystagmus: 0.24
  polydipsia: 0.28
  polyuria: 0.3
  postural-tremor: 0.52
  seizure: 0.08
  suicide-attempt: 0.14
  tremor: 0.78
  urinary-frequency: 0.14
  vomiting: 0.45
