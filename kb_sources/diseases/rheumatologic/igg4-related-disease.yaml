# yaml-language-server: $schema=../../schema/disease.json
name: IgG4-related disease
synonyms: [IgG4-RD, IgG4-related sclerosing disease, Mikulicz disease, Kuttner tumor, IgG4-related systemic disease]
mondo: MONDO:0017287
icd10cm: [D89.84]
prior: 0.000012
ages: {"<15": 0.03, 15-44: 0.35, 45-64: 1.4, 65+: 2}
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
  igg4-plasma-cells: 0.93
  chronic-inflammatory-infiltrate: 0.85
  steroid-responsive: 0.85
  high-igg4: 0.8
  course-months: 0.75
  fdg-avid-lesion: 0.68
  storiform-pattern: 0.65
  high-igg: 0.6
  high-esr: 0.52
  polyclonal-gammopathy: 0.48
  high-ige: 0.48
  painless-mass: 0.48
  lymphadenopathy: 0.45
  tissue-eosinophilia: 0.35
  submandibular-swelling: 0.35
  fatigue: 0.35
  weight-loss: 0.32
  lacrimal-gland-enlargement: 0.3
  eosinophilia: 0.27
  high-crp: 0.27
  hilar-lymphadenopathy: 0.27
  low-complement: 0.25
  abdominal-pain: 0.25
  course-weeks: 0.22
  sausage-pancreas: 0.22
  parotid-enlargement: 0.2
  dry-mouth: 0.2
  high-creatinine: 0.2
  biliary-stricture: 0.18
  retroperitoneal-mass: 0.18
  jaundice: 0.17
  orbital-mass: 0.14
  proptosis: 0.14
  dry-eyes: 0.14
  pancreatic-mass: 0.14
  aortic-wall-thickening: 0.14
  hydronephrosis: 0.14
  interstitial-nephritis-on-biopsy: 0.14
  multiple-lung-nodules: 0.12
  pachymeningeal-enhancement: 0.04
  course-days: 0.03
