# yaml-language-server: $schema=../../schema/disease.json
name: Mucormycosis
synonyms:
  - zygomycosis
  - rhinocerebral mucormycosis
  - rhino-orbital mucormycosis
  - pulmonary mucormycosis
  - black fungus
mondo: MONDO:0019136
icd10cm: [B46]
expected: 0.000005
ages: {"<15": 0.3, 15-44: 0.8, 45-64: 1.5, 65+: 1.2}
usual_ages: {from: 19, to: 75}
sexes: {male: 1.8, female: 1}
urgency: emergency
course: acute
risks:
  chemotherapy: 6
  corticosteroid-use: 7
  known-blood-cancer: 20
  known-diabetes: 4.8
  known-immunocompromise: 7
  prior-stem-cell-transplant: 20
  prior-transplant: 10
  recent-covid: 8
findings:
  abdominal-pain: 0.07
  altered-mental-status: 0.22
  anemia: 0.35
  anorexia: 0.2
  antibiotic-failure: 0.42
  bone-destruction: 0.3
  brain-lesion: 0.12
  broad-aseptate-hyphae: 0.92
  cavernous-sinus-lesion: 0.13
  cerebral-infarct: 0.1
  chemosis: 0.18
  chest-pain: 0.08
  chills: 0.17
  cough: 0.22
  course-days: 0.6
  course-hours: 0.08
  course-months: 0.05
  course-weeks: 0.27
  dental-pain: 0.12
  diplopia: 0.14
  dyspnea: 0.18
  epistaxis: 0.12
  exposed-jaw-bone: 0.1
  eye-pain: 0.25
  facial-numbness: 0.22
  facial-pain: 0.45
  facial-swelling: 0.45
  facial-weakness: 0.13
  fever: 0.58
  headache: 0.45
  hemiparesis: 0.08
  hemoptysis: 0.08
  high-crp: 0.82
  high-esr: 0.55
  high-hba1c: 0.55
  high-ketones: 0.2
  leukocytosis: 0.5
  lobar-consolidation: 0.16
  loose-teeth: 0.09
  lung-cavity: 0.12
  lung-nodule: 0.12
  malaise: 0.29
  marked-hyperglycemia: 0.48
  multiple-cranial-neuropathies: 0.15
  myalgia: 0.09
  nasal-congestion: 0.35
  nasal-crusting: 0.2
  necrotic-palate: 0.42
  neutropenia: 0.2
  ophthalmoplegia: 0.32
  orbital-apex-lesion: 0.1
  orbital-fat-stranding: 0.3
  periorbital-edema: 0.4
  pleural-effusion: 0.08
  ptosis: 0.28
  purulent-nasal-discharge: 0.25
  rapid-progression: 0.4
  reversed-halo-sign: 0.1
  sinus-opacification: 0.62
  sinus-pain: 0.35
  skin-necrosis: 0.25
  skin-ulcer: 0.1
  sweating: 0.1
  tachycardia: 0.35
  unilateral-eyelid-swelling: 0.35
  unilateral-proptosis: 0.3
  vision-loss: 0.3
  fatigue: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  atelectasis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  blurred-vision: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  bullae: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  diarrhea: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hematemesis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  nausea: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  pneumothorax-on-imaging: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  skin-plaques: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  vomiting: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
