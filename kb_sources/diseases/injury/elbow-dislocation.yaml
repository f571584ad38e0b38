# yaml-language-server: $schema=../../schema/disease.json
name: Elbow dislocation
synonyms: [dislocated elbow, posterior elbow dislocation]
icd10cm: [S53.1]
expected: 0.00007
ages: {"<15": 1.2, 15-44: 1.4, 45-64: 0.7, 65+: 0.5}
usual_ages: {from: 8, to: 70}
urgency: emergency
course: acute
risks:
  fall-on-outstretched-hand: 30
  sports-injury: 6
findings:
  abrasions: 0.1
  absent-arm-pulse: 0.03
  arm-pain: 0.5
  course-days: 0.04
  course-hours: 0.95
  elbow-fracture-seen: 0.28
  elbow-pain: 0.95
  fall: 0.8
  forearm-pain: 0.2
  joint-dislocation-seen: 0.94
  joint-effusion: 0.35
  joint-instability: 0.22
  joint-swelling: 0.8
  joint-tenderness: 0.6
  limb-deformity: 0.85
  limb-disuse: 0.65
  limb-swelling: 0.6
  local-bruising: 0.25
  local-tenderness: 0.6
  pain-on-passive-motion: 0.65
  paresthesia: 0.16
  pop-at-injury: 0.3
  recent-trauma: 0.95
  reduced-joint-motion: 0.93
  severe-pain: 0.68
  sudden-onset: 0.8
  ulnar-numbness: 0.12
  worse-with-use: 0.45
  wrist-pain: 0.08
