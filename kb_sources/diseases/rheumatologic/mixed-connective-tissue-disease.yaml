# yaml-language-server: $schema=../../schema/disease.json
name: Mixed connective tissue disease
synonyms: [MCTD, Sharp syndrome, anti-U1-RNP overlap syndrome]
mondo: MONDO:0005854
icd10cm: [M35.1]
prior: 0.00001
ages: {"<15": 0.3, 15-44: 1.7, 45-64: 1, 65+: 0.4}
sexes: {male: 1, female: 7}
urgency: routine
course: chronic
risks:
  family-autoimmune-disease: 3
findings:
  anti-rnp: 0.95
  ana-positive: 0.95
  raynaud-phenomenon: 0.88
  course-months: 0.83
  polyarthralgia: 0.8
  fatigue: 0.72
  high-esr: 0.72
  puffy-fingers: 0.7
  hand-joint-pain: 0.62
  polyclonal-gammopathy: 0.62
  nailfold-capillary-changes: 0.52
  symmetric-polyarthritis: 0.52
  myalgia: 0.48
  low-dlco: 0.48
  morning-stiffness: 0.42
  heartburn: 0.42
  anemia: 0.42
  rheumatoid-factor: 0.42
  exertional-dyspnea: 0.4
  sclerodactyly: 0.35
  high-ck: 0.35
  leukopenia: 0.35
  proximal-weakness: 0.32
  dysphagia: 0.32
  interstitial-opacities: 0.32
  fever: 0.27
  weight-loss: 0.22
  malar-rash: 0.22
  hair-loss: 0.22
  photosensitivity: 0.2
  dry-eyes: 0.2
  pleuritic-chest-pain: 0.18
  telangiectasias: 0.17
  pericardial-effusion: 0.17
  lymphadenopathy: 0.17
  course-weeks: 0.15
  pulmonary-hypertension: 0.15
  digital-ulcers: 0.14
  facial-numbness: 0.07
  course-days: 0.02
