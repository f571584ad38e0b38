# yaml-language-server: $schema=../../schema/disease.json
name: Drowning
synonyms:
  - nonfatal drowning
  - near drowning
  - submersion injury
  - immersion injury
icd10cm: [T75.1]
expected: 0.00005
ages: {"<15": 4, 15-44: 0.9, 45-64: 0.5, 65+: 0.5}
usual_ages: {from: 1, to: 66}
sexes: {male: 2.5, female: 1}
urgency: emergency
course: acute
causes:
  acute-respiratory-distress-syndrome: 0.18
  aspiration-pneumonia: 0.22
  hypothermia: 0.2
risks:
  alcohol-binge: 6
  known-epilepsy: 6
  swimming: 40
findings:
  abdominal-distension: 0.1
  acidemia: 0.52
  agitation: 0.14
  altered-mental-status: 0.55
  bilateral-infiltrates: 0.58
  bradycardia: 0.12
  bradypnea: 0.2
  cardiac-arrest: 0.28
  cerebral-edema: 0.1
  chest-pain: 0.1
  coma: 0.3
  confusion: 0.22
  cool-extremities: 0.25
  cough: 0.58
  course-days: 0.03
  course-hours: 0.95
  crackles: 0.55
  cyanosis: 0.38
  dyspnea: 0.62
  fatigue: 0.22
  fever: 0.12
  frothy-sputum: 0.28
  ground-glass-opacities: 0.38
  high-ck: 0.17
  high-creatinine: 0.14
  high-ethanol-level: 0.14
  high-lactate: 0.52
  hypercapnia: 0.28
  hyperglycemia: 0.25
  hypernatremia: 0.08
  hypotension: 0.18
  hypothermia: 0.35
  hypoxemia: 0.7
  hypoxic-brain-injury: 0.14
  lethargy: 0.25
  leukocytosis: 0.35
  low-bicarbonate: 0.4
  mydriasis: 0.14
  nausea: 0.38
  pallor: 0.2
  pulmonary-edema: 0.45
  respiratory-distress: 0.52
  respiratory-failure: 0.35
  rhonchi: 0.22
  seizure: 0.07
  sluggish-pupils: 0.15
  submersion: 0.95
  tachycardia: 0.42
  tachypnea: 0.58
  vomiting: 0.38
  wheezing: 0.15
