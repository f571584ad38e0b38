# yaml-language-server: $schema=../../schema/disease.json
name: Postpartum hemorrhage
synonyms:
  - PPH
  - uterine atony
  - primary postpartum hemorrhage
  - secondary postpartum hemorrhage
  - obstetric hemorrhage after delivery
icd10cm: [O72]
expected: 0.00016
ages: {"<15": 0.01, 15-44: 2.5, 45-64: 0.04, 65+: 0.0005}
usual_ages: {from: 19, to: 40}
sex: female
urgency: emergency
course: acute
causes:
  disseminated-intravascular-coagulation: 0.05
  hemorrhagic-shock: 0.15
  sheehan-syndrome: 0.003
risks:
  anticoagulant-use: 1.3
  instrumental-delivery: 2.5
  known-bleeding-disorder: 5
  known-fibroids: 2
  large-fetus: 2
  multiparity: 1.6
  multiple-pregnancy: 3
  polyhydramnios: 2
  previous-cesarean: 1.5
  prolonged-labor: 3
  recent-cesarean: 1.3
findings:
  acidemia: 0.1
  adherent-placenta: 0.16
  altered-mental-status: 0.08
  anemia: 0.82
  anxiety: 0.15
  birth-canal-laceration: 0.2
  bleeding-after-delivery: 0.93
  boggy-uterus: 0.72
  conjunctival-pallor: 0.35
  cool-extremities: 0.2
  course-days: 0.08
  course-hours: 0.9
  course-weeks: 0.02
  delayed-capillary-refill: 0.16
  dizziness: 0.48
  dyspnea: 0.1
  enlarged-uterus: 0.35
  exertional-dyspnea: 0.05
  fatigue: 0.3
  generalized-weakness: 0.32
  heavy-vaginal-bleeding: 0.88
  high-lactate: 0.32
  hypotension: 0.42
  just-delivered: 0.8
  leukocytosis: 0.5
  low-fibrinogen: 0.18
  lower-abdominal-pain: 0.22
  major-blood-loss: 0.62
  nausea: 0.15
  oliguria: 0.12
  pallor: 0.55
  palpitations: 0.15
  postpartum: 0.95
  presyncope: 0.22
  prolonged-pt: 0.12
  prolonged-ptt: 0.12
  puncture-site-oozing: 0.04
  retained-tissue-on-ultrasound: 0.18
  severe-anemia: 0.28
  shock: 0.2
  sudden-onset: 0.5
  sweating: 0.18
  syncope: 0.07
  tachycardia: 0.68
  tachypnea: 0.22
  thready-pulse: 0.18
  thrombocytopenia: 0.16
  uterine-cramping: 0.22
