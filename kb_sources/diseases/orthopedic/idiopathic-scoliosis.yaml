# yaml-language-server: $schema=../../schema/disease.json
name: Idiopathic scoliosis
synonyms:
  - adolescent idiopathic scoliosis
  - juvenile idiopathic scoliosis
  - curvature of the spine
  - scoliosis
mondo: MONDO:0000726
icd10cm: [M41.1, M41.2]
expected: 0.00008
ages: {"<15": 5, 15-44: 1.3, 45-64: 0.2, 65+: 0.2}
usual_ages: {from: 10, to: 18}
sexes: {male: 1, female: 4}
urgency: routine
course: chronic
risks:
  family-skeletal-disorder: 40
findings:
  back-pain: 0.32
  back-stiffness: 0.08
  chest-wall-deformity: 0.14
  course-days: 0.01
  course-months: 0.93
  course-weeks: 0.06
  exertional-dyspnea: 0.05
  fatigue: 0.06
  gait-disturbance: 0.04
  gradual-onset: 0.42
  incidental-presentation: 0.52
  leg-length-difference: 0.12
  low-back-pain: 0.18
  paraspinal-tenderness: 0.08
  progressive-course: 0.3
  rapid-growth: 0.2
  reduced-spinal-mobility: 0.12
  restrictive-spirometry: 0.07
  rib-hump: 0.85
  rib-pain: 0.04
  scapular-winging: 0.1
  scoliosis: 0.95
  shoulder-pain: 0.06
  thin-habitus: 0.15
  upper-back-pain: 0.18
