# yaml-language-server: $schema=../../schema/disease.json
name: Anticoagulant overdose
synonyms:
  - warfarin overdose
  - warfarin toxicity
  - supratherapeutic INR
  - over-anticoagulation
  - superwarfarin poisoning
  - anticoagulant-related bleeding
  - Anticoagulant poisoning
  - warfarin poisoning
icd10cm: [T45.511, T45.512, T45.515, D68.32]
expected: 0.0004
ages: {"<15": 0.04, 15-44: 0.2, 45-64: 1, 65+: 3.8}
usual_ages: {from: 42, to: 91}
urgency: urgent
course: acute
risks:
  antiplatelet-use: 2
  dose-increase: 5
  known-kidney-disease: 1.5
  known-liver-disease: 2
  new-medication: 2
  prosthetic-valve: 1.5
  recent-antibiotics: 2.5
  rodenticide-exposure: 150
findings:
  abdominal-pain: 0.14
  abnormal-vaginal-bleeding: 0.05
  anemia: 0.52
  anticoagulant-use: 0.92
  back-pain: 0.08
  bleeding-tendency: 0.72
  bowel-wall-thickening: 0.03
  bruising: 0.58
  confusion: 0.07
  course-days: 0.45
  course-hours: 0.45
  course-months: 0.01
  course-weeks: 0.09
  dizziness: 0.2
  drug-overdose: 0.12
  dyspnea: 0.14
  epistaxis: 0.25
  fatigue: 0.28
  fecal-occult-blood: 0.3
  flank-pain: 0.08
  generalized-weakness: 0.22
  gross-hematuria: 0.25
  gum-bleeding: 0.2
  headache: 0.08
  hemarthrosis: 0.03
  hematemesis: 0.07
  hematochezia: 0.12
  hemoptysis: 0.05
  high-anti-xa: 0.14
  high-bun: 0.25
  high-creatinine: 0.25
  hypotension: 0.11
  incidental-presentation: 0.18
  intracranial-hemorrhage: 0.04
  limb-swelling: 0.1
  melena: 0.2
  mixing-study-corrects: 0.55
  muscle-hematoma: 0.16
  pallor: 0.24
  prolonged-bleeding: 0.27
  prolonged-pt: 0.93
  prolonged-ptt: 0.7
  purpura: 0.17
  rectus-sheath-collection: 0.03
  retroperitoneal-hematoma: 0.05
  severe-anemia: 0.15
  subconjunctival-blood: 0.07
  syncope: 0.05
  tachycardia: 0.27
  very-high-inr: 0.75
