# yaml-language-server: $schema=../../schema/disease.json
name: Amniotic fluid embolism
synonyms:
  - AFE
  - anaphylactoid syndrome of pregnancy
  - amniotic embolism
mondo: MONDO:0850046
icd10cm: [O88.1]
expected: 0.0000015
ages: {"<15": 0.003, 15-44: 2.5, 45-64: 0.03, 65+: 0.0005}
usual_ages: {from: 22, to: 42}
sex: female
urgency: emergency
course: acute
causes:
  acute-respiratory-distress-syndrome: 0.35
  cardiogenic-shock: 0.4
  disseminated-intravascular-coagulation: 0.75
  postpartum-hemorrhage: 0.6
risks:
  instrumental-delivery: 3
  low-lying-placenta: 6
  multiparity: 2
  multiple-pregnancy: 2
  polyhydramnios: 3
  recent-cesarean: 4
findings:
  acidemia: 0.68
  agitation: 0.28
  altered-mental-status: 0.68
  anemia: 0.55
  anxiety: 0.2
  bilateral-infiltrates: 0.45
  bleeding-after-delivery: 0.6
  boggy-uterus: 0.32
  bradycardia: 0.2
  cardiac-arrest: 0.5
  chest-pain: 0.1
  chills: 0.1
  coma: 0.38
  confusion: 0.25
  cough: 0.1
  course-days: 0.02
  course-hours: 0.95
  crackles: 0.35
  cyanosis: 0.55
  dizziness: 0.15
  fear-of-dying: 0.18
  fetal-distress: 0.55
  frothy-sputum: 0.1
  heavy-vaginal-bleeding: 0.45
  hematuria: 0.1
  high-creatinine: 0.25
  high-d-dimer: 0.9
  high-lactate: 0.75
  high-troponin: 0.55
  hypotension: 0.9
  hypoxemia: 0.9
  in-labor: 0.62
  just-delivered: 0.45
  late-pregnancy: 0.75
  low-ejection-fraction: 0.25
  low-fibrinogen: 0.8
  major-blood-loss: 0.45
  multiorgan-failure: 0.25
  nausea: 0.12
  oliguria: 0.25
  pallor: 0.25
  pregnancy: 0.8
  prolonged-pt: 0.78
  prolonged-ptt: 0.72
  pulmonary-edema: 0.52
  pulmonary-hypertension: 0.55
  puncture-site-oozing: 0.48
  respiratory-distress: 0.68
  respiratory-failure: 0.68
  right-heart-strain: 0.62
  seizure: 0.2
  severe-hypoxemia: 0.62
  shock: 0.78
  sudden-dyspnea: 0.65
  sudden-onset: 0.92
  sweating: 0.15
  syncope: 0.25
  tachycardia: 0.65
  tachypnea: 0.55
  term-pregnancy: 0.62
  thrombocytopenia: 0.65
