# yaml-language-server: $schema=../../schema/disease.json
name: Spinal muscular atrophy
synonyms:
  - SMA type 1
  - Werdnig-Hoffmann disease
  - Kugelberg-Welander disease
  - "5q spinal muscular atrophy"
  - infantile spinal muscular atrophy
mondo: MONDO:0001516
icd10cm: [G12.0, G12.1]
prior: 0.000006
ages: {"<15": 10, 15-44: 0.6, 45-64: 0.12, 65+: 0.03}
urgency: urgent
course: chronic
risks:
  consanguinity: 20
  family-early-death: 20
  family-neuromuscular-disease: 60
findings:
  areflexia: 0.75
  chest-wall-deformity: 0.2
  course-days: 0.04
  course-hours: 0.01
  course-months: 0.73
  course-weeks: 0.22
  dysphagia: 0.25
  emg-denervation: 0.85
  failure-to-thrive: 0.2
  fasciculations: 0.6
  floppy-infant: 0.58
  gait-disturbance: 0.28
  gowers-maneuver: 0.14
  high-ck: 0.25
  hyporeflexia: 0.92
  hypotonia: 0.82
  joint-contractures: 0.2
  leg-weakness: 0.75
  motor-delay: 0.75
  muscle-atrophy: 0.48
  neck-weakness: 0.42
  poor-feeding: 0.38
  postural-tremor: 0.22
  progressive-course: 0.48
  proximal-weakness: 0.82
  recurrent-falls: 0.15
  recurrent-respiratory-infections: 0.25
  respiratory-distress: 0.25
  respiratory-muscle-weakness: 0.35
  scoliosis: 0.25
  smn1-deletion: 0.94
  symmetric-limb-weakness: 0.75
  tongue-fasciculations: 0.55
  weak-cough: 0.25
  weak-cry: 0.35
