# yaml-language-server: $schema=../../schema/disease.json
name: Neurofibromatosis type 2
synonyms: [NF2, NF2-related schwannomatosis, bilateral acoustic neurofibromatosis, central neurofibromatosis]
mondo: MONDO:0007039
icd10cm: [Q85.02]
expected: 0.000002
ages: {"<15": 0.7, 15-44: 2, 45-64: 0.5, 65+: 0.1}
usual_ages: {from: 10, to: 52}
urgency: routine
course: chronic
causes:
  meningioma: 0.45
risks:
  family-similar-illness: 8
  family-hearing-loss: 6
findings:
  antoni-pattern: 0.62
  ataxia: 0.25
  bilateral-hearing-loss: 0.48
  bilateral-vestibular-tumors: 0.88
  blurred-vision: 0.25
  cafe-au-lait-spots: 0.28
  cataract: 0.52
  cerebellopontine-mass: 0.88
  course-months: 0.93
  course-weeks: 0.07
  diplopia: 0.1
  dizziness: 0.38
  dural-based-mass: 0.48
  facial-numbness: 0.14
  facial-weakness: 0.22
  gait-disturbance: 0.42
  gradual-onset: 0.65
  headache: 0.32
  hoarseness: 0.08
  intradural-mass: 0.55
  meningothelial-whorls: 0.25
  multiple-brain-lesions: 0.4
  muscle-weakness: 0.22
  nerve-sheath-mass: 0.42
  nf2-mutation: 0.8
  nystagmus: 0.15
  papilledema: 0.1
  paresthesia: 0.2
  poor-speech-discrimination: 0.45
  progressive-hearing-loss: 0.65
  s100-positive: 0.58
  seizure: 0.08
  sensorineural-hearing-loss: 0.8
  skin-plaques: 0.25
  spinal-cord-lesion: 0.22
  subcutaneous-nodules: 0.38
  tinnitus: 0.55
  unilateral-hearing-loss: 0.32
  vertigo: 0.18
  reduced-visual-acuity: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  amblyopia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  cranial-nerve-palsy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  dysarthria: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  dysphagia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  foot-drop: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hemiparesis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hyperpigmentation: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  memory-loss: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  peripheral-facial-palsy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  postural-instability: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  vision-loss: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  wrist-drop: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
