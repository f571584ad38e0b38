# yaml-language-server: $schema=../../schema/disease.json
name: Fabry disease
synonyms: [Anderson-Fabry disease, alpha-galactosidase A deficiency, angiokeratoma corporis diffusum, Fabry cardiomyopathy]
mondo: MONDO:0010526
icd10cm: [E75.21]
prior: 0.000002
ages: {"<15": 0.5, 15-44: 1.3, 45-64: 1.3, 65+: 0.5}
sexes: {male: 1.6, female: 1}
urgency: routine
course: chronic
causes:
  chronic-kidney-disease: 0.3
risks:
  family-kidney-disease: 8
  family-cardiomyopathy: 15
  family-affected-males: 60
  family-stroke: 3
  prior-stroke: 3
findings:
  course-months: 0.95
  gla-mutation: 0.95
  low-alpha-galactosidase: 0.85
  zebra-bodies: 0.75
  proteinuria: 0.62
  burning-pain: 0.58
  distal-paresthesia: 0.58
  cornea-verticillata: 0.58
  ecg-lvh: 0.58
  angiokeratomas: 0.5
  symptoms-since-childhood: 0.5
  reduced-sweating: 0.45
  fatigue: 0.42
  heat-intolerance: 0.38
  foot-pain: 0.35
  high-creatinine: 0.35
  ecg-t-wave-inversion: 0.35
  late-gadolinium-enhancement: 0.35
  diastolic-dysfunction: 0.35
  exertional-dyspnea: 0.32
  small-vessel-white-matter-disease: 0.32
  abdominal-pain: 0.3
  pain-crisis: 0.27
  tinnitus: 0.27
  sensorineural-hearing-loss: 0.27
  diarrhea: 0.25
  palpitations: 0.24
  chest-pain: 0.22
  leg-edema: 0.18
  ecg-short-pr: 0.17
  cerebral-infarct: 0.12
  course-weeks: 0.04
