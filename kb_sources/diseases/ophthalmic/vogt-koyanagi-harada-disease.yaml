# yaml-language-server: $schema=../../schema/disease.json
name: Vogt-Koyanagi-Harada disease
synonyms:
  - VKH
  - Harada disease
  - Vogt-Koyanagi-Harada syndrome
  - uveomeningoencephalitic syndrome
mondo: MONDO:0018092
icd10cm: [H20.82]
expected: 0.000002
ages: {"<15": 0.2, 15-44: 1.7, 45-64: 1.1, 65+: 0.3}
usual_ages: {from: 18, to: 63}
sexes: {male: 1, female: 2}
urgency: urgent
course: relapsing
risks:
  asian-ancestry: 5
  checkpoint-inhibitor-use: 6
  latin-america-stay: 2
  mediterranean-ancestry: 2
findings:
  angiographic-leakage: 0.82
  bilateral-red-eyes: 0.48
  bilateral-vision-loss: 0.82
  blurred-vision: 0.9
  chorioretinitis: 0.3
  choroidal-thickening: 0.85
  course-days: 0.54
  course-hours: 0.06
  course-months: 0.13
  course-weeks: 0.27
  csf-high-protein: 0.3
  csf-lymphocytic: 0.62
  csf-pleocytosis: 0.68
  detached-retina: 0.35
  eye-pain: 0.42
  fever: 0.14
  floaters: 0.25
  flu-like-illness: 0.22
  hair-loss: 0.15
  headache: 0.65
  hearing-loss: 0.3
  high-esr: 0.2
  high-eye-pressure: 0.1
  hyperacusis: 0.08
  irregular-pupil: 0.2
  macular-edema: 0.2
  malaise: 0.22
  metamorphopsia: 0.32
  nausea: 0.18
  neck-stiffness: 0.25
  papilledema: 0.55
  photophobia: 0.45
  poliosis: 0.15
  profound-vision-loss: 0.25
  reduced-visual-acuity: 0.85
  retro-orbital-pain: 0.2
  scalp-tenderness: 0.18
  sensorineural-hearing-loss: 0.28
  shallow-anterior-chamber: 0.08
  steroid-responsive: 0.72
  subretinal-fluid: 0.82
  sudden-vision-loss: 0.35
  sunset-glow-fundus: 0.3
  tinnitus: 0.42
  uveitis: 0.72
  vertigo: 0.12
  vitiligo: 0.15
  vitreous-cells: 0.62
  cataract: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  aphasia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  lacrimation: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
