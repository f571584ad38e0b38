# yaml-language-server: $schema=../../schema/disease.json
name: Hypereosinophilic syndrome
synonyms: [HES, idiopathic hypereosinophilic syndrome, chronic eosinophilic leukemia]
mondo: MONDO:0015691
icd10cm: [D72.11]
expected: 0.000006
ages: {"<15": 0.2, 15-44: 1.1, 45-64: 1.4, 65+: 1}
usual_ages: {from: 17, to: 76}
sexes: {male: 1.6, female: 1}
urgency: urgent
course: chronic
causes:
  restrictive-cardiomyopathy: 0.1
  ischemic-stroke: 0.06
  myocarditis: 0.1
findings:
  abdominal-pain: 0.22
  anemia: 0.3
  angioedema: 0.13
  ascites: 0.05
  bowel-wall-thickening: 0.1
  chest-pain: 0.14
  clonal-t-cell-receptor: 0.13
  confusion: 0.08
  cough: 0.32
  course-days: 0.1
  course-hours: 0.01
  course-months: 0.62
  course-weeks: 0.27
  diarrhea: 0.17
  digital-gangrene: 0.03
  dyspnea: 0.38
  ecg-t-wave-inversion: 0.17
  echo-mitral-regurgitation: 0.14
  eczematous-rash: 0.18
  edema: 0.17
  eosinophilia: 0.95
  fatigue: 0.48
  fever: 0.2
  fip1l1-pdgfra: 0.13
  generalized-weakness: 0.22
  ground-glass-opacities: 0.2
  hepatomegaly: 0.14
  high-b12: 0.28
  high-bnp: 0.22
  high-crp: 0.4
  high-esr: 0.35
  high-ige: 0.48
  high-ldh: 0.4
  high-troponin: 0.22
  high-tryptase: 0.18
  hypercellular-marrow: 0.45
  intracardiac-thrombus: 0.14
  joint-pain: 0.15
  late-gadolinium-enhancement: 0.2
  lavage-eosinophilia: 0.22
  leukocytosis: 0.75
  low-ejection-fraction: 0.1
  lymphadenopathy: 0.12
  malaise: 0.17
  marked-eosinophilia: 0.95
  marked-leukocytosis: 0.3
  multifocal-infarcts: 0.07
  myalgia: 0.18
  nausea: 0.12
  night-sweats: 0.12
  papules: 0.2
  paresthesia: 0.14
  pericardial-effusion: 0.1
  peripheral-neuropathy: 0.12
  pleural-effusion: 0.12
  pruritus: 0.42
  pulmonary-infiltrate: 0.22
  rash: 0.45
  restrictive-filling: 0.12
  splenomegaly: 0.25
  splinter-hemorrhages: 0.06
  steroid-responsive: 0.55
  thrombocytopenia: 0.16
  tissue-eosinophilia: 0.78
  urticaria: 0.16
  venous-thrombus-on-imaging: 0.07
  vomiting: 0.1
  weight-loss: 0.22
  wheezing: 0.14
