# yaml-language-server: $schema=../../schema/disease.json
name: Rotator cuff tendinopathy
synonyms:
  - shoulder impingement
  - shoulder impingement syndrome
  - subacromial bursitis
  - rotator cuff tendinitis
  - subacromial pain syndrome
  - supraspinatus tendinitis
mondo: MONDO:0007028
icd10cm: [M75.4, M75.5]
expected: 0.0006
ages: {"<15": 0.04, 15-44: 0.9, 45-64: 2, 65+: 1.2}
usual_ages: {from: 26, to: 71}
urgency: routine
course: chronic
risks:
  known-diabetes: 1.5
  overhead-activity: 45
  racket-sport: 6
  repetitive-strain: 8
findings:
  ac-joint-tenderness: 0.12
  arm-pain: 0.35
  arm-weakness: 0.2
  bicipital-tenderness: 0.2
  course-days: 0.2
  course-hours: 0.05
  course-months: 0.4
  course-weeks: 0.35
  episodic-course: 0.15
  fragmented-sleep: 0.16
  functional-impairment: 0.2
  gradual-onset: 0.58
  impingement-signs: 0.8
  insomnia: 0.17
  joint-crepitus: 0.15
  joint-effusion: 0.2
  joint-stiffness: 0.2
  joint-tenderness: 0.42
  local-tenderness: 0.35
  mechanical-joint-pain: 0.5
  neck-pain: 0.1
  nsaid-response: 0.25
  osteophytes: 0.2
  pain-on-passive-motion: 0.25
  pain-waking-at-night: 0.32
  painful-arc: 0.82
  progressive-course: 0.29
  proximal-weakness: 0.07
  reduced-joint-motion: 0.35
  relief-with-rest: 0.25
  rotator-cuff-defect: 0.15
  rotator-cuff-weakness: 0.22
  severe-pain: 0.1
  shoulder-night-pain: 0.58
  shoulder-pain: 0.95
  soft-tissue-calcification: 0.16
  stiff-shoulder: 0.14
  sudden-onset: 0.12
  tendinosis-on-imaging: 0.78
  unable-to-raise-arm: 0.22
  upper-back-pain: 0.08
  worse-with-use: 0.68
