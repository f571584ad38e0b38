# yaml-language-server: $schema=../../schema/disease.json
name: Pseudoxanthoma elasticum
synonyms: [PXE, Gronblad-Strandberg syndrome, ABCC6 deficiency]
mondo: MONDO:0009925
icd10cm: [Q82.8]
expected: 0.000001
ages: {"<15": 0.5, 15-44: 1.6, 45-64: 1.2, 65+: 0.4}
usual_ages: {from: 12, to: 60}
sexes: {male: 1, female: 2}
urgency: routine
course: chronic
findings:
  abcc6-mutation: 0.88
  angioid-streaks: 0.88
  blurred-vision: 0.3
  central-vision-loss: 0.2
  choroidal-neovascularization: 0.35
  claudication: 0.25
  course-days: 0.03
  course-hours: 0.02
  course-months: 0.9
  course-weeks: 0.05
  diminished-leg-pulses: 0.25
  drusen: 0.1
  elevated-blood-pressure: 0.25
  exertional-chest-pain: 0.08
  family-similar-illness: 0.35
  flexural-rash: 0.6
  gi-bleeding: 0.08
  hyperextensible-skin: 0.35
  leg-artery-stenosis: 0.2
  low-ankle-brachial-index: 0.25
  metamorphopsia: 0.25
  nonitchy-rash: 0.6
  papules: 0.75
  reduced-visual-acuity: 0.35
  retinal-hemorrhages: 0.25
  skin-plaques: 0.4
  soft-tissue-calcification: 0.25
  yellow-neck-papules: 0.88
  bruising: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  stretch-marks: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  blue-sclerae: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  joint-hypermobility: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  nephrocalcinosis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  postural-instability: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  subcutaneous-nodules: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
