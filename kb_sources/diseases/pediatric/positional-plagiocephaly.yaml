# yaml-language-server: $schema=../../schema/disease.json
name: Positional plagiocephaly
synonyms: [plagiocephaly, flat head syndrome, deformational plagiocephaly]
icd10cm: [Q67.3]
expected: 0.000015
ages: {"<15": 6, 15-44: 0.002, 45-64: 0.001, 65+: 0.001}
usual_ages: {from: 0.12, to: 0.9}
sexes: {male: 1.8, female: 1}
urgency: routine
course: chronic
risks:
  instrumental-delivery: 2
  large-fetus: 1.5
  multiple-pregnancy: 2.5
  premature-birth: 2.5
findings:
  abnormal-skull-shape: 0.95
  course-days: 0.03
  course-months: 0.46
  course-weeks: 0.52
  dysmorphic-features: 0.12
  flat-back-of-head: 0.88
  frontal-bossing: 0.25
  gradual-onset: 0.52
  hypotonia: 0.05
  incidental-presentation: 0.32
  motor-delay: 0.1
  neck-mass: 0.03
  neck-muscle-tenderness: 0.06
  neck-twisting: 0.35
  newborn: 0.08
  onset-at-birth: 0.12
  patchy-hair-loss: 0.15
  progressive-course: 0.28
  protruding-auricle: 0.08
  reduced-neck-motion: 0.32
