# yaml-language-server: $schema=../../schema/disease.json
name: Hypereosinophilic syndrome
synonyms: [HES, idiopathic hypereosinophilic syndrome, chronic eosinophilic leukemia]
mondo: MONDO:0015691
icd10cm: [D72.11]
prior: 0.000006
ages: {"<15": 0.2, 15-44: 1.1, 45-64: 1.4, 65+: 1}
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
  chest-pain: 0.14
  clonal-t-cell-receptor: 0.13
  cough: 0.32
  course-days: 0.1
  course-hours: 0.01
  course-months: 0.62
  course-weeks: 0.27
  diarrhea: 0.17
  dyspnea: 0.38
  eczematous-rash: 0.18
  eosinophilia: 0.95
  fatigue: 0.48
  fever: 0.2
  fip1l1-pdgfra: 0.13
  hepatomegaly: 0.14
  high-b12: 0.28
  high-ige: 0.48
  high-troponin: 0.22
  high-tryptase: 0.18
  hypercellular-marrow: 0.45
  intracardiac-thrombus: 0.14
  late-gadolinium-enhancement: 0.2
  leukocytosis: 0.75
  lymphadenopathy: 0.12
  marked-eosinophilia: 0.95
  multifocal-infarcts: 0.07
  myalgia: 0.18
  night-sweats: 0.12
  peripheral-neuropathy: 0.12
  pruritus: 0.42
  pulmonary-infiltrate: 0.22
  rash: 0.45
  restrictive-filling: 0.12
  splenomegaly: 0.25
  steroid-responsive: 0.55
  thrombocytopenia: 0.16
  tissue-eosinophilia: 0.78
  urticaria: 0.16
  weight-loss: 0.22
  wheezing: 0.14
