# yaml-language-server: $schema=../../schema/disease.json
name: Echinococcosis
synonyms:
  - hydatid disease
  - hydatid cyst
  - cystic echinococcosis
  - alveolar echinococcosis
  - hydatidosis
mondo: MONDO:0005738
icd10cm: [B67]
expected: 0.000004
ages: {"<15": 0.5, 15-44: 1.3, 45-64: 1.2, 65+: 0.8}
usual_ages: {from: 9, to: 70}
urgency: routine
course: chronic
risks:
  animal-contact: 5
  dog-contact: 15
  immigrant: 15
  livestock-contact: 50
  middle-east-stay: 40
  rural-residence: 7
findings:
  abdominal-cystic-mass: 0.25
  abdominal-distension: 0.17
  abdominal-mass: 0.24
  abdominal-pain: 0.55
  anorexia: 0.17
  back-pain: 0.08
  bile-duct-dilation: 0.11
  bone-lesion: 0.02
  brain-cysts: 0.03
  calcified-mass: 0.3
  cardiac-mass: 0.015
  chest-pain: 0.18
  circumscribed-mass: 0.45
  cough: 0.22
  course-days: 0.1
  course-hours: 0.04
  course-months: 0.64
  course-weeks: 0.22
  cystic-mass: 0.8
  daughter-cysts: 0.66
  deep-soft-tissue-mass: 0.06
  dyspnea: 0.15
  early-satiety: 0.12
  echinococcus: 0.85
  eosinophilia: 0.32
  epigastric-pain: 0.17
  fatigue: 0.18
  fever: 0.2
  flank-pain: 0.06
  headache: 0.04
  hemoptysis: 0.08
  hepatomegaly: 0.35
  high-alkaline-phosphatase: 0.24
  high-crp: 0.3
  high-ige: 0.38
  high-transaminases: 0.2
  incidental-presentation: 0.22
  jaundice: 0.11
  leukocytosis: 0.22
  liver-abscess: 0.32
  liver-cysts: 0.62
  liver-mass: 0.25
  lung-cavity: 0.06
  lung-cysts: 0.17
  lung-mass: 0.17
  multiple-lung-nodules: 0.06
  nausea: 0.24
  painless-mass: 0.15
  pelvic-pain: 0.04
  pleural-effusion: 0.08
  pruritus: 0.08
  ruq-mass: 0.17
  ruq-pain: 0.45
  ruq-tenderness: 0.25
  slow-growing-mass: 0.28
  solid-cystic-mass: 0.15
  splenic-cyst-seen: 0.05
  splenic-lesions: 0.06
  urticaria: 0.06
  vomiting: 0.14
  weight-loss: 0.17
