# yaml-language-server: $schema=../../schema/disease.json
name: Tay-Sachs disease
synonyms: [GM2 gangliosidosis, hexosaminidase A deficiency, Sandhoff disease, late-onset Tay-Sachs disease]
mondo: MONDO:0010100
icd10cm: [E75.0]
prior: 0.0000005
ages: {"<15": 10, 15-44: 0.3, 45-64: 0.05, 65+: 0.01}
urgency: routine
course: chronic
risks:
  ashkenazi-ancestry: 25
  consanguinity: 20
  family-early-death: 15
findings:
  low-hexosaminidase: 0.95
  course-months: 0.92
  hexa-mutation: 0.85
  developmental-regression: 0.85
  progressive-course: 0.85
  cherry-red-spot: 0.78
  developmental-delay: 0.75
  exaggerated-startle: 0.75
  hypotonia: 0.72
  motor-delay: 0.68
  muscle-weakness: 0.62
  hyperreflexia: 0.55
  seizure: 0.55
  vision-loss: 0.52
  spasticity: 0.45
  thalamic-signal: 0.42
  macrocephaly: 0.38
  poor-feeding: 0.38
  decreased-activity: 0.38
  dysphagia: 0.35
  leukoencephalopathy: 0.35
  myoclonus: 0.3
  irritability: 0.25
  ataxia: 0.17
  cerebellar-atrophy: 0.15
  course-weeks: 0.08
