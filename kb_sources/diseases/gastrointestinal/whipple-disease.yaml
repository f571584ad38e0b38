# yaml-language-server: $schema=../../schema/disease.json
name: Whipple disease
synonyms:
  - Whipple's
  - intestinal lipodystrophy
  - Tropheryma whipplei infection
mondo: MONDO:0005116
icd10cm: [K90.81]
expected: 0.000003
ages: {"<15": 0.01, 15-44: 0.4, 45-64: 2, 65+: 1.4}
usual_ages: {from: 36, to: 74}
sexes: {male: 4, female: 1}
urgency: urgent
course: chronic
causes:
  malabsorption: 0.65
risks:
  immunosuppressant-use: 5
  known-rheumatoid-arthritis: 5
  northern-european-ancestry: 2
  rural-residence: 2
  soil-exposure: 3
  tnf-inhibitor-use: 8
findings:
  abdominal-distension: 0.25
  abdominal-pain: 0.55
  anemia: 0.78
  anorexia: 0.4
  ascites: 0.09
  ataxia: 0.1
  bilateral-leg-edema: 0.22
  bloating: 0.3
  bowel-wall-thickening: 0.32
  cachexia: 0.3
  cd68-positive: 0.15
  chronic-cough: 0.17
  chronic-diarrhea: 0.72
  cognitive-decline: 0.22
  confusion: 0.14
  course-days: 0.03
  course-months: 0.85
  course-weeks: 0.12
  d-xylose-abnormal: 0.58
  dilated-mucosal-lymphatics: 0.35
  dizziness: 0.16
  exertional-dyspnea: 0.2
  fatigue: 0.68
  fecal-fat-high: 0.62
  fecal-occult-blood: 0.25
  fever: 0.42
  foamy-histiocytes: 0.88
  generalized-weakness: 0.4
  granulomatous-inflammation: 0.1
  headache: 0.1
  heart-murmur: 0.17
  high-crp: 0.8
  high-esr: 0.78
  hyperpigmentation: 0.32
  hypersomnia: 0.07
  hypoalbuminemia: 0.7
  hypotension: 0.17
  joint-pain: 0.8
  joint-swelling: 0.32
  leukocytosis: 0.3
  low-serum-iron: 0.48
  low-vitamin-d: 0.35
  lymphadenopathy: 0.55
  malaise: 0.24
  memory-loss: 0.17
  mesenteric-lymphadenopathy: 0.55
  microcytosis: 0.35
  migratory-arthritis: 0.55
  myalgia: 0.2
  myoclonus: 0.09
  nausea: 0.2
  night-sweats: 0.22
  orofacial-dyskinesia: 0.06
  pallor: 0.35
  pericardial-effusion: 0.08
  personality-change: 0.1
  pleural-effusion: 0.12
  polyarthralgia: 0.55
  splenomegaly: 0.12
  steatorrhea: 0.48
  thrombocytosis: 0.32
  tropheryma: 0.92
  uveitis: 0.06
  valve-vegetation: 0.1
  vertical-gaze-palsy: 0.07
  villous-atrophy: 0.35
  vomiting: 0.14
  weight-loss: 0.86
  developmental-regression: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hepatomegaly: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  chest-pain: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  cranial-nerve-palsy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  erectile-dysfunction: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  galactorrhea: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hyponatremia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  muscle-weakness: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  peripheral-neuropathy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  polydipsia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  proptosis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  seizure: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
