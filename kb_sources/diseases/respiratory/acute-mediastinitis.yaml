# yaml-language-server: $schema=../../schema/disease.json
name: Acute mediastinitis
synonyms:
  - mediastinitis
  - descending necrotizing mediastinitis
  - mediastinal abscess
  - poststernotomy mediastinitis
icd10cm: [J98.51]
expected: 0.00002
ages: {"<15": 0.15, 15-44: 0.7, 45-64: 1.4, 65+: 1.8}
usual_ages: {from: 25, to: 78}
sexes: {male: 2.2, female: 1}
urgency: emergency
course: acute
causes:
  pleural-empyema: 0.25
  sepsis: 0.5
risks:
  known-diabetes: 2.5
  known-immunocompromise: 2
  poor-dentition: 3
  prior-cardiac-surgery: 12
  recent-dental-procedure: 8
  recent-endoscopy: 10
  recent-sore-throat: 5
  recent-surgery: 8
  swallowed-object: 15
findings:
  anaerobes: 0.28
  anorexia: 0.42
  back-pain: 0.15
  bacteria-isolated: 0.55
  chest-pain: 0.72
  chest-wall-tenderness: 0.28
  chills: 0.42
  confusion: 0.14
  cough: 0.25
  course-days: 0.66
  course-hours: 0.22
  course-months: 0.01
  course-weeks: 0.11
  deep-neck-collection: 0.42
  dental-pain: 0.14
  dysphagia: 0.42
  dyspnea: 0.62
  esophageal-contrast-leak: 0.17
  fatigue: 0.42
  fever: 0.84
  generalized-weakness: 0.19
  gram-positive-rods: 0.02
  hamman-sign: 0.08
  headache: 0.17
  high-crp: 0.95
  high-esr: 0.74
  high-fever: 0.45
  high-lactate: 0.38
  high-procalcitonin: 0.68
  hoarseness: 0.1
  hypotension: 0.28
  hypoxemia: 0.38
  ill-appearance: 0.62
  inflamed-incision: 0.25
  leukocytosis: 0.79
  malaise: 0.52
  mediastinal-fluid-collection: 0.9
  myalgia: 0.13
  neck-pain: 0.4
  neutrophilia: 0.74
  odynophagia: 0.38
  pericardial-effusion: 0.24
  pleural-effusion: 0.58
  pleuritic-chest-pain: 0.32
  pneumomediastinum: 0.55
  positive-blood-culture: 0.35
  positive-wound-culture: 0.62
  purulent-pleural-fluid: 0.25
  respiratory-failure: 0.25
  rigors: 0.22
  severe-chest-pain: 0.38
  shock: 0.2
  skin-erythema: 0.3
  sore-throat: 0.32
  staphylococcus-aureus: 0.22
  streptococcus-anginosus: 0.22
  stridor: 0.07
  subcutaneous-emphysema: 0.28
  submandibular-swelling: 0.17
  substernal-chest-pain: 0.48
  sweating: 0.15
  tachycardia: 0.58
  tachypnea: 0.58
  tender-neck-swelling: 0.38
  trismus: 0.14
  widened-mediastinum: 0.58
  wound-dehiscence: 0.2
  wound-pus: 0.25
