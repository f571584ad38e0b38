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
  sports-injury: 5
findings:
  arm-weakness: 0.22
  bicipital-tenderness: 0.35
  course-months: 0.62
  course-weeks: 0.28
  impingement-signs: 0.28
  joint-crepitus: 0.62
  joint-instability: 0.38
  labral-tear-on-imaging: 0.88
  mechanical-joint-pain: 0.55
  pain-on-passive-motion: 0.35
  pop-at-injury: 0.18
  reduced-joint-motion: 0.32
  shoulder-night-pain: 0.3
  shoulder-pain: 0.95
  worse-with-use: 0.68
