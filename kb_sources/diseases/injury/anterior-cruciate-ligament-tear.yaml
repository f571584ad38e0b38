# yaml-language-server: $schema=../../schema/disease.json
name: Anterior cruciate ligament tear
synonyms:
  - ACL tear
  - torn ACL
  - ACL rupture
  - ACL injury
  - anterior cruciate ligament rupture
icd10cm: [S83.51]
expected: 0.00025
ages: {"<15": 0.4, 15-44: 2.6, 45-64: 0.35, 65+: 0.04}
usual_ages: {from: 14, to: 48}
urgency: urgent
course: acute
causes:
  meniscal-tear: 0.45
risks:
  athlete: 12
findings:
  bone-marrow-edema: 0.58
  collateral-laxity: 0.16
  course-days: 0.25
  course-hours: 0.55
  course-months: 0.08
  course-weeks: 0.12
  direct-blow: 0.15
  fall: 0.25
  gait-disturbance: 0.3
  hemarthrosis: 0.45
  joint-effusion: 0.62
  joint-instability: 0.45
  joint-line-pain: 0.32
  joint-stiffness: 0.25
  joint-tenderness: 0.4
  knee-giving-way: 0.7
  knee-locking: 0.14
  knee-pain: 0.92
  knee-pain-with-squatting: 0.25
  knee-swelling: 0.85
  knee-twisting-injury: 0.85
  lachman-sign: 0.85
  lateral-knee-pain: 0.15
  local-bruising: 0.1
  local-tenderness: 0.35
  mcmurray-sign: 0.17
  muscle-atrophy: 0.1
  pain-on-passive-motion: 0.3
  pop-at-injury: 0.68
  posterior-knee-pain: 0.12
  recent-trauma: 0.93
  reduced-joint-motion: 0.58
  severe-pain: 0.25
  sports-injury: 0.75
  sudden-onset: 0.58
  torn-acl-on-imaging: 0.94
  torn-meniscus-on-imaging: 0.42
  unable-to-bear-weight: 0.62
  unable-to-walk: 0.15
  worse-with-use: 0.45
