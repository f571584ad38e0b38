# yaml-language-server: $schema=../../schema/disease.json
name: Homocystinuria
synonyms: [classical homocystinuria, cystathionine beta-synthase deficiency, CBS deficiency]
mondo: MONDO:0004737
icd10cm: [E72.11]
prior: 0.000001
ages: {"<15": 4, 15-44: 1, 45-64: 0.1, 65+: 0.02}
urgency: routine
course: chronic
risks:
  consanguinity: 20
  family-thrombosis: 3
  family-similar-illness: 5
findings:
  high-homocysteine: 0.95
  cbs-mutation: 0.9
  course-months: 0.85
  high-methionine: 0.85
  lens-dislocation: 0.72
  myopia: 0.68
  marfanoid-habitus: 0.55
  low-bone-density: 0.52
  intellectual-disability: 0.52
  developmental-delay: 0.52
  tall-stature: 0.48
  blurred-vision: 0.45
  arachnodactyly: 0.42
  learning-difficulty: 0.42
  scoliosis: 0.35
  chest-wall-deformity: 0.32
  high-arched-palate: 0.32
  knock-knees: 0.25
  seizure: 0.2
  facial-plethora: 0.2
  abnormal-newborn-screen: 0.2
  venous-thrombus-on-imaging: 0.18
  pes-cavus: 0.17
  dural-sinus-occlusion: 0.14
  personality-change: 0.14
  cerebral-infarct: 0.12
  livedo-reticularis: 0.12
  course-hours: 0.05
  course-days: 0.05
  course-weeks: 0.05
