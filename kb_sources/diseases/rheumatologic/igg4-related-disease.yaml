# yaml-language-server: $schema=../../schema/disease.json
name: IgG4-related disease
synonyms: [IgG4-RD, IgG4-related sclerosing disease, Mikulicz disease, Kuttner tumor, IgG4-related systemic disease]
mondo: MONDO:0017287
icd10cm: [D89.84]
expected: 0.000012
ages: {"<15": 0.03, 15-44: 0.35, 45-64: 1.4, 65+: 2}
usual_ages: {from: 35, to: 79}
sexes: {male: 2.2, female: 1}
urgency: routine
course: chronic
causes:
  autoimmune-pancreatitis: 0.3
  retroperitoneal-fibrosis: 0.18
risks:
  known-atopy: 2
  chronic-sinusitis: 3
  known-asthma: 1.7
findings:
  abdominal-pain: 0.25
  ana-positive: 0.25
  anemia: 0.22
  anorexia: 0.17
  aortic-wall-thickening: 0.14
  back-pain: 0.12
  biliary-stricture: 0.18
  cervical-lymphadenopathy: 0.25
  chronic-inflammatory-infiltrate: 0.85
  cough: 0.14
  course-days: 0.03
  course-months: 0.75
  course-weeks: 0.22
  diplopia: 0.06
  dry-eyes: 0.14
  dry-mouth: 0.2
  eosinophilia: 0.27
  fatigue: 0.35
  fdg-avid-lesion: 0.68
  flank-pain: 0.08
  high-alkaline-phosphatase: 0.22
  high-creatinine: 0.2
  high-crp: 0.27
  high-esr: 0.52
  high-ige: 0.48
  high-igg: 0.6
  high-igg4: 0.8
  high-total-protein: 0.3
  high-transaminases: 0.18
  hilar-lymphadenopathy: 0.27
  hydronephrosis: 0.14
  hyperglycemia: 0.15
  igg4-plasma-cells: 0.93
  infiltrative-mass: 0.15
  interstitial-nephritis-on-biopsy: 0.14
  jaundice: 0.17
  lacrimal-gland-enlargement: 0.3
  low-complement: 0.25
  lung-mass: 0.025
  lymphadenopathy: 0.45
  multiple-lung-nodules: 0.12
  nasal-congestion: 0.17
  neck-mass: 0.2
  orbital-mass: 0.14
  pachymeningeal-enhancement: 0.04
  painless-mass: 0.48
  pancreatic-mass: 0.14
  parotid-enlargement: 0.2
  periorbital-edema: 0.18
  pleural-effusion: 0.06
  polyclonal-gammopathy: 0.48
  proptosis: 0.14
  proteinuria: 0.14
  retroperitoneal-mass: 0.18
  rheumatoid-factor: 0.2
  sausage-pancreas: 0.22
  sinus-opacification: 0.2
  steroid-responsive: 0.85
  storiform-pattern: 0.65
  submandibular-swelling: 0.35
  tissue-eosinophilia: 0.35
  weight-loss: 0.32
