# yaml-language-server: $schema=../../schema/disease.json
name: Decompression sickness
synonyms:
  - caisson disease
  - decompression illness
  - diver's disease
  - arterial gas embolism from diving
mondo: MONDO:0020797
icd10cm: [T70.3]
expected: 0.000004
ages: {"<15": 0.03, 15-44: 2, 45-64: 1.2, 65+: 0.15}
usual_ages: {from: 22, to: 59}
sexes: {male: 3, female: 1}
urgency: emergency
course: acute
risks:
  long-journey: 3
findings:
  abdominal-pain: 0.08
  arm-pain: 0.25
  arm-weakness: 0.14
  ataxia: 0.12
  back-pain: 0.14
  band-like-trunk-sensation: 0.07
  chest-pain: 0.08
  confusion: 0.1
  cough: 0.05
  course-days: 0.09
  course-hours: 0.9
  course-weeks: 0.01
  dizziness: 0.28
  dyspnea: 0.1
  echo-atrial-shunt: 0.22
  elbow-pain: 0.22
  erythrocytosis: 0.1
  fatigue: 0.4
  gait-disturbance: 0.18
  generalized-weakness: 0.18
  headache: 0.25
  hearing-loss: 0.05
  hemiparesis: 0.06
  hip-pain: 0.08
  hyperreflexia: 0.09
  hypoxemia: 0.07
  intravascular-air: 0.1
  joint-pain: 0.62
  knee-pain: 0.16
  leg-pain: 0.2
  leg-weakness: 0.22
  livedo-reticularis: 0.1
  malaise: 0.3
  mottled-skin: 0.16
  muscle-weakness: 0.3
  myalgia: 0.22
  nausea: 0.18
  nystagmus: 0.07
  paresthesia: 0.58
  portal-venous-gas: 0.04
  pruritus: 0.15
  rash: 0.18
  scuba-dive: 0.95
  sensory-level: 0.09
  sensory-loss: 0.28
  shoulder-pain: 0.35
  spinal-cord-lesion: 0.08
  sudden-onset: 0.42
  syncope: 0.05
  tinnitus: 0.05
  urinary-retention: 0.09
  vertigo: 0.16
  visual-disturbance: 0.08
  vomiting: 0.1
