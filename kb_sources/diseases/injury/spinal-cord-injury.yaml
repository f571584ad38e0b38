# yaml-language-server: $schema=../../schema/disease.json
name: Spinal cord injury
synonyms:
  - traumatic spinal cord injury
  - SCI
  - central cord syndrome
  - Brown-Sequard syndrome
  - traumatic paraplegia
  - traumatic tetraplegia
mondo: MONDO:0043797
icd10cm: [S14.1, S24.1, S34.1]
expected: 0.0001
ages: {"<15": 0.15, 15-44: 1.3, 45-64: 1, 65+: 1.5}
usual_ages: {from: 17, to: 79}
sexes: {male: 3.5, female: 1}
urgency: emergency
course: chronic
causes:
  neurogenic-bladder: 0.55
risks:
  alcohol-binge: 4
  known-spine-degeneration: 2.5
  known-spondylitis: 8
findings:
  areflexia: 0.4
  arm-weakness: 0.55
  babinski-sign: 0.25
  back-pain: 0.42
  back-trauma: 0.35
  bradycardia: 0.22
  burning-pain: 0.2
  burst-fracture: 0.35
  canal-stenosis: 0.28
  cervical-fracture-seen: 0.38
  constipation: 0.14
  cord-compression-on-imaging: 0.65
  course-days: 0.06
  course-hours: 0.92
  course-months: 0.01
  course-weeks: 0.01
  disc-herniation-on-imaging: 0.2
  dissociated-sensory-loss: 0.28
  distal-paresthesia: 0.4
  dyspnea: 0.14
  fall: 0.42
  fall-from-height: 0.2
  fecal-incontinence: 0.12
  hand-clumsiness: 0.17
  head-trauma: 0.3
  hemiparesis: 0.07
  high-energy-trauma: 0.38
  hyperreflexia: 0.2
  hypotension: 0.25
  hypotonia: 0.42
  leg-weakness: 0.8
  loss-of-consciousness-after-injury: 0.2
  midline-neck-tenderness: 0.42
  neck-pain: 0.55
  neck-trauma: 0.52
  paresthesia: 0.65
  penetrating-injury: 0.1
  priapism: 0.1
  recent-trauma: 0.95
  reduced-anal-tone: 0.5
  respiratory-failure: 0.12
  respiratory-muscle-weakness: 0.18
  road-accident: 0.4
  saddle-numbness: 0.22
  sensory-level: 0.75
  sensory-loss: 0.82
  spasticity: 0.1
  sphincter-dysfunction: 0.42
  spinal-cord-lesion: 0.82
  spinal-shock: 0.42
  spinal-tenderness: 0.62
  sports-injury: 0.09
  sudden-onset: 0.55
  symmetric-limb-weakness: 0.65
  unable-to-walk: 0.62
  urinary-incontinence: 0.17
  urinary-retention: 0.58
  vibration-position-loss: 0.32
  warm-shock-skin: 0.1
