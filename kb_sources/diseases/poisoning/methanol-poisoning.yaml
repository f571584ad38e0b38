# yaml-language-server: $schema=../../schema/disease.json
name: Methanol poisoning
synonyms:
  - methyl alcohol poisoning
  - wood alcohol poisoning
  - methanol toxicity
  - methanol intoxication
mondo: MONDO:0017860
icd10cm: [T51.1]
expected: 0.000004
ages: {"<15": 0.2, 15-44: 1.5, 45-64: 1.4, 65+: 0.4}
usual_ages: {from: 18, to: 66}
sexes: {male: 3.5, female: 1}
urgency: emergency
course: acute
risks:
  alcohol-binge: 20
  heavy-alcohol-use: 10
  homeless-or-prison: 4
  suicide-attempt: 10
  toxic-ingestion: 60
findings:
  abdominal-pain: 0.42
  acidemia: 0.88
  agitation: 0.2
  altered-mental-status: 0.65
  anorexia: 0.31
  ataxia: 0.22
  basal-ganglia-signal: 0.35
  bilateral-vision-loss: 0.42
  blurred-vision: 0.62
  cardiac-arrest: 0.06
  central-vision-loss: 0.14
  cerebral-edema: 0.12
  chest-pain: 0.1
  coma: 0.3
  confusion: 0.38
  course-days: 0.18
  course-hours: 0.82
  dizziness: 0.38
  dyspnea: 0.38
  generalized-weakness: 0.3
  headache: 0.48
  high-anion-gap: 0.9
  high-creatinine: 0.24
  high-lactate: 0.45
  high-methanol-level: 0.92
  high-osmolar-gap: 0.8
  high-pancreatic-enzymes: 0.2
  high-serum-osmolality: 0.6
  hyperglycemia: 0.35
  hyperkalemia: 0.25
  hypocapnia: 0.68
  hypotension: 0.2
  intoxicated-appearance: 0.35
  intraparenchymal-hemorrhage: 0.08
  kussmaul-respiration: 0.4
  lethargy: 0.42
  leukocytosis: 0.4
  low-bicarbonate: 0.92
  malaise: 0.3
  methanol-ingestion: 0.68
  mydriasis: 0.42
  nausea: 0.62
  optic-disc-pallor: 0.08
  papilledema: 0.27
  photophobia: 0.18
  reduced-visual-acuity: 0.45
  respiratory-failure: 0.3
  restricted-diffusion: 0.1
  seizure: 0.14
  shared-meal-illness: 0.14
  sluggish-pupils: 0.42
  sudden-vision-loss: 0.28
  tachycardia: 0.45
  tachypnea: 0.6
  very-low-bicarbonate: 0.78
  vomiting: 0.62
  diarrhea: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
