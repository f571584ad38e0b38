# yaml-language-server: $schema=../../schema/disease.json
name: Mild encephalopathy with a reversible splenial lesion
synonyms: [reversible splenial lesion syndrome, RESLES, cytotoxic lesion of the corpus callosum, mild encephalitis with reversible splenial lesion]
icd10cm: [G93.89]
expected: 0.000001
ages: {"<15": 3, 15-44: 1.2, 45-64: 0.3, 65+: 0.12}
usual_ages: {from: 2, to: 58}
sexes: {male: 1.3, female: 1}
urgency: urgent
course: acute
risks:
  anticonvulsant-use: 2
  recent-covid: 4
  recent-viral-illness: 5
findings:
  acute-confusion: 0.42
  altered-mental-status: 0.65
  ataxia: 0.18
  cough: 0.25
  course-days: 0.68
  course-hours: 0.27
  course-weeks: 0.05
  csf-pleocytosis: 0.2
  diarrhea: 0.2
  disorganized-behavior: 0.22
  dizziness: 0.18
  dysarthria: 0.18
  eeg-slowing: 0.38
  fever: 0.8
  hallucinations: 0.15
  headache: 0.48
  high-crp: 0.52
  hyponatremia: 0.52
  influenza-test: 0.15
  lethargy: 0.38
  leukocytosis: 0.3
  neck-stiffness: 0.12
  restricted-diffusion: 0.9
  seizure: 0.35
  splenial-lesion: 0.95
  symptoms-resolved: 0.55
  urinary-retention: 0.07
  visual-disturbance: 0.12
  vomiting: 0.38
