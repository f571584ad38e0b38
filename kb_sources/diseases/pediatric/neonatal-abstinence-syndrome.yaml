# yaml-language-server: $schema=../../schema/disease.json
name: Neonatal abstinence syndrome
synonyms: [neonatal opioid withdrawal syndrome, neonatal withdrawal, NOWS]
mondo: MONDO:0005566
icd10cm: [P96.1]
prior: 0.00004
ages: {"<15": 1, 15-44: 0.001, 45-64: 0.001, 65+: 0.001}
urgency: urgent
course: acute
risks:
  poor-prenatal-care: 30
  low-birth-weight: 4
findings:
  newborn: 0.95
  maternal-opioid-use: 0.92
  fussiness: 0.85
  jitteriness: 0.82
  opioid-screen: 0.78
  tremor: 0.75
  high-pitched-cry: 0.72
  increased-tone: 0.72
  inconsolable-crying: 0.62
  fragmented-sleep: 0.62
  poor-feeding: 0.62
  course-hours: 0.52
  sneezing: 0.52
  exaggerated-startle: 0.48
  course-days: 0.45
  diarrhea: 0.45
  hyperreflexia: 0.42
  tachypnea: 0.42
  mottled-skin: 0.35
  weight-loss: 0.35
  vomiting: 0.32
  yawning: 0.32
  sweating: 0.32
  nasal-congestion: 0.3
  excoriations: 0.3
  fever: 0.27
  seizure: 0.04
  course-weeks: 0.03
