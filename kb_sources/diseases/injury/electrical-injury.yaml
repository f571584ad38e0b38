# yaml-language-server: $schema=../../schema/disease.json
name: Electrical injury
synonyms:
  - electric shock
  - electrocution
  - lightning injury
  - high-voltage injury
  - electrical burn
icd10cm: [T75.4, T75.0]
expected: 0.00008
ages: {"<15": 1, 15-44: 1.8, 45-64: 0.8, 65+: 0.15}
usual_ages: {from: 3, to: 58}
sexes: {male: 4, female: 1}
urgency: urgent
course: acute
causes:
  acute-compartment-syndrome: 0.05
  rhabdomyolysis: 0.14
findings:
  anxiety: 0.18
  arm-pain: 0.42
  bullae: 0.15
  burn-wound: 0.62
  burning-pain: 0.25
  burns: 0.3
  cardiac-arrest: 0.07
  chest-pain: 0.2
  coma: 0.05
  confusion: 0.14
  course-days: 0.05
  course-hours: 0.94
  course-weeks: 0.01
  dark-urine: 0.08
  dizziness: 0.16
  dyspnea: 0.1
  ecg-long-qt: 0.06
  ecg-nonspecific-st-t: 0.18
  ecg-ventricular-ectopy: 0.07
  ecg-ventricular-fibrillation: 0.04
  electric-shock-exposure: 0.95
  entry-exit-burns: 0.55
  fall: 0.18
  fatigue: 0.14
  finger-pain: 0.25
  hand-injury: 0.35
  hand-joint-pain: 0.25
  headache: 0.18
  hearing-loss: 0.05
  high-ck: 0.38
  high-creatinine: 0.07
  high-transaminases: 0.14
  high-troponin: 0.1
  limb-swelling: 0.15
  loss-of-consciousness-after-injury: 0.25
  muscle-cramps: 0.25
  muscle-weakness: 0.16
  myalgia: 0.32
  myoglobinuria: 0.12
  palpitations: 0.2
  paresthesia: 0.48
  perforated-eardrum: 0.04
  post-traumatic-amnesia: 0.12
  seizure: 0.03
  sensory-loss: 0.2
  skin-erythema: 0.3
  skin-necrosis: 0.14
  syncope: 0.14
  tachycardia: 0.28
  tinnitus: 0.06
