# yaml-language-server: $schema=../../schema/disease.json
name: Ethylene glycol poisoning
synonyms:
  - antifreeze poisoning
  - ethylene glycol toxicity
  - ethylene glycol intoxication
  - coolant poisoning
mondo: MONDO:0017861
icd10cm: [T52.8X1, T52.8X2, T52.3]
expected: 0.000008
ages: {"<15": 0.4, 15-44: 1.4, 45-64: 1.3, 65+: 0.4}
usual_ages: {from: 17, to: 68}
sexes: {male: 2, female: 1}
urgency: emergency
course: acute
risks:
  heavy-alcohol-use: 7
  known-depression: 4
  toxic-ingestion: 80
findings:
  abdominal-pain: 0.25
  acidemia: 0.85
  agitation: 0.22
  altered-mental-status: 0.82
  anorexia: 0.08
  antifreeze-ingestion: 0.68
  anuria: 0.12
  ataxia: 0.38
  cerebral-edema: 0.06
  coma: 0.27
  confusion: 0.48
  course-days: 0.1
  course-hours: 0.9
  cranial-nerve-palsy: 0.04
  dizziness: 0.2
  dysarthria: 0.4
  dyspnea: 0.2
  ecg-long-qt: 0.14
  elevated-blood-pressure: 0.3
  flank-pain: 0.14
  headache: 0.14
  high-anion-gap: 0.88
  high-bun: 0.4
  high-creatinine: 0.62
  high-ethanol-level: 0.17
  high-ethylene-glycol-level: 0.92
  high-lactate: 0.52
  high-osmolar-gap: 0.78
  high-serum-osmolality: 0.6
  hyperkalemia: 0.27
  hypocalcemia: 0.3
  hypocapnia: 0.68
  hypotension: 0.14
  intoxicated-appearance: 0.52
  kussmaul-respiration: 0.42
  lethargy: 0.55
  leukocytosis: 0.52
  low-bicarbonate: 0.88
  microscopic-hematuria: 0.27
  nausea: 0.48
  nystagmus: 0.17
  oliguria: 0.32
  oxalate-crystals: 0.52
  proteinuria: 0.2
  respiratory-failure: 0.22
  seizure: 0.14
  suicidal-ideation: 0.25
  suicide-attempt: 0.45
  tachycardia: 0.58
  tachypnea: 0.65
  tubular-necrosis-on-biopsy: 0.14
  very-low-bicarbonate: 0.72
  vomiting: 0.48
  cyanosis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  pulmonary-edema: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
