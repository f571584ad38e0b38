# yaml-language-server: $schema=../../schema/disease.json
name: Sturge-Weber syndrome
synonyms: [encephalotrigeminal angiomatosis, Sturge-Weber-Krabbe syndrome, leptomeningeal angiomatosis]
mondo: MONDO:0008501
icd10cm: [Q85.89]
expected: 0.000003
ages: {"<15": 5, 15-44: 0.8, 45-64: 0.2, 65+: 0.05}
usual_ages: {from: 0, to: 22}
urgency: urgent
course: chronic
risks:
  known-epilepsy: 12
  known-glaucoma: 5
findings:
  buphthalmos: 0.17
  cerebral-atrophy: 0.62
  choroidal-thickening: 0.3
  corkscrew-conjunctival-vessels: 0.2
  corneal-clouding: 0.1
  course-days: 0.1
  course-hours: 0.18
  course-months: 0.67
  course-weeks: 0.05
  developmental-delay: 0.42
  early-hand-preference: 0.17
  eeg-slowing: 0.45
  epileptiform-eeg: 0.52
  facial-rash: 0.35
  facial-swelling: 0.15
  focal-seizure: 0.62
  generalized-seizure: 0.35
  gingival-hyperplasia: 0.17
  gyriform-calcification: 0.85
  headache: 0.35
  hemiparesis: 0.42
  hemispheric-atrophy: 0.45
  high-eye-pressure: 0.42
  homonymous-hemianopia: 0.25
  hyperreflexia: 0.25
  intellectual-disability: 0.35
  intraocular-mass: 0.2
  learning-difficulty: 0.35
  limb-overgrowth: 0.12
  meningeal-enhancement: 0.72
  onset-at-birth: 0.78
  optic-disc-cupping: 0.25
  orange-choroidal-lesion: 0.2
  port-wine-stain: 0.9
  prolonged-seizure: 0.18
  red-eye: 0.18
  reduced-visual-acuity: 0.22
  seizure: 0.8
  thick-skull-one-side: 0.2
  transient-deficit: 0.2
  vision-loss: 0.22
  eye-misalignment: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  speech-delay: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  conjunctival-telangiectasia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  detached-retina: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  dysphagia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  eye-pain: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  lacrimation: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  macrocephaly: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  malocclusion: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
