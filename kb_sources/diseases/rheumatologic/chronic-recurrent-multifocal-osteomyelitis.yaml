# yaml-language-server: $schema=../../schema/disease.json
name: Chronic recurrent multifocal osteomyelitis
synonyms: [CRMO, chronic nonbacterial osteomyelitis, nonbacterial osteitis]
mondo: MONDO:0009813
icd10cm: [M86.3]
expected: 0.000002
ages: {"<15": 5, 15-44: 0.5, 45-64: 0.05, 65+: 0.02}
usual_ages: {from: 5, to: 17}
sexes: {male: 1, female: 2}
urgency: routine
course: chronic
findings:
  anemia: 0.15
  antibiotic-failure: 0.35
  back-pain: 0.22
  bone-marrow-edema: 0.95
  bone-pain: 0.95
  bone-scan-uptake: 0.75
  bone-tenderness: 0.65
  bony-mass: 0.15
  chronic-inflammatory-infiltrate: 0.75
  clavicle-tenderness: 0.22
  course-days: 0.02
  course-months: 0.8
  course-weeks: 0.18
  episodic-course: 0.65
  fatigue: 0.22
  gait-disturbance: 0.35
  high-crp: 0.5
  high-esr: 0.65
  jaw-swelling: 0.07
  joint-pain: 0.35
  joint-swelling: 0.22
  leg-pain: 0.5
  limb-swelling: 0.35
  local-tenderness: 0.6
  low-grade-fever: 0.15
  lytic-bone-lesions: 0.65
  night-pain: 0.35
  nsaid-response: 0.65
  palmoplantar-pustules: 0.08
  periosteal-reaction: 0.35
  psoriatic-plaques: 0.06
  sacroiliitis: 0.12
  sclerotic-bone-lesions: 0.5
  vertebral-compression-fracture: 0.1
  anorexia: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  edema: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  weight-loss: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  acne: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  cranial-nerve-palsy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  pruritus: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  scoliosis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
