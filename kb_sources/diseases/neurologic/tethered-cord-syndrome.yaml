# yaml-language-server: $schema=../../schema/disease.json
name: Tethered cord syndrome
synonyms: [tethered spinal cord, tight filum terminale syndrome, adult tethered cord syndrome]
mondo: MONDO:0017086
icd10cm: [Q06.8]
expected: 0.0000015
ages: {"<15": 3, 15-44: 0.9, 45-64: 0.45, 65+: 0.15}
usual_ages: {from: 0.1, to: 60}
urgency: routine
course: chronic
causes:
  neurogenic-bladder: 0.42
risks:
  prior-spine-surgery: 6
findings:
  abnormal-urodynamics: 0.32
  clubfoot: 0.13
  constipation: 0.25
  course-days: 0.03
  course-hours: 0.01
  course-months: 0.85
  course-weeks: 0.11
  distal-leg-atrophy: 0.2
  fatty-mass: 0.32
  fecal-incontinence: 0.13
  gait-disturbance: 0.38
  hyperreflexia: 0.18
  hypertrichosis: 0.15
  hyporeflexia: 0.27
  leg-numbness: 0.38
  leg-pain: 0.4
  leg-weakness: 0.52
  low-back-pain: 0.52
  low-conus: 0.93
  pes-cavus: 0.2
  progressive-course: 0.48
  recurrent-urinary-infections: 0.18
  sacral-midline-lesion: 0.48
  saddle-numbness: 0.17
  scoliosis: 0.22
  syrinx: 0.22
  urinary-incontinence: 0.42
  urinary-retention: 0.22
  vertebral-malformation: 0.27
