# yaml-language-server: $schema=../../schema/disease.json
name: Sympathetic ophthalmia
synonyms: [sympathetic uveitis, sympathetic ophthalmitis, sympathizing eye uveitis]
mondo: MONDO:0019198
icd10cm: [H44.13]
expected: 0.0000003
ages: {"<15": 0.5, 15-44: 1.1, 45-64: 1.2, 65+: 1.1}
usual_ages: {from: 9, to: 80}
sexes: {male: 1.6, female: 1}
urgency: emergency
course: acute
broader: uveitis
findings:
  angiographic-leakage: 0.62
  bilateral-vision-loss: 0.55
  blurred-vision: 0.7
  chorioretinitis: 0.35
  choroidal-thickening: 0.62
  course-days: 0.42
  course-hours: 0.04
  course-months: 0.12
  course-weeks: 0.42
  detached-retina: 0.55
  eye-pain: 0.38
  eye-trauma: 0.62
  floaters: 0.27
  granulomatous-inflammation: 0.25
  headache: 0.17
  hearing-loss: 0.06
  irregular-pupil: 0.22
  low-eye-pressure: 0.17
  papilledema: 0.4
  penetrating-injury: 0.45
  photophobia: 0.42
  recent-eye-surgery: 0.45
  red-eye: 0.55
  reduced-visual-acuity: 0.92
  retinal-white-dots: 0.28
  steroid-responsive: 0.55
  subretinal-fluid: 0.65
  sunset-glow-fundus: 0.15
  uveitis: 0.95
  vitreous-cells: 0.72
  cataract: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hair-loss: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  high-eye-pressure: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  macular-edema: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  poliosis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  retinal-hemorrhages: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  tinnitus: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  vitiligo: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
