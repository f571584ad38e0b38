# yaml-language-server: $schema=../../schema/disease.json
name: Cogan syndrome
synonyms: [Cogan's interstitial keratitis with deafness, atypical Cogan syndrome, oculovestibuloauditory syndrome]
mondo: MONDO:0015453
icd10cm: [H16.32]
expected: 0.0000004
ages: {"<15": 0.3, 15-44: 2.2, 45-64: 0.6, 65+: 0.2}
usual_ages: {from: 17, to: 60}
urgency: urgent
course: chronic
findings:
  anorexia: 0.2
  aortic-wall-thickening: 0.12
  ataxia: 0.4
  bilateral-hearing-loss: 0.7
  blurred-vision: 0.4
  caloric-weakness: 0.55
  course-days: 0.15
  course-hours: 0.02
  course-months: 0.45
  course-weeks: 0.38
  echo-aortic-regurgitation: 0.12
  eye-pain: 0.55
  fever: 0.28
  headache: 0.4
  high-crp: 0.7
  high-esr: 0.7
  joint-pain: 0.28
  keratitis: 0.8
  lacrimation: 0.25
  myalgia: 0.2
  nausea: 0.4
  nystagmus: 0.28
  oscillopsia: 0.2
  photophobia: 0.55
  red-eye: 0.8
  scleritis: 0.28
  sensorineural-hearing-loss: 0.95
  steroid-responsive: 0.7
  sudden-hearing-loss: 0.4
  tinnitus: 0.7
  uveitis: 0.28
  vertigo: 0.8
  vomiting: 0.18
  weight-loss: 0.28
  reduced-visual-acuity: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  anemia: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  leukocytosis: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  thrombocytosis: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
