# yaml-language-server: $schema=../../schema/disease.json
name: Retropharyngeal abscess
synonyms:
  - deep neck space infection
  - parapharyngeal abscess
  - deep neck abscess
  - retropharyngeal infection
icd10cm: [J39.0]
expected: 0.00005
ages: {"<15": 3.5, 15-44: 0.7, 45-64: 0.7, 65+: 0.5}
usual_ages: {from: 0.8, to: 58}
sexes: {male: 1.6, female: 1}
urgency: emergency
course: acute
causes:
  acute-mediastinitis: 0.04
  sepsis: 0.06
risks:
  known-diabetes: 2
  known-immunocompromise: 2.5
  recent-dental-procedure: 3
  recent-endoscopy: 3
  recent-respiratory-infection: 5
  recent-sore-throat: 5
  swallowed-object: 10
findings:
  anaerobes: 0.25
  anorexia: 0.52
  antibiotic-failure: 0.25
  cervical-lymphadenopathy: 0.62
  chest-pain: 0.05
  chills: 0.25
  cough: 0.18
  course-days: 0.73
  course-hours: 0.2
  course-weeks: 0.07
  deep-neck-collection: 0.93
  dehydration: 0.2
  drooling: 0.35
  dysphagia: 0.65
  dyspnea: 0.18
  ear-pain: 0.12
  enlarged-tonsils: 0.25
  fatigue: 0.37
  fever: 0.82
  fussiness: 0.28
  group-a-streptococcus: 0.28
  headache: 0.15
  high-crp: 0.92
  high-esr: 0.8
  high-fever: 0.38
  hoarseness: 0.12
  ill-appearance: 0.42
  lethargy: 0.15
  leukocytosis: 0.88
  malaise: 0.45
  muffled-voice: 0.4
  myalgia: 0.13
  neck-mass: 0.52
  neck-pain: 0.72
  neck-stiffness: 0.52
  neck-twisting: 0.32
  neutrophilia: 0.78
  odynophagia: 0.7
  pharyngeal-erythema: 0.45
  poor-feeding: 0.25
  positive-blood-culture: 0.1
  posterior-pharyngeal-bulge: 0.45
  prevertebral-widening: 0.85
  reduced-neck-motion: 0.65
  respiratory-distress: 0.12
  rhinorrhea: 0.2
  severe-sore-throat: 0.38
  snoring: 0.12
  soft-tissue-gas: 0.12
  sore-throat: 0.72
  staphylococcus-aureus: 0.2
  streptococcus-anginosus: 0.2
  stridor: 0.12
  sweating: 0.15
  tachycardia: 0.55
  tachypnea: 0.2
  tender-lymphadenopathy: 0.35
  tender-neck-swelling: 0.48
  tripod-posture: 0.07
  trismus: 0.22
