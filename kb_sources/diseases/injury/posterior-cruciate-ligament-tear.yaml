# yaml-language-server: $schema=../../schema/disease.json
name: Posterior cruciate ligament tear
synonyms: [PCL tear, PCL injury, PCL rupture]
icd10cm: [S83.52]
expected: 0.000015
ages: {"<15": 0.2, 15-44: 2, 45-64: 0.5, 65+: 0.1}
usual_ages: {from: 16, to: 54}
sexes: {male: 3, female: 1}
urgency: routine
course: acute
risks:
  road-accident: 8
  sports-injury: 8
findings:
  abrasions: 0.18
  anterior-knee-pain: 0.2
  bone-marrow-edema: 0.45
  collateral-laxity: 0.18
  course-days: 0.35
  course-hours: 0.42
  course-months: 0.08
  course-weeks: 0.15
  direct-blow: 0.62
  fall: 0.4
  gait-disturbance: 0.3
  hemarthrosis: 0.2
  joint-effusion: 0.6
  joint-instability: 0.25
  joint-stiffness: 0.3
  knee-giving-way: 0.4
  knee-pain: 0.92
  knee-pain-with-squatting: 0.35
  knee-swelling: 0.65
  knee-twisting-injury: 0.22
  local-bruising: 0.25
  pop-at-injury: 0.18
  posterior-drawer-sign: 0.82
  posterior-knee-pain: 0.55
  recent-trauma: 0.93
  reduced-joint-motion: 0.48
  sudden-onset: 0.45
  torn-acl-on-imaging: 0.3
  torn-meniscus-on-imaging: 0.18
  unable-to-bear-weight: 0.4
  worse-with-use: 0.5
