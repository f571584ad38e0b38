# yaml-language-server: $schema=../../schema/disease.json
name: Forearm shaft fracture
synonyms: [forearm fracture, both-bone forearm fracture, ulnar shaft fracture, radial shaft fracture, Monteggia fracture, Galeazzi fracture, greenstick fracture of the forearm]
icd10cm: [S52.2, S52.3, S52.9]
expected: 0.0005
ages: {"<15": 3, 15-44: 0.7, 45-64: 0.4, 65+: 0.5}
usual_ages: {from: 3, to: 68}
sexes: {male: 1.7, female: 1}
urgency: urgent
course: acute
risks:
  direct-blow: 4
  fall-on-outstretched-hand: 25
  road-accident: 2
  sports-injury: 4
findings:
  abrasions: 0.15
  arm-swelling: 0.78
  arm-weakness: 0.12
  bone-tenderness: 0.9
  bony-step-off: 0.22
  bruising: 0.22
  course-days: 0.08
  course-hours: 0.92
  crying-spells: 0.12
  distal-radius-fracture-seen: 0.15
  elbow-pain: 0.2
  fall: 0.78
  forearm-pain: 0.95
  fracture-on-imaging: 0.95
  fussiness: 0.07
  hand-numbness: 0.06
  hand-swelling: 0.12
  head-trauma: 0.05
  joint-dislocation-seen: 0.06
  limb-deformity: 0.62
  limb-disuse: 0.58
  limb-swelling: 0.82
  local-bruising: 0.38
  local-tenderness: 0.8
  muscle-tenderness: 0.18
  open-wound: 0.07
  pain-on-passive-motion: 0.5
  pain-with-gripping: 0.28
  pallor: 0.05
  paresthesia: 0.08
  pop-at-injury: 0.25
  recent-trauma: 0.95
  reduced-joint-motion: 0.68
  severe-pain: 0.52
  sudden-onset: 0.75
  worse-with-use: 0.5
  wound-bleeding: 0.05
  wrist-drop: 0.02
  wrist-pain: 0.25
  wrist-swelling: 0.18
