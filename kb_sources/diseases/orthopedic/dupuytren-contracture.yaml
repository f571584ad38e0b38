# yaml-language-server: $schema=../../schema/disease.json
name: Dupuytren contracture
synonyms:
  - Dupuytren's contracture
  - Dupuytren disease
  - palmar fibromatosis
  - Viking disease
mondo: MONDO:0006345
icd10cm: [M72.0]
expected: 0.00003
ages: {"<15": 0.002, 15-44: 0.15, 45-64: 1.6, 65+: 3}
usual_ages: {from: 44, to: 80}
sexes: {male: 3.5, female: 1}
urgency: routine
course: chronic
risks:
  family-similar-illness: 10
  heavy-alcohol-use: 2.5
  known-diabetes: 2.5
  known-epilepsy: 2
  northern-european-ancestry: 2
  repetitive-strain: 2
  smoking: 1.5
findings:
  course-months: 0.95
  course-weeks: 0.04
  dupuytren-contracture: 0.92
  finger-held-flexed: 0.78
  finger-pain: 0.1
  firm-skin-nodule: 0.25
  functional-impairment: 0.12
  gradual-onset: 0.68
  hand-clumsiness: 0.28
  hand-joint-pain: 0.14
  joint-contractures: 0.62
  joint-stiffness: 0.25
  limb-deformity: 0.3
  local-tenderness: 0.12
  myofibroblastic-proliferation: 0.2
  pain-with-gripping: 0.15
  painless-mass: 0.25
  penile-curvature: 0.05
  progressive-course: 0.52
  reduced-joint-motion: 0.42
  skin-induration: 0.3
  skin-thickening: 0.28
  slow-growing-mass: 0.35
  spindle-cells: 0.05
  subcutaneous-nodules: 0.32
