# yaml-language-server: $schema=../../schema/disease.json
name: Tumor lysis syndrome
synonyms: [TLS, acute tumor lysis, spontaneous tumor lysis syndrome, tumour lysis syndrome]
mondo: MONDO:0043875
icd10cm: [E88.3]
expected: 0.000025
ages: {"<15": 0.8, 15-44: 0.5, 45-64: 1.2, 65+: 2}
usual_ages: {from: 6, to: 81}
sexes: {male: 1.4, female: 1}
urgency: emergency
course: acute
causes:
  hyperkalemia: 0.55
risks:
  known-blood-cancer: 100
  known-kidney-disease: 2
  b-cell-depleting-therapy: 30
findings:
  abdominal-mass: 0.12
  abdominal-pain: 0.2
  acidemia: 0.35
  anemia: 0.6
  anorexia: 0.35
  anuria: 0.12
  cardiac-arrest: 0.04
  chemotherapy: 0.8
  circulating-blasts: 0.25
  confusion: 0.2
  course-days: 0.43
  course-hours: 0.55
  course-weeks: 0.02
  dehydration: 0.22
  diarrhea: 0.17
  dyspnea: 0.22
  ecg-long-qt: 0.17
  ecg-peaked-t-waves: 0.27
  ecg-wide-qrs: 0.1
  edema: 0.2
  extreme-leukocytosis: 0.25
  fatigue: 0.45
  fever: 0.17
  flank-pain: 0.08
  generalized-weakness: 0.42
  hematuria: 0.12
  high-anion-gap: 0.38
  high-bun: 0.75
  high-creatinine: 0.82
  high-lactate: 0.28
  high-ldh: 0.92
  high-transaminases: 0.3
  hyperkalemia: 0.7
  hyperphosphatemia: 0.85
  hyperuricemia: 0.9
  hypocalcemia: 0.68
  hypotension: 0.15
  known-cancer: 0.88
  lethargy: 0.38
  leukocytosis: 0.45
  liver-metastases: 0.12
  low-bicarbonate: 0.5
  lymphadenopathy: 0.35
  malaise: 0.16
  marked-ldh: 0.62
  muscle-cramps: 0.22
  nausea: 0.48
  oliguria: 0.48
  pallor: 0.27
  palpitations: 0.13
  paresthesia: 0.1
  pulmonary-edema: 0.1
  seizure: 0.07
  splenomegaly: 0.25
  syncope: 0.04
  tachycardia: 0.42
  tachypnea: 0.28
  tetany: 0.09
  thrombocytopenia: 0.45
  urine-crystals: 0.28
  ventricular-arrhythmia: 0.08
  very-high-creatinine: 0.38
  vomiting: 0.38
