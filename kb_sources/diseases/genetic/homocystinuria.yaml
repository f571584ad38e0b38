# yaml-language-server: $schema=../../schema/disease.json
name: Homocystinuria
synonyms: [classical homocystinuria, cystathionine beta-synthase deficiency, CBS deficiency]
mondo: MONDO:0004737
icd10cm: [E72.11]
expected: 0.000001
ages: {"<15": 4, 15-44: 1, 45-64: 0.1, 65+: 0.02}
usual_ages: {from: 2, to: 35}
urgency: routine
course: chronic
risks:
  consanguinity: 20
  family-thrombosis: 3
  family-similar-illness: 5
findings:
  abnormal-newborn-screen: 0.2
  arachnodactyly: 0.42
  blurred-vision: 0.45
  cbs-mutation: 0.9
  cerebral-infarct: 0.12
  chest-wall-deformity: 0.32
  course-days: 0.05
  course-hours: 0.05
  course-months: 0.85
  course-weeks: 0.05
  developmental-delay: 0.52
  dural-sinus-occlusion: 0.14
  facial-plethora: 0.2
  fair-skin: 0.3
  headache: 0.18
  hemiparesis: 0.1
  high-arched-palate: 0.32
  high-eye-pressure: 0.12
  high-homocysteine: 0.95
  high-methionine: 0.85
  intellectual-disability: 0.52
  knock-knees: 0.25
  kyphosis: 0.15
  learning-difficulty: 0.42
  lens-dislocation: 0.72
  livedo-reticularis: 0.12
  low-bone-density: 0.52
  marfanoid-habitus: 0.55
  myopia: 0.68
  personality-change: 0.14
  pes-cavus: 0.17
  pulmonary-artery-filling-defect: 0.06
  reduced-visual-acuity: 0.45
  scoliosis: 0.35
  seizure: 0.2
  speech-delay: 0.25
  symptoms-since-childhood: 0.5
  tall-stature: 0.48
  unilateral-leg-swelling: 0.1
  venous-thrombus-on-imaging: 0.18
