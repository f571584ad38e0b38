# yaml-language-server: $schema=../../schema/disease.json
name: Xeroderma pigmentosum
synonyms: [xeroderma pigmentosa, De Sanctis-Cacchione syndrome, xeroderma pigmentosum variant]
mondo: MONDO:0019600
icd10cm: [Q82.1]
expected: 0.0000004
ages: {"<15": 3.5, 15-44: 1.1, 45-64: 0.15, 65+: 0.05}
usual_ages: {from: 2, to: 45}
urgency: urgent
course: chronic
causes:
  basal-cell-carcinoma: 0.38
  cutaneous-squamous-cell-carcinoma: 0.48
  melanoma: 0.13
risks:
  consanguinity: 25
  family-similar-illness: 15
findings:
  ataxia: 0.08
  basaloid-palisading: 0.25
  conjunctival-growth: 0.2
  corneal-clouding: 0.27
  course-days: 0.01
  course-months: 0.95
  course-weeks: 0.04
  dry-skin: 0.52
  early-freckling: 0.9
  flat-brown-spots: 0.55
  germline-variant: 0.32
  hyperpigmented-patches: 0.75
  hypopigmented-patches: 0.62
  intellectual-disability: 0.13
  photophobia: 0.55
  photosensitivity: 0.75
  poikiloderma: 0.32
  red-eye: 0.32
  rough-scaly-spots: 0.32
  sensorineural-hearing-loss: 0.1
  skin-growth: 0.48
  squamous-carcinoma-histology: 0.45
  sun-damaged-skin: 0.38
  sun-exposed-site-lesion: 0.65
  symptoms-since-childhood: 0.8
  telangiectasias: 0.22
  ulcerated-skin-lesion: 0.48
  conjunctival-telangiectasia: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  developmental-regression: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  failure-to-thrive: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  fatigue: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  fever: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  joint-pain: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  thin-skin: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  cataract: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  eye-misalignment: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  keratitis: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  undescended-testis: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  aminoaciduria: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  delayed-bone-age: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hair-loss: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  microcephaly: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  peripheral-neuropathy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  seizure: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  spasticity: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
