# yaml-language-server: $schema=../../schema/disease.json
name: Neonatal abstinence syndrome
synonyms: [neonatal opioid withdrawal syndrome, neonatal withdrawal, NOWS]
mondo: MONDO:0005566
icd10cm: [P96.1]
expected: 0.00004
ages: {"<15": 1, 15-44: 0.001, 45-64: 0.001, 65+: 0.001}
usual_ages: {from: 0.001, to: 0.02}
urgency: urgent
course: acute
risks:
  poor-prenatal-care: 30
  low-birth-weight: 4
findings:
  course-days: 0.45
  course-hours: 0.52
  course-weeks: 0.03
  dehydration: 0.08
  diaper-rash: 0.25
  diarrhea: 0.45
  exaggerated-startle: 0.48
  excoriations: 0.3
  failure-to-thrive: 0.17
  fever: 0.27
  fragmented-sleep: 0.62
  fussiness: 0.85
  high-pitched-cry: 0.72
  hyperreflexia: 0.42
  inconsolable-crying: 0.62
  increased-tone: 0.72
  jitteriness: 0.82
  maternal-opioid-use: 0.92
  mottled-skin: 0.35
  myoclonus: 0.15
  nasal-congestion: 0.3
  newborn: 0.95
  opioid-screen: 0.78
  poor-feeding: 0.62
  seizure: 0.04
  sneezing: 0.52
  spitting-up: 0.3
  sweating: 0.32
  tachycardia: 0.3
  tachypnea: 0.42
  temperature-instability: 0.22
  tremor: 0.75
  vomiting: 0.32
  watery-diarrhea: 0.25
  weight-loss: 0.35
  yawning: 0.32
