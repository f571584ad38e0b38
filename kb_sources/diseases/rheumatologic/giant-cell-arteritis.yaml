# yaml-language-server: $schema=../../schema/disease.json
name: Giant cell arteritis
synonyms: [cranial arteritis, GCA, Horton arteritis, temporal arteritis]
mondo: MONDO:0008538
icd10cm: [M31.5, M31.6]
icd9cm: ["446.5"]
expected: 0.00005
ages: {"<15": 0.0001, 15-44: 0.003, 45-64: 0.35, 65+: 2.7}
sexes: {male: 1, female: 2.2}
urgency: emergency
course: relapsing
causes:
  anemia-of-chronic-disease: 0.35
  aortic-dissection: 0.005
  ischemic-stroke: 0.03
  polymyalgia-rheumatica: 0.4
risks:
  known-polymyalgia: 90
  northern-european-ancestry: 2
findings:
  afferent-pupillary-defect: 0.2
  allodynia: 0.025
  amaurosis-fugax: 0.2
  anemia: 0.5
  anorexia: 0.2
  asymmetric-pulses-or-pressure: 0.025
  blurred-vision: 0.2
  bulbar-weakness: 0.025
  carotid-bruit: 0.025
  claudication: 0.025
  cotton-wool-spots: 0.025
  course-days: 0.5
  course-hours: 0.2
  course-months: 0.2
  course-weeks: 0.5
  dilated-aortic-root: 0.025
  diplopia: 0.2
  dry-cough: 0.025
  extreme-esr: 0.5
  eye-pain: 0.025
  facial-pain: 0.025
  fatigue: 0.5
  fever: 0.5
  focal-deficit: 0.025
  frontal-headache: 0.025
  generalized-weakness: 0.2
  giant-cell-arteritis-biopsy: 0.8
  girdle-pain: 0.5
  headache: 0.8
  hearing-loss: 0.025
  high-alkaline-phosphatase: 0.2
  high-crp: 0.985
  high-esr: 0.985
  hip-pain: 0.2
  jaw-claudication: 0.5
  jaw-pain: 0.2
  joint-pain: 0.2
  joint-stiffness: 0.2
  leukocytosis: 0.025
  low-grade-fever: 0.2
  malaise: 0.5
  marked-esr: 0.8
  monocular-vision-loss: 0.2
  morning-stiffness: 0.2
  myalgia: 0.5
  neck-pain: 0.2
  night-sweats: 0.2
  occipital-headache: 0.025
  ophthalmoplegia: 0.025
  optic-disc-pallor: 0.2
  pallor: 0.025
  papilledema: 0.2
  progressive-headache: 0.025
  prolonged-morning-stiffness: 0.2
  proximal-weakness: 0.025
  rapid-steroid-response: 0.5
  retinal-hemorrhages: 0.025
  scalp-tenderness: 0.5
  severe-headache: 0.2
  shoulder-pain: 0.5
  sore-throat: 0.025
  sudden-onset: 0.2
  temporal-artery-abnormal: 0.5
  temporal-headache: 0.8
  throbbing-headache: 0.2
  thrombocytosis: 0.5
  transient-deficit: 0.025
  unilateral-headache: 0.5
  visual-disturbance: 0.5
  visual-field-defect: 0.025
  weight-loss: 0.5
