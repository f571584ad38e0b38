# yaml-language-server: $schema=../../schema/disease.json
name: Behcet disease
synonyms: [Behcet's disease, Behcet syndrome, Adamantiades-Behcet disease, neuro-Behcet disease, Silk Road disease]
mondo: MONDO:0007191
icd10cm: [M35.2]
expected: 0.00002
ages: {"<15": 0.25, 15-44: 2, 45-64: 0.7, 65+: 0.15}
usual_ages: {from: 17, to: 52}
urgency: routine
course: relapsing
risks:
  mediterranean-ancestry: 10
  asian-ancestry: 3
  middle-east-stay: 6
findings:
  abdominal-pain: 0.17
  acne: 0.3
  anemia: 0.25
  anterior-chamber-pus: 0.1
  aphthous-appearance: 0.75
  ataxia: 0.04
  blurred-vision: 0.38
  brainstem-lesion: 0.07
  colonic-ulcers: 0.09
  course-days: 0.13
  course-hours: 0.02
  course-months: 0.65
  course-weeks: 0.2
  csf-pleocytosis: 0.09
  diarrhea: 0.1
  dural-sinus-occlusion: 0.05
  epididymal-swelling: 0.04
  episodic-course: 0.72
  erythema-nodosum: 0.42
  eye-pain: 0.25
  fatigue: 0.52
  fever: 0.3
  floaters: 0.17
  follicular-pustules: 0.48
  generalized-weakness: 0.23
  genital-ulcer: 0.72
  headache: 0.32
  hematochezia: 0.05
  hemiparesis: 0.05
  hemoptysis: 0.04
  high-crp: 0.62
  high-esr: 0.62
  hla-b51: 0.55
  joint-pain: 0.5
  knee-pain: 0.27
  leukocytosis: 0.27
  macular-edema: 0.14
  malaise: 0.3
  mouth-pain: 0.55
  myalgia: 0.2
  odynophagia: 0.18
  oligoarthritis: 0.27
  painful-genital-ulcer: 0.65
  papilledema: 0.05
  pathergy: 0.4
  photophobia: 0.18
  recurrent-oral-ulcers: 0.94
  red-eye: 0.32
  retinal-vasculitis: 0.25
  saccular-arterial-outpouching: 0.06
  skin-ulcer: 0.08
  steroid-responsive: 0.58
  superficial-vein-thrombus: 0.1
  unilateral-leg-swelling: 0.1
  uveitis: 0.45
  vasculitis-biopsy: 0.35
  venous-thrombus-on-imaging: 0.15
  vision-loss: 0.22
  vitreous-cells: 0.27
  weight-loss: 0.17
  papules: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  subcutaneous-nodules: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  bullae: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  confusion: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  gait-disturbance: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  arterial-thrombosis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  avascular-necrosis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  cataract: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  cranial-nerve-palsy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  developmental-regression: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  echo-aortic-regurgitation: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  echo-mitral-regurgitation: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hyperreflexia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  irritability: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  lymphadenopathy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  memory-loss: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  optic-neuritis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  paresthesia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  pleural-effusion: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  pulmonary-infiltrate: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
