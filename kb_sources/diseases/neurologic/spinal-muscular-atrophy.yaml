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
expected: 0.000006
ages: {"<15": 10, 15-44: 0.6, 45-64: 0.12, 65+: 0.03}
usual_ages: {from: 0.08, to: 18}
urgency: urgent
course: chronic
risks:
  consanguinity: 20
  family-early-death: 20
  family-neuromuscular-disease: 60
findings:
  abnormal-newborn-screen: 0.14
  areflexia: 0.75
  arm-weakness: 0.55
  bulbar-weakness: 0.28
  chest-retractions: 0.25
  chest-wall-deformity: 0.2
  choking-with-feeds: 0.22
  constipation: 0.2
  course-days: 0.04
  course-hours: 0.01
  course-months: 0.73
  course-weeks: 0.22
  developmental-regression: 0.17
  drooling: 0.14
  dysphagia: 0.25
  emg-denervation: 0.85
  failure-to-thrive: 0.2
  fasciculations: 0.6
  fatigue: 0.25
  fatty-muscle-replacement: 0.3
  floppy-infant: 0.58
  gait-disturbance: 0.28
  gowers-maneuver: 0.14
  high-ck: 0.25
  hyperlordosis: 0.12
  hyporeflexia: 0.92
  hypotonia: 0.82
  joint-contractures: 0.2
  leg-weakness: 0.75
  motor-delay: 0.75
  muscle-atrophy: 0.48
  neck-weakness: 0.42
  poor-feeding: 0.38
  poor-moro: 0.25
  postural-tremor: 0.22
  progressive-course: 0.48
  proximal-weakness: 0.82
  recurrent-falls: 0.15
  recurrent-respiratory-infections: 0.25
  reduced-fetal-movement: 0.12
  respiratory-distress: 0.25
  respiratory-failure: 0.17
  respiratory-muscle-weakness: 0.35
  restrictive-spirometry: 0.25
  scoliosis: 0.25
  smn1-deletion: 0.94
  symmetric-limb-weakness: 0.75
  symptoms-since-childhood: 0.3
  tachypnea: 0.25
  tongue-fasciculations: 0.55
  unable-to-walk: 0.28
  waddling-gait: 0.17
  weak-cough: 0.25
  weak-cry: 0.35
