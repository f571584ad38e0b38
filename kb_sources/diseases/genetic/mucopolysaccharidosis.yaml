# yaml-language-server: $schema=../../schema/disease.json
name: Mucopolysaccharidosis
synonyms: [Hurler syndrome, Hunter syndrome, Morquio syndrome, Sanfilippo syndrome, Maroteaux-Lamy syndrome, Scheie syndrome]
mondo: MONDO:0019249
icd10cm: [E76.0, E76.1, E76.2, E76.3]
expected: 0.000002
ages: {"<15": 8, 15-44: 0.5, 45-64: 0.05, 65+: 0.01}
usual_ages: {from: 0.5, to: 12}
sexes: {male: 1.6, female: 1}
urgency: routine
course: chronic
risks:
  consanguinity: 18
  family-similar-illness: 6
findings:
  abdominal-distension: 0.4
  carpal-tunnel: 0.17
  chest-wall-deformity: 0.32
  claw-hand: 0.32
  coarse-facial-features: 0.8
  cord-compression-on-imaging: 0.18
  corneal-clouding: 0.48
  course-months: 0.95
  developmental-delay: 0.55
  developmental-regression: 0.27
  dysostosis-multiplex: 0.82
  echo-aortic-regurgitation: 0.22
  echo-mitral-regurgitation: 0.45
  enlarged-tonsils: 0.35
  flat-nasal-bridge: 0.52
  frontal-bossing: 0.4
  gait-disturbance: 0.35
  gibbus: 0.4
  gingival-hyperplasia: 0.22
  groin-bulge: 0.3
  hearing-loss: 0.52
  heart-murmur: 0.42
  hepatomegaly: 0.65
  high-urine-glycosaminoglycans: 0.93
  hyperactivity: 0.2
  hypertrichosis: 0.32
  intellectual-disability: 0.4
  joint-contractures: 0.55
  joint-stiffness: 0.62
  knock-knees: 0.32
  kyphosis: 0.48
  macrocephaly: 0.52
  macroglossia: 0.45
  progressive-course: 0.7
  recurrent-ear-infections: 0.48
  recurrent-respiratory-infections: 0.48
  rhinorrhea: 0.35
  scoliosis: 0.3
  short-fingers: 0.4
  short-stature: 0.7
  skin-thickening: 0.2
  snoring: 0.48
  speech-delay: 0.42
  splenomegaly: 0.5
  umbilical-bulge: 0.5
  ventriculomegaly: 0.22
  witnessed-apnea: 0.25
