# yaml-language-server: $schema=../../schema/disease.json
name: Immune reconstitution inflammatory syndrome
synonyms: [IRIS, immune reconstitution syndrome, immune restoration disease, paradoxical TB-IRIS]
mondo: MONDO:0100185
icd10cm: [D89.3]
expected: 0.000006
ages: {"<15": 0.15, 15-44: 1.8, 45-64: 1, 65+: 0.2}
usual_ages: {from: 23, to: 56}
sexes: {male: 1.7, female: 1}
urgency: urgent
course: acute
risks:
  prior-tuberculosis: 15
  antituberculous-drug-use: 100
  antifungal-use: 15
  immigrant: 3
findings:
  abdominal-lymphadenopathy: 0.2
  abdominal-pain: 0.18
  acid-fast-bacilli: 0.22
  anemia: 0.48
  anorexia: 0.28
  antibiotic-failure: 0.25
  antiretroviral-use: 0.9
  blurred-vision: 0.09
  bubo: 0.14
  caseating-granulomas: 0.17
  cerebral-edema: 0.14
  cervical-lymphadenopathy: 0.35
  chest-pain: 0.12
  chills: 0.22
  confusion: 0.13
  cough: 0.35
  course-days: 0.52
  course-hours: 0.04
  course-months: 0.06
  course-weeks: 0.38
  cryptococcus: 0.14
  csf-high-pressure: 0.13
  csf-pleocytosis: 0.2
  diarrhea: 0.12
  dyspnea: 0.25
  fatigue: 0.45
  fever: 0.72
  focal-deficit: 0.12
  generalized-weakness: 0.2
  granulomatous-inflammation: 0.35
  headache: 0.3
  hepatomegaly: 0.17
  high-alkaline-phosphatase: 0.24
  high-crp: 0.8
  high-esr: 0.55
  high-transaminases: 0.25
  hilar-lymphadenopathy: 0.28
  hiv-test: 0.85
  hypercalcemia: 0.05
  hypoxemia: 0.14
  jc-virus: 0.04
  kaposi-lesions: 0.06
  known-hiv: 0.9
  low-cd4-count: 0.82
  lymphadenopathy: 0.5
  malaise: 0.36
  meningeal-enhancement: 0.13
  myalgia: 0.12
  neck-mass: 0.22
  neck-stiffness: 0.1
  necrotic-lymph-nodes: 0.25
  new-medication: 0.65
  night-sweats: 0.28
  nontuberculous-mycobacteria: 0.12
  opportunistic-infection: 0.65
  paradoxical-worsening: 0.88
  pleural-effusion: 0.13
  pulmonary-infiltrate: 0.35
  rash: 0.14
  ring-enhancing-lesion: 0.09
  rising-cd4-count: 0.82
  seizure: 0.08
  splenomegaly: 0.14
  steroid-responsive: 0.48
  tachycardia: 0.4
  tender-lymphadenopathy: 0.3
  uveitis: 0.05
  vitreous-cells: 0.05
  vomiting: 0.17
  weight-loss: 0.22
