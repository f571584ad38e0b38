# yaml-language-server: $schema=../../schema/disease.json
name: Mucopolysaccharidosis
synonyms: [Hurler syndrome, Hunter syndrome, Morquio syndrome, Sanfilippo syndrome, Maroteaux-Lamy syndrome, Scheie syndrome]
mondo: MONDO:0019249
icd10cm: [E76.0, E76.1, E76.2, E76.3]
prior: 0.000002
ages: {"<15": 8, 15-44: 0.5, 45-64: 0.05, 65+: 0.01}
sexes: {male: 1.6, female: 1}
urgency: routine
course: chronic
risks:
  consanguinity: 18
  family-similar-illness: 6
findings:
  course-months: 0.95
  high-urine-glycosaminoglycans: 0.93
  dysostosis-multiplex: 0.82
  coarse-facial-features: 0.8
  short-stature: 0.7
  hepatomegaly: 0.65
  joint-stiffness: 0.62
  joint-contractures: 0.55
  developmental-delay: 0.55
  macrocephaly: 0.52
  flat-nasal-bridge: 0.52
  hearing-loss: 0.52
  splenomegaly: 0.5
  umbilical-bulge: 0.5
  kyphosis: 0.48
  corneal-clouding: 0.48
  recurrent-ear-infections: 0.48
  recurrent-respiratory-infections: 0.48
  snoring: 0.48
  macroglossia: 0.45
  echo-mitral-regurgitation: 0.45
  speech-delay: 0.42
  heart-murmur: 0.42
  gibbus: 0.4
  claw-hand: 0.32
  chest-wall-deformity: 0.32
  knock-knees: 0.32
  hypertrichosis: 0.32
  groin-bulge: 0.3
  developmental-regression: 0.27
  ventriculomegaly: 0.22
  hyperactivity: 0.2
  carpal-tunnel: 0.17
