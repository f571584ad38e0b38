# yaml-language-server: $schema=../../schema/disease.json
name: Paraneoplastic cerebellar degeneration
synonyms:
  - subacute cerebellar degeneration
  - anti-Yo cerebellar syndrome
  - paraneoplastic cerebellar ataxia
  - rapidly progressive cerebellar syndrome
mondo: MONDO:0044877
icd10cm: [G13.1, G32.81]
expected: 0.000002
ages: {"<15": 0.02, 15-44: 0.3, 45-64: 2, 65+: 2.2}
usual_ages: {from: 42, to: 77}
sexes: {male: 1, female: 2.5}
urgency: urgent
course: chronic
risks:
  known-breast-cancer: 15
  known-cancer: 5
  known-gynecologic-cancer: 35
  known-lung-cancer: 15
  smoking: 1.5
findings:
  abnormal-saccades: 0.4
  adnexal-mass: 0.22
  anorexia: 0.17
  ataxia: 0.95
  axillary-lymphadenopathy: 0.12
  babinski-sign: 0.15
  blurred-vision: 0.2
  breast-carcinoma-histology: 0.17
  breast-lump: 0.14
  carcinoma-histology: 0.58
  central-nystagmus: 0.42
  cerebellar-atrophy: 0.32
  cognitive-decline: 0.15
  course-days: 0.12
  course-hours: 0.01
  course-months: 0.4
  course-weeks: 0.47
  csf-high-protein: 0.55
  csf-lymphocytic: 0.48
  csf-pleocytosis: 0.55
  diplopia: 0.38
  dizziness: 0.55
  dysarthria: 0.78
  dysphagia: 0.22
  fatigue: 0.3
  fdg-avid-lesion: 0.45
  flu-like-illness: 0.1
  gait-disturbance: 0.93
  hand-clumsiness: 0.35
  head-tremor: 0.17
  headache: 0.14
  high-ca-125: 0.25
  hilar-lymphadenopathy: 0.17
  hyporeflexia: 0.17
  hypotonia: 0.2
  intention-tremor: 0.42
  lung-mass: 0.18
  lymphadenopathy: 0.2
  nausea: 0.35
  nystagmus: 0.68
  oligoclonal-bands: 0.48
  onconeural-antibody: 0.78
  opsoclonus: 0.05
  oscillopsia: 0.22
  peripheral-neuropathy: 0.14
  postural-instability: 0.5
  progressive-course: 0.55
  rapid-progression: 0.55
  recurrent-falls: 0.3
  reed-sternberg-cells: 0.05
  serous-carcinoma-histology: 0.17
  small-cell-histology: 0.17
  truncal-ataxia: 0.62
  unable-to-walk: 0.42
  vertigo: 0.42
  vgcc-antibody: 0.1
  vomiting: 0.28
  weight-loss: 0.3
  wide-based-gait: 0.5
  low-grade-fever: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  malaise: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
