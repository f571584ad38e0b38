# yaml-language-server: $schema=../../schema/disease.json
name: Shoulder sprain
synonyms: [shoulder strain, sprained shoulder, rotator cuff strain]
icd10cm: [S43.4, S46.91]
expected: 0.0005
ages: {"<15": 0.4, 15-44: 1.4, 45-64: 1.1, 65+: 0.6}
usual_ages: {from: 13, to: 70}
sexes: {male: 1.3, female: 1}
urgency: routine
course: acute
risks:
  fall-onto-shoulder: 10
  lifting-injury: 8
  overhead-activity: 4
  road-accident: 2
  sports-injury: 5
findings:
  ac-joint-tenderness: 0.1
  arm-pain: 0.25
  arm-weakness: 0.14
  bicipital-tenderness: 0.12
  course-days: 0.42
  course-hours: 0.52
  course-weeks: 0.06
  fall: 0.35
  functional-impairment: 0.14
  impingement-signs: 0.22
  insomnia: 0.1
  joint-crepitus: 0.08
  joint-stiffness: 0.25
  joint-tenderness: 0.45
  limb-disuse: 0.12
  local-bruising: 0.1
  local-tenderness: 0.68
  muscle-cramps: 0.1
  muscle-tenderness: 0.42
  muscle-tension: 0.14
  myalgia: 0.22
  neck-muscle-tenderness: 0.12
  neck-pain: 0.14
  nsaid-response: 0.28
  pain-on-passive-motion: 0.35
  painful-arc: 0.45
  paresthesia: {rate: 0.0647, source: NHAMCS 2016-2021 without 2019, n: 89}  # written as 0.04
  pop-at-injury: 0.1
  recent-trauma: 0.72
  reduced-joint-motion: 0.55
  relief-with-rest: 0.4
  rotator-cuff-weakness: 0.08
  severe-pain: 0.1
  shoulder-night-pain: 0.3
  shoulder-pain: 0.95
  shoulder-swelling: 0.14
  sudden-onset: 0.52
  unable-to-raise-arm: 0.18
  upper-back-pain: 0.14
  worse-with-use: 0.68
