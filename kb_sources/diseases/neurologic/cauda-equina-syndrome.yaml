# yaml-language-server: $schema=../../schema/disease.json
name: Cauda equina syndrome
synonyms:
  - cauda equina compression
  - cauda equina lesion
  - conus medullaris syndrome
mondo: MONDO:0005693
icd10cm: [G83.4]
expected: 0.00006
ages: {"<15": 0.03, 15-44: 1.2, 45-64: 1.3, 65+: 0.8}
usual_ages: {from: 26, to: 76}
urgency: emergency
course: acute
risks:
  anticoagulant-use: 1.5
  back-trauma: 8
  known-cancer: 2
  known-spine-degeneration: 12
  lifting-injury: 12
  prior-spine-surgery: 5
  recent-dural-puncture: 10
findings:
  areflexia: 0.22
  asymmetric-weakness: 0.28
  bilateral-sciatica: 0.45
  buttock-pain: 0.25
  canal-stenosis: 0.4
  cauda-compression-on-imaging: 0.88
  constipation: 0.25
  course-days: 0.42
  course-hours: 0.38
  course-months: 0.05
  course-weeks: 0.15
  dermatomal-numbness: 0.35
  disc-degeneration: 0.45
  disc-herniation-on-imaging: 0.62
  distal-paresthesia: 0.4
  distended-bladder: 0.3
  erectile-dysfunction: 0.2
  fecal-incontinence: 0.3
  foot-drop: 0.22
  gait-disturbance: 0.42
  hyporeflexia: 0.58
  incomplete-bladder-emptying: 0.3
  leg-numbness: 0.45
  leg-pain: 0.6
  leg-radiation: 0.65
  leg-weakness: 0.65
  low-back-pain: 0.88
  myotomal-weakness: 0.4
  nerve-root-compression: 0.45
  overflow-incontinence: 0.2
  pain-with-cough-or-sitting: 0.28
  paraspinal-tenderness: 0.22
  perineal-pain: 0.12
  radicular-pain: 0.8
  rapid-progression: 0.28
  recurrent-falls: 0.08
  reduced-anal-tone: 0.55
  reduced-spinal-mobility: 0.3
  saddle-numbness: 0.72
  sensory-level: 0.35
  severe-pain: 0.45
  sphincter-dysfunction: 0.45
  spinal-epidural-collection: 0.04
  spinal-epidural-mass: 0.07
  spinal-tenderness: 0.22
  straight-leg-raise: 0.45
  sudden-onset: 0.35
  suprapubic-pain: 0.12
  symmetric-limb-weakness: 0.25
  unable-to-walk: 0.18
  urinary-hesitancy: 0.28
  urinary-incontinence: 0.42
  urinary-retention: 0.62
  voiding-difficulty: 0.5
  weak-push-off: 0.22
  weak-urinary-stream: 0.17
