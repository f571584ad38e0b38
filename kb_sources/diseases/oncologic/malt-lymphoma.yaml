# yaml-language-server: $schema=../../schema/disease.json
name: MALT lymphoma
synonyms: [extranodal marginal zone lymphoma, mucosa-associated lymphoid tissue lymphoma, MALToma, gastric MALT lymphoma]
mondo: MONDO:0007650
icd10cm: [C88.4]
expected: 0.00003
ages: {"<15": 0.01, 15-44: 0.3, 45-64: 1.5, 65+: 2.9}
usual_ages: {from: 36, to: 83}
sexes: {male: 1, female: 1.2}
urgency: routine
course: chronic
broader: non-hodgkin-lymphoma
risks:
  known-sjogren-or-scleroderma: 20
  known-hashimoto: 4
  known-viral-hepatitis: 2
  prior-peptic-ulcer: 2
findings:
  amyloid-deposits: 0.04
  anemia: 0.22
  anorexia: 0.14
  anti-ro: 0.1
  bcl2-positive: 0.55
  bland-cytology: 0.4
  bloating: 0.12
  bowel-wall-thickening: 0.08
  calcified-mass: 0.04
  cd138-positive: 0.2
  cd20-positive: 0.95
  chronic-inflammatory-infiltrate: 0.2
  clonal-b-cells: 0.78
  conjunctival-growth: 0.08
  cough: 0.09
  course-days: 0.03
  course-hours: 0.01
  course-months: 0.8
  course-weeks: 0.16
  dry-eyes: 0.1
  dry-mouth: 0.1
  dyspepsia: 0.3
  dyspnea: 0.08
  early-satiety: 0.11
  epigastric-pain: 0.32
  fatigue: 0.22
  fdg-avid-lesion: 0.58
  gastric-erosions: 0.22
  gastric-mass: 0.13
  gastric-ulcer: 0.2
  gi-bleeding: 0.1
  goiter: 0.04
  h-pylori-positive: 0.35
  heartburn: 0.14
  heterogeneous-mass: 0.2
  high-ldh: 0.12
  incidental-presentation: 0.24
  infiltrative-mass: 0.2
  lacrimal-gland-enlargement: 0.07
  lobar-consolidation: 0.07
  local-invasion: 0.12
  lung-mass: 0.08
  lung-nodule: 0.09
  lymphadenopathy: 0.18
  lymphoepithelial-lesions: 0.78
  lymphoma-histology: 0.92
  marrow-infiltration: 0.1
  melena: 0.07
  monoclonal-igm: 0.17
  nausea: 0.15
  neck-mass: 0.08
  night-sweats: 0.06
  nonresolving-pneumonia: 0.07
  orbital-mass: 0.14
  painless-mass: 0.32
  parotid-mass: 0.1
  proptosis: 0.07
  reactive-lymphoid-hyperplasia: 0.3
  restricted-diffusion: 0.2
  rheumatoid-factor: 0.12
  skin-nodule: 0.07
  slow-growing-mass: 0.32
  submucosal-gut-mass: 0.1
  thickened-gastric-folds: 0.2
  unilateral-eyelid-swelling: 0.08
  vomiting: 0.08
  weight-loss: 0.17
  fever: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  constipation: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  visual-disturbance: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
