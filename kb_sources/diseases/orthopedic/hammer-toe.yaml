# yaml-language-server: $schema=../../schema/disease.json
name: Hammer toe
synonyms: [hammertoe, claw toe, mallet toe]
icd10cm: [M20.4]
expected: 0.000015
ages: {"<15": 0.05, 15-44: 0.4, 45-64: 1.5, 65+: 2.2}
usual_ages: {from: 36, to: 84}
sexes: {male: 1, female: 3}
urgency: routine
course: chronic
risks:
  known-diabetes: 1.6
  known-rheumatoid-arthritis: 3
  tight-footwear: 4
findings:
  ball-of-foot-pain: 0.35
  bunion: 0.32
  burning-pain: 0.1
  callus: 0.58
  corn-with-core: 0.42
  course-months: 0.94
  course-weeks: 0.05
  foot-pain: 0.72
  foot-ulcer: 0.04
  gait-disturbance: 0.1
  gradual-onset: 0.75
  hammer-toes: 0.95
  incidental-presentation: 0.15
  joint-contractures: 0.35
  joint-stiffness: 0.28
  joint-swelling: 0.14
  limb-deformity: 0.4
  local-tenderness: 0.35
  metatarsal-tenderness: 0.18
  pain-with-shoes: 0.78
  pes-cavus: 0.12
  progressive-course: 0.45
  reduced-joint-motion: 0.42
  relief-with-rest: 0.25
  skin-erythema: 0.22
  thick-discolored-nails: 0.1
  worse-with-use: 0.4
