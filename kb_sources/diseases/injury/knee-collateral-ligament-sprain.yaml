# yaml-language-server: $schema=../../schema/disease.json
name: Knee collateral ligament sprain
synonyms:
  - MCL sprain
  - medial collateral ligament tear
  - knee sprain
  - LCL sprain
  - sprained knee
icd10cm: [S83.4, S83.9]
expected: 0.002
ages: {"<15": 0.7, 15-44: 1.8, 45-64: 0.8, 65+: 0.35}
usual_ages: {from: 14, to: 58}
sexes: {male: 1.3, female: 1}
urgency: routine
course: acute
risks:
  athlete: 5
findings:
  bone-marrow-edema: 0.17
  bruising: 0.12
  collateral-laxity: 0.72
  course-days: 0.23
  course-hours: 0.7
  course-months: 0.02
  course-weeks: 0.07
  direct-blow: 0.2
  fall: 0.28
  gait-disturbance: 0.3
  inner-knee-pain: 0.45
  joint-effusion: 0.18
  joint-instability: 0.25
  joint-line-pain: 0.58
  joint-stiffness: 0.22
  joint-tenderness: 0.6
  knee-giving-way: 0.28
  knee-locking: 0.05
  knee-pain: 0.95
  knee-pain-with-squatting: 0.3
  knee-swelling: 0.48
  knee-twisting-injury: 0.82
  lateral-knee-pain: 0.12
  limb-swelling: 0.3
  local-bruising: 0.2
  local-tenderness: 0.58
  nsaid-response: 0.2
  pain-on-passive-motion: 0.3
  pop-at-injury: 0.2
  recent-trauma: 0.94
  reduced-joint-motion: 0.45
  relief-with-rest: 0.35
  severe-pain: 0.15
  sports-injury: 0.45
  sudden-onset: 0.4
  torn-acl-on-imaging: 0.06
  torn-meniscus-on-imaging: 0.06
  twisting-injury: 0.55
  unable-to-bear-weight: 0.52
  worse-with-use: 0.55
