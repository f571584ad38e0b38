# yaml-language-server: $schema=../../schema/disease.json
name: Cardiac arrest
synonyms: [sudden cardiac arrest, cardiopulmonary arrest, out-of-hospital cardiac arrest, asystole, pulseless electrical activity]
mondo: MONDO:0000745
icd10cm: [I46]
prior: 0.0002  # its codes mostly count patients of other entries
ages: {"<15": 0.15, 15-44: 0.3, 45-64: 1.3, 65+: 2.6}
usual_ages: {from: 30, to: 90}
sexes: {male: 1.7, female: 1}
urgency: emergency
course: acute
risks:
  known-coronary-disease: 3
  known-heart-failure: 4
  on-dialysis: 5
  prior-myocardial-infarction: 3
findings:
  acidemia: 0.8
  bradycardia: 0.18
  bradypnea: 0.45
  cardiac-arrest: 0.95
  chest-pain: 0.12
  coma: 0.88
  cool-extremities: 0.4
  course-hours: 0.95
  cyanosis: 0.45
  dyspnea: 0.18
  ecg-st-elevation: 0.18
  ecg-ventricular-fibrillation: 0.22
  ecg-wide-complex-tachycardia: 0.1
  fall: 0.15
  high-anion-gap: 0.65
  high-creatinine: 0.45
  high-lactate: 0.85
  high-transaminases: 0.45
  high-troponin: 0.55
  hyperglycemia: 0.45
  hyperkalemia: 0.18
  hypotension: 0.65
  hypothermia: 0.12
  hypoxemia: 0.55
  hypoxic-brain-injury: 0.25
  leukocytosis: 0.45
  low-bicarbonate: 0.7
  low-ejection-fraction: 0.4
  mottled-skin: 0.25
  mydriasis: 0.45
  myoclonus: 0.12
  pallor: 0.35
  pulmonary-edema: 0.2
  respiratory-failure: 0.75
  rib-fracture-seen: 0.22
  seizure: 0.08
  shock: 0.45
  sluggish-pupils: 0.5
  sudden-onset: 0.8
  syncope-without-warning: 0.35
