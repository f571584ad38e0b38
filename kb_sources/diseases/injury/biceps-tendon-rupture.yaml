# yaml-language-server: $schema=../../schema/disease.json
name: Biceps tendon rupture
synonyms: [ruptured biceps, distal biceps rupture, torn biceps, long head of biceps rupture]
icd10cm: [S46.11, S46.21]
expected: 0.00004
ages: {"<15": 0.005, 15-44: 0.7, 45-64: 1.8, 65+: 1.2}
usual_ages: {from: 34, to: 76}
sexes: {male: 8, female: 1}
urgency: urgent
course: acute
risks:
  androgen-use: 6
  athlete: 2
  fluoroquinolone-use: 2
  smoking: 1.8
findings:
  arm-pain: 0.82
  arm-swelling: 0.38
  arm-weakness: 0.58
  bicipital-tenderness: 0.45
  bruising: 0.35
  bunched-biceps: 0.72
  course-days: 0.42
  course-hours: 0.48
  course-weeks: 0.1
  elbow-pain: 0.45
  forearm-pain: 0.22
  lifting-injury: 0.6
  limb-deformity: 0.4
  local-bruising: 0.58
  local-tenderness: 0.62
  muscle-cramps: 0.15
  muscle-swelling: 0.22
  muscle-tenderness: 0.4
  pain-with-gripping: 0.2
  painful-mass: 0.18
  pop-at-injury: 0.75
  recent-trauma: 0.55
  reduced-joint-motion: 0.25
  rotator-cuff-defect: 0.15
  severe-pain: 0.22
  shoulder-pain: 0.42
  sudden-onset: 0.85
  tendon-discontinuity: 0.88
  worse-with-use: 0.55
