# yaml-language-server: $schema=../../schema/disease.json
name: Glenoid labral tear
synonyms: [SLAP tear, SLAP lesion, shoulder labral tear, Bankart lesion, labral tear of the shoulder]
icd10cm: [S43.43]
expected: 0.00003
ages: {"<15": 0.15, 15-44: 2, 45-64: 0.8, 65+: 0.1}
usual_ages: {from: 16, to: 56}
sexes: {male: 3, female: 1}
urgency: routine
course: chronic
risks:
  athlete: 3
  fall-on-outstretched-hand: 4
  overhead-activity: 10
  prior-joint-injury: 6
  sports-injury: 5
findings:
  arm-pain: 0.22
  arm-weakness: 0.22
  bicipital-tenderness: 0.35
  course-days: 0.08
  course-hours: 0.02
  course-months: 0.62
  course-weeks: 0.28
  functional-impairment: 0.22
  gradual-onset: 0.4
  impingement-signs: 0.28
  joint-crepitus: 0.62
  joint-effusion: 0.15
  joint-instability: 0.38
  joint-stiffness: 0.15
  joint-tenderness: 0.3
  labral-tear-on-imaging: 0.88
  mechanical-joint-pain: 0.55
  nsaid-response: 0.2
  pain-on-passive-motion: 0.35
  painful-arc: 0.5
  paresthesia: 0.08
  periarticular-cyst: 0.1
  pop-at-injury: 0.18
  reduced-joint-motion: 0.32
  relief-with-rest: 0.35
  rotator-cuff-defect: 0.15
  rotator-cuff-weakness: 0.14
  shoulder-night-pain: 0.3
  shoulder-pain: 0.95
  sudden-onset: 0.25
  unable-to-raise-arm: 0.12
  worse-with-use: 0.68
