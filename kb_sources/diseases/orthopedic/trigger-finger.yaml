# yaml-language-server: $schema=../../schema/disease.json
name: Trigger finger
synonyms:
  - stenosing flexor tenosynovitis
  - trigger thumb
  - trigger digit
  - snapping finger
icd10cm: [M65.3]
expected: 0.00008
ages: {"<15": 0.12, 15-44: 0.4, 45-64: 2.2, 65+: 1.8}
usual_ages: {from: 38, to: 78}
sexes: {male: 1, female: 2.2}
urgency: routine
course: chronic
risks:
  known-diabetes: 3.5
  known-hypothyroidism: 1.8
  known-rheumatoid-arthritis: 3
  repetitive-strain: 6
findings:
  a1-pulley-nodule: 0.75
  course-days: 0.1
  course-hours: 0.02
  course-months: 0.53
  course-weeks: 0.35
  finger-held-flexed: 0.42
  finger-pain: 0.68
  finger-triggering: 0.93
  gradual-onset: 0.5
  hand-clumsiness: 0.14
  hand-joint-pain: 0.48
  hand-swelling: 0.12
  joint-contractures: 0.1
  joint-stiffness: 0.35
  local-tenderness: 0.42
  morning-stiffness: 0.35
  nsaid-response: 0.15
  pain-with-gripping: 0.48
  progressive-course: 0.35
  reduced-joint-motion: 0.25
  subcutaneous-nodules: 0.2
  tendinosis-on-imaging: 0.35
  tenosynovitis: 0.22
  thumb-base-pain: 0.2
  worse-in-morning: 0.45
  worse-with-use: 0.35
