# yaml-language-server: $schema=../../schema/disease.json
name: Chronic granulomatous disease
synonyms: [CGD, NADPH oxidase deficiency, X-linked chronic granulomatous disease, Bridges-Good syndrome]
mondo: MONDO:0018305
icd10cm: [D71.8]
expected: 0.000002
ages: {"<15": 6, 15-44: 0.7, 45-64: 0.06, 65+: 0.02}
usual_ages: {from: 0.2, to: 19}
sexes: {male: 4, female: 1}
urgency: urgent
course: chronic
causes:
  invasive-aspergillosis: 0.22
  pyogenic-liver-abscess: 0.18
  osteomyelitis: 0.14
  nocardiosis: 0.05
risks:
  family-immunodeficiency: 60
  family-affected-males: 40
  consanguinity: 12
  family-early-death: 8
findings:
  abdominal-pain: 0.2
  abnormal-oxidative-burst: 0.95
  abscess-on-imaging: 0.3
  anemia: 0.55
  anorexia: 0.25
  antibiotic-failure: 0.35
  aspergillus: 0.28
  bloody-diarrhea: 0.14
  bone-pain: 0.1
  bubo: 0.3
  burkholderia-cepacia: 0.11
  candida: 0.1
  cervical-lymphadenopathy: 0.38
  chills: 0.22
  chorioretinitis: 0.08
  chronic-diarrhea: 0.25
  cough: 0.45
  course-days: 0.2
  course-hours: 0.02
  course-months: 0.53
  course-weeks: 0.25
  cybb-mutation: 0.88
  draining-sinus: 0.12
  dyspnea: 0.22
  eczematous-rash: 0.15
  failure-to-thrive: 0.4
  fatigue: 0.33
  fever: 0.72
  fluctuant-swelling: 0.3
  granulomatous-inflammation: 0.5
  headache: 0.14
  hepatomegaly: 0.32
  high-crp: 0.72
  high-esr: 0.68
  hypoalbuminemia: 0.25
  klebsiella: 0.08
  leukocytosis: 0.58
  live-vaccine-infection: 0.17
  liver-abscess: 0.24
  lung-cavity: 0.12
  lung-granulomas: 0.22
  lymphadenopathy: 0.55
  malaise: 0.36
  multiple-lung-nodules: 0.25
  myalgia: 0.12
  neutrophilia: 0.5
  nocardia: 0.06
  nonresolving-pneumonia: 0.28
  oral-ulcers: 0.14
  other-enterobacterales: 0.16
  pallor: 0.25
  perianal-disease: 0.2
  polyclonal-gammopathy: 0.55
  poor-wound-healing: 0.18
  prolonged-fever: 0.3
  pulmonary-infiltrate: 0.52
  pyloric-narrowing: 0.06
  recurrent-infections: 0.9
  recurrent-respiratory-infections: 0.62
  recurrent-skin-infections: 0.55
  salmonella: 0.08
  short-stature: 0.25
  splenomegaly: 0.27
  staphylococcus-aureus: 0.42
  sweating: 0.13
  symptoms-since-childhood: 0.55
  tender-lymphadenopathy: 0.3
  transmural-intestinal-inflammation: 0.17
  vomiting: 0.14
  weight-loss: 0.25
  otitis-media: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  photosensitivity: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  skin-ulcer: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
