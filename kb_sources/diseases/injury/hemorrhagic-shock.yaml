# yaml-language-server: $schema=../../schema/disease.json
name: Hemorrhagic shock
synonyms:
  - hypovolemic shock from bleeding
  - exsanguinating hemorrhage
  - traumatic hemorrhagic shock
  - hypovolemic shock
icd10cm: [R57.1, T79.4]
expected: 0.0002
ages: {"<15": 0.2, 15-44: 1.2, 45-64: 1, 65+: 1.6}
usual_ages: {from: 18, to: 83}
sexes: {male: 1.6, female: 1}
urgency: emergency
course: acute
causes:
  disseminated-intravascular-coagulation: 0.12
  prerenal-acute-kidney-injury: 0.28
risks:
  abdominal-trauma: 50
  anticoagulant-use: 4
  high-energy-trauma: 90
  just-delivered: 12
  known-cirrhosis: 4
  penetrating-injury: 120
  recent-surgery: 4
  road-accident: 25
findings:
  abdominal-distension: 0.2
  abdominal-pain: 0.28
  acidemia: 0.58
  agitation: 0.22
  altered-mental-status: 0.55
  anemia: 0.78
  anxiety: 0.22
  blood-transfusion: 0.55
  cardiac-arrest: 0.06
  coma: 0.12
  confusion: 0.32
  conjunctival-pallor: 0.38
  contrast-extravasation: 0.35
  cool-extremities: 0.68
  course-days: 0.06
  course-hours: 0.94
  delayed-capillary-refill: 0.58
  dizziness: 0.35
  dyspnea: 0.22
  exertional-dyspnea: 0.2
  fatigue: 0.47
  generalized-weakness: 0.3
  gi-bleeding: 0.22
  heavy-vaginal-bleeding: 0.08
  hematemesis: 0.12
  hematochezia: 0.08
  hemoperitoneum: 0.3
  high-bun: 0.3
  high-creatinine: 0.28
  high-lactate: 0.85
  hyperglycemia: 0.3
  hypocalcemia: 0.3
  hypotension: 0.9
  hypothermia: 0.22
  lethargy: 0.32
  leukocytosis: 0.42
  low-bicarbonate: 0.52
  low-fibrinogen: 0.22
  major-blood-loss: 0.68
  marked-tachycardia: 0.45
  melena: 0.12
  mottled-skin: 0.2
  narrow-pulse-pressure: 0.35
  nausea: 0.17
  oliguria: 0.42
  orthostatic-hypotension: 0.2
  pallor: 0.72
  polydipsia: 0.14
  positive-fast: 0.32
  presyncope: 0.25
  prolonged-pt: 0.38
  recent-trauma: 0.55
  retroperitoneal-hematoma: 0.1
  severe-anemia: 0.42
  shock: 0.82
  sweating: 0.42
  syncope: 0.2
  tachycardia: 0.88
  tachypnea: 0.65
  thready-pulse: 0.55
  thrombocytopenia: 0.25
  wound-bleeding: 0.28
