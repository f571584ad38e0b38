# yaml-language-server: $schema=../../schema/disease.json
name: Malignant hyperthermia
synonyms:
  - malignant hyperpyrexia
  - anesthetic-induced hyperthermia
  - malignant hyperthermia crisis
  - MH crisis
mondo: MONDO:0018493
icd10cm: [T88.3]
expected: 0.0000015
ages: {"<15": 2, 15-44: 1.3, 45-64: 0.6, 65+: 0.3}
usual_ages: {from: 2, to: 60}
sexes: {male: 2.2, female: 1}
urgency: emergency
course: acute
causes:
  rhabdomyolysis: 0.55
risks:
  family-anesthetic-reaction: 300
  known-neuromuscular-disease: 12
  recent-surgery: 15
findings:
  acidemia: 0.8
  autonomic-instability: 0.3
  cardiac-arrest: 0.05
  cola-colored-urine: 0.27
  course-days: 0.01
  course-hours: 0.95
  cyanosis: 0.12
  ecg-peaked-t-waves: 0.17
  ecg-ventricular-ectopy: 0.2
  elevated-blood-pressure: 0.35
  extreme-ck: 0.42
  fever: 0.82
  flushing: 0.17
  general-anesthesia: 0.95
  generalized-rigidity: 0.58
  high-ck: 0.82
  high-creatinine: 0.2
  high-fever: 0.58
  high-lactate: 0.62
  high-myoglobin: 0.55
  high-transaminases: 0.35
  hypercapnia: 0.92
  hyperkalemia: 0.58
  hyperphosphatemia: 0.2
  hypotension: 0.2
  hypoxemia: 0.22
  increased-tone: 0.58
  low-bicarbonate: 0.45
  marked-tachycardia: 0.48
  mottled-skin: 0.24
  muscle-swelling: 0.1
  myalgia: 0.08
  myoglobinuria: 0.42
  oliguria: 0.14
  positive-contracture-test: 0.75
  prolonged-pt: 0.11
  rapid-progression: 0.62
  ryr1-mutation: 0.62
  sudden-onset: 0.75
  sweating: 0.32
  tachycardia: 0.88
  tachypnea: 0.45
  thrombocytopenia: 0.1
  trismus: 0.42
  ventricular-arrhythmia: 0.2
  ecg-svt: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
