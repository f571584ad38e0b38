# yaml-language-server: $schema=../../schema/disease.json
name: Systemic sclerosis
synonyms:
  - CREST syndrome
  - diffuse cutaneous systemic sclerosis
  - limited cutaneous systemic sclerosis
  - scleroderma
mondo: MONDO:0005100
icd10cm: [M34]
icd9cm: ["710.1"]
expected: 0.000025
ages: {"<15": 0.04, 15-44: 0.8, 45-64: 1.5, 65+: 0.8}
sexes: {male: 1, female: 4}
urgency: routine
course: chronic
causes:
  gastroesophageal-reflux-disease: 0.65
  hypertensive-emergency: 0.04
  malabsorption: 0.07
  sjogren-syndrome: 0.1
risks:
  family-autoimmune-disease: 2
  known-sjogren-or-scleroderma: 100
  silica-exposure: 9
  solvent-exposure: 3
findings:
  acid-regurgitation: 0.2
  acid-suppressant-use: 0.2
  ana-positive: 0.985
  anemia: 0.2
  anti-scl-70: 0.5
  anticentromere: 0.5
  basal-subpleural-fibrosis: 0.2
  bibasilar-crackles: 0.2
  bloating: 0.2
  blurred-vision: 0.025
  calcinosis-cutis: 0.2
  carpal-tunnel: 0.025
  chronic-diarrhea: 0.025
  constipation: 0.2
  course-months: 0.985
  course-weeks: 0.025
  cyanosis: 0.025
  digital-gangrene: 0.025
  digital-ulcers: 0.5
  dilated-esophagus: 0.025
  dry-cough: 0.2
  dry-eyes: 0.025
  dry-mouth: 0.025
  dysphagia: 0.5
  dysphagia-liquids: 0.2
  dysphagia-solids: 0.2
  early-satiety: 0.025
  elevated-blood-pressure: 0.2
  esophageal-aperistalsis: 0.5
  esophageal-stricture: 0.025
  exertional-dyspnea: 0.5
  fatigue: 0.8
  fecal-incontinence: 0.025
  gradual-onset: 0.5
  ground-glass-opacities: 0.2
  hand-joint-pain: 0.2
  headache: 0.025
  heartburn: 0.8
  high-esr: 0.2
  hyperpigmentation: 0.2
  interstitial-opacities: 0.2
  joint-contractures: 0.2
  joint-pain: 0.5
  joint-stiffness: 0.5
  joint-swelling: 0.2
  jugular-venous-distension: 0.025
  known-reflux: 0.2
  leg-edema: 0.025
  les-pressure-low: 0.5
  loud-p2: 0.2
  low-dlco: 0.5
  microstomia: 0.2
  morning-stiffness: 0.025
  myalgia: 0.2
  nailfold-capillary-changes: 0.8
  parasternal-heave: 0.025
  pericardial-effusion: 0.025
  proteinuria: 0.025
  proximal-weakness: 0.025
  pruritus: 0.2
  puffy-fingers: 0.5
  pulmonary-hypertension: 0.2
  raynaud-phenomenon: 0.985
  reduced-joint-motion: 0.2
  restrictive-spirometry: 0.5
  right-heart-strain: 0.025
  schistocytes: 0.025
  sclerodactyly: 0.8
  severe-hypertension: 0.025
  skin-induration: 0.2
  skin-thickening: 0.8
  steatorrhea: 0.025
  telangiectasias: 0.5
  tendon-friction-rubs: 0.2
  thrombocytopenia: 0.025
  velcro-crackles: 0.2
  vitiligo: 0.2
  weight-loss: 0.2
