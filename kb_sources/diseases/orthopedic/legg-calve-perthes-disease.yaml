# yaml-language-server: $schema=../../schema/disease.json
name: Legg-Calve-Perthes disease
synonyms:
  - Perthes disease
  - Legg-Perthes disease
  - juvenile osteochondrosis of the hip
  - coxa plana
mondo: MONDO:0007885
icd10cm: [M91.1]
expected: 0.000015
ages: {"<15": 10, 15-44: 0.1, 45-64: 0.005, 65+: 0.002}
usual_ages: {from: 3.5, to: 10.5}
sexes: {male: 4, female: 1}
urgency: urgent
course: chronic
risks:
  low-birth-weight: 2
  secondhand-smoke: 2
findings:
  avascular-necrosis: 0.9
  bone-marrow-edema: 0.25
  course-days: 0.09
  course-hours: 0.01
  course-months: 0.5
  course-weeks: 0.4
  decreased-activity: 0.2
  delayed-bone-age: 0.25
  episodic-course: 0.2
  femoral-head-collapse: 0.88
  gait-disturbance: 0.42
  gradual-onset: 0.62
  groin-pain: 0.32
  hip-groin-pain: 0.45
  hip-pain: 0.65
  joint-effusion: 0.28
  joint-stiffness: 0.25
  knee-pain: 0.3
  leg-length-difference: 0.25
  leg-pain: 0.38
  limited-hip-abduction: 0.68
  limited-hip-rotation: 0.8
  mechanical-joint-pain: 0.4
  muscle-atrophy: 0.28
  pain-on-passive-motion: 0.4
  progressive-course: 0.31
  reduced-joint-motion: 0.82
  relief-with-rest: 0.25
  short-stature: 0.15
  subchondral-sclerosis: 0.4
  trendelenburg-sign: 0.32
  unable-to-bear-weight: 0.9
  worse-with-use: 0.48
