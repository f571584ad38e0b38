# yaml-language-server: $schema=../../schema/disease.json
name: Miliary tuberculosis
synonyms:
  - disseminated tuberculosis
  - miliary TB
  - disseminated TB
  - hematogenous tuberculosis
mondo: MONDO:0005848
icd10cm: [A19]
expected: 0.000015
ages: {"<15": 0.5, 15-44: 1.1, 45-64: 1, 65+: 1.5}
usual_ages: {from: 12, to: 81}
urgency: urgent
course: chronic
causes:
  tuberculous-meningitis: 0.18
risks:
  corticosteroid-use: 4
  heavy-alcohol-use: 2.5
  homeless-or-prison: 6
  immigrant: 10
  known-hiv: 35
  known-immunocompromise: 6
  prior-tuberculosis: 10
  south-asia-stay: 10
  tnf-inhibitor-use: 20
  tuberculosis-contact: 15
findings:
  abdominal-pain: 0.2
  acid-fast-bacilli: 0.68
  anemia: 0.68
  anorexia: 0.65
  antibiotic-failure: 0.4
  ascites: 0.1
  back-pain: 0.12
  cachexia: 0.28
  caseating-granulomas: 0.6
  chills: 0.28
  choroidal-tubercles: 0.12
  confusion: 0.17
  cough: 0.58
  course-days: 0.12
  course-hours: 0.01
  course-months: 0.35
  course-weeks: 0.52
  crackles: 0.32
  dizziness: 0.14
  dry-cough: 0.38
  dyspnea: 0.48
  exertional-dyspnea: 0.17
  fatigue: 0.72
  fever: 0.88
  generalized-weakness: 0.45
  granulomatous-inflammation: 0.7
  ground-glass-opacities: 0.22
  headache: 0.24
  hemophagocytosis: 0.04
  hepatomegaly: 0.35
  high-alkaline-phosphatase: 0.48
  high-crp: 0.88
  high-esr: 0.78
  high-ferritin: 0.45
  high-ldh: 0.45
  high-transaminases: 0.42
  hilar-lymphadenopathy: 0.3
  hypoalbuminemia: 0.58
  hyponatremia: 0.45
  hypoxemia: 0.3
  leukopenia: 0.18
  low-cd4-count: 0.2
  lymphadenopathy: 0.3
  lymphopenia: 0.58
  malaise: 0.5
  miliary-pattern: 0.85
  multiple-brain-lesions: 0.12
  multiple-lung-nodules: 0.48
  myalgia: 0.14
  night-sweats: 0.55
  pallor: 0.3
  pancytopenia: 0.13
  pleural-effusion: 0.2
  positive-tuberculin-test: 0.58
  productive-cough: 0.22
  prolonged-fever: 0.68
  respiratory-failure: 0.1
  splenic-lesions: 0.14
  splenomegaly: 0.28
  sterile-pyuria: 0.1
  tachycardia: 0.52
  tachypnea: 0.35
  thrombocytopenia: 0.24
  vomiting: 0.15
  weight-loss: 0.72
