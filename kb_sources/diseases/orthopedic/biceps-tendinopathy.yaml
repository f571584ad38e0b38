# yaml-language-server: $schema=../../schema/disease.json
name: Biceps tendinopathy
synonyms: [biceps tendinitis, bicipital tendinitis, biceps tendonitis, long head of biceps tenosynovitis]
icd10cm: [M75.2]
expected: 0.00006
ages: {"<15": 0.05, 15-44: 1, 45-64: 1.8, 65+: 0.9}
usual_ages: {from: 26, to: 73}
urgency: routine
course: chronic
risks:
  overhead-activity: 6
  repetitive-strain: 4
findings:
  arm-pain: 0.4
  arm-weakness: 0.12
  bicipital-tenderness: 0.88
  course-days: 0.2
  course-hours: 0.03
  course-months: 0.42
  course-weeks: 0.35
  gradual-onset: 0.55
  impingement-signs: 0.28
  joint-crepitus: 0.12
  joint-effusion: 0.12
  local-tenderness: 0.6
  nsaid-response: 0.4
  painful-arc: 0.55
  progressive-course: 0.28
  reduced-joint-motion: 0.28
  relief-with-rest: 0.45
  rotator-cuff-defect: 0.2
  rotator-cuff-weakness: 0.12
  shoulder-night-pain: 0.4
  shoulder-pain: 0.95
  stiff-shoulder: 0.1
  tendinosis-on-imaging: 0.55
  tenosynovitis: 0.4
  worse-with-use: 0.75
