# yaml-language-server: $schema=../../schema/disease.json
name: Osteogenesis imperfecta
synonyms: [brittle bone disease, Lobstein disease, fragilitas ossium]
mondo: MONDO:0019019
icd10cm: [Q78.0]
expected: 0.000006
ages: {"<15": 6, 15-44: 0.7, 45-64: 0.25, 65+: 0.1}
usual_ages: {from: 0, to: 18}
urgency: routine
course: chronic
risks:
  family-skeletal-disorder: 120
  family-osteoporosis: 4
  recent-fracture: 10
findings:
  abuse-fractures: 0.27
  back-pain: 0.28
  barrel-chest: 0.18
  blue-sclerae: 0.75
  bone-bowing: 0.52
  bone-pain: 0.45
  bruising: 0.3
  chest-wall-deformity: 0.22
  collagen-1-mutation: 0.86
  course-days: 0.05
  course-hours: 0.1
  course-months: 0.82
  course-weeks: 0.03
  enamel-defects: 0.38
  flat-feet: 0.3
  fracture-on-imaging: 0.85
  fragility-fracture: 0.92
  frontal-bossing: 0.22
  gait-disturbance: 0.3
  hearing-loss: 0.25
  high-alkaline-phosphatase: 0.2
  humerus-fracture-seen: 0.15
  hypercalciuria: 0.2
  joint-hypermobility: 0.52
  kyphosis: 0.22
  large-fontanelle: 0.15
  leg-fracture-seen: 0.45
  leg-pain: 0.35
  limb-deformity: 0.42
  limb-swelling: 0.2
  low-bone-density: 0.82
  macrocephaly: 0.22
  malocclusion: 0.25
  motor-delay: 0.27
  onset-at-birth: 0.3
  rib-fracture-seen: 0.15
  scoliosis: 0.38
  short-limbs: 0.2
  short-stature: 0.55
  symptoms-since-childhood: 0.75
  triangular-face: 0.27
  vertebral-compression-fracture: 0.38
  wormian-bones: 0.38
  fetal-growth-restriction: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  small-chin: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  tooth-cavity: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  anxiety: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  exercise-intolerance: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  fatigue: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  knock-knees: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  progressive-hearing-loss: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  sweating: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  visual-disturbance: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  constipation: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  dysphagia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  joint-pain: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  paresthesia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  thrombocytopenia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  ventriculomegaly: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
