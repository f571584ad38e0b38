# yaml-language-server: $schema=../../schema/disease.json
name: Rotator cuff tear
synonyms:
  - torn rotator cuff
  - supraspinatus tear
  - rotator cuff rupture
  - full-thickness rotator cuff tear
icd10cm: [M75.1, S46.01]
expected: 0.0004
ages: {"<15": 0.005, 15-44: 0.3, 45-64: 1.9, 65+: 2.4}
usual_ages: {from: 41, to: 80}
sexes: {male: 1.3, female: 1}
urgency: routine
course: chronic
risks:
  fall: 4
  fall-on-outstretched-hand: 20
  fall-onto-shoulder: 60
  lifting-injury: 12
  overhead-activity: 20
  smoking: 1.4
findings:
  ac-joint-tenderness: 0.14
  arm-pain: 0.38
  arm-weakness: 0.62
  bicipital-tenderness: 0.18
  course-days: 0.18
  course-hours: 0.14
  course-months: 0.43
  course-weeks: 0.25
  fatty-muscle-replacement: 0.25
  fragmented-sleep: 0.2
  functional-impairment: 0.3
  gradual-onset: 0.42
  impingement-signs: 0.58
  insomnia: 0.22
  joint-crepitus: 0.2
  joint-effusion: 0.25
  joint-stiffness: 0.2
  joint-tenderness: 0.35
  limb-disuse: 0.1
  local-tenderness: 0.35
  neck-pain: 0.1
  neck-stiffness: 0.05
  nsaid-response: 0.17
  osteophytes: 0.25
  pain-on-passive-motion: 0.22
  pain-waking-at-night: 0.38
  painful-arc: 0.72
  pop-at-injury: 0.14
  progressive-course: 0.22
  proximal-weakness: 0.2
  reduced-joint-motion: 0.52
  relief-with-rest: 0.22
  rotator-cuff-defect: 0.94
  rotator-cuff-weakness: 0.78
  severe-pain: 0.18
  shoulder-girdle-wasting: 0.2
  shoulder-night-pain: 0.68
  shoulder-pain: 0.93
  stiff-shoulder: 0.12
  sudden-onset: 0.28
  tendinosis-on-imaging: 0.42
  unable-to-raise-arm: 0.6
  worse-with-use: 0.58
