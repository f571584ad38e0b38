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
  callus: 0.58
  corn-with-core: 0.42
  course-months: 0.94
  foot-pain: 0.72
  foot-ulcer: 0.04
  gradual-onset: 0.75
  hammer-toes: 0.95
  joint-contractures: 0.35
  pain-with-shoes: 0.78
  progressive-course: 0.45
  reduced-joint-motion: 0.42
  skin-erythema: 0.22
  worse-with-use: 0.4
