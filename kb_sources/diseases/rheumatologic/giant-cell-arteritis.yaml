# yaml-language-server: $schema=../../schema/disease.json
name: Giant cell arteritis
synonyms: [cranial arteritis, GCA, Horton arteritis, large-vessel giant cell arteritis, temporal arteritis]
mondo: MONDO:0008538
icd10cm: [M31.5, M31.6]
icd9cm: ["446.5"]
expected: 0.00005
ages: {"<15": 0.001, 15-44: 0.003, 45-64: 0.4, 65+: 5}
usual_ages: {from: 59, to: 88}
sexes: {male: 1, female: 2.5}
urgency: emergency
course: relapsing
causes:
  anemia-of-chronic-disease: 0.35
  aortic-dissection: 0.005
  central-retinal-artery-occlusion: 0.02
  ischemic-optic-neuropathy: 0.12
  ischemic-stroke: 0.03
  polymyalgia-rheumatica: 0.4
  thoracic-aortic-aneurysm: 0.04
risks:
  known-polymyalgia: 90
  northern-european-ancestry: 2
findings:
  afferent-pupillary-defect: 0.17
  allodynia: 0.15
  altitudinal-field-defect: 0.06
  amaurosis-fugax: 0.17
  anemia: 0.42
  anorexia: 0.28
  aortic-wall-thickening: 0.2
  arm-claudication: 0.06
  asymmetric-pulses-or-pressure: 0.03
  blurred-vision: 0.25
  bulbar-weakness: 0.03
  cotton-wool-spots: 0.03
  course-days: 0.3
  course-hours: 0.06
  course-months: 0.18
  course-weeks: 0.46
  daily-headache: 0.45
  depressed-mood: 0.1
  diplopia: 0.17
  dry-cough: 0.08
  ear-pain: 0.08
  extreme-esr: 0.42
  eye-pain: 0.03
  facial-pain: 0.12
  fatigue: 0.42
  fever: 0.28
  frontal-headache: 0.12
  generalized-weakness: 0.17
  giant-cell-arteritis-biopsy: 0.78
  girdle-pain: 0.42
  headache: 0.85
  hearing-loss: 0.03
  high-alkaline-phosphatase: 0.17
  high-crp: 0.94
  high-esr: 0.9
  hip-pain: 0.17
  jaw-claudication: 0.42
  jaw-pain: 0.35
  joint-pain: 0.17
  joint-stiffness: 0.17
  leukocytosis: 0.2
  low-grade-fever: 0.17
  malaise: 0.42
  marked-esr: 0.66
  monocular-vision-loss: 0.17
  morning-stiffness: 0.17
  multinucleated-giant-cells: 0.35
  myalgia: 0.42
  neck-pain: 0.17
  neck-stiffness: 0.15
  night-sweats: 0.17
  occipital-headache: 0.12
  ophthalmoplegia: 0.03
  optic-disc-pallor: 0.17
  painful-chewing: 0.35
  painless-vision-loss: 0.15
  profound-vision-loss: 0.1
  progressive-headache: 0.2
  prolonged-fever: 0.14
  prolonged-morning-stiffness: 0.17
  rapid-steroid-response: 0.42
  scalp-tenderness: 0.48
  severe-headache: 0.17
  shoulder-pain: 0.42
  sore-throat: 0.06
  steroid-responsive: 0.55
  stiff-shoulder: 0.25
  sudden-onset: 0.17
  sudden-vision-loss: 0.15
  temporal-artery-abnormal: 0.42
  temporal-headache: 0.66
  throbbing-headache: 0.17
  thrombocytosis: 0.42
  transient-deficit: 0.03
  unilateral-disc-swelling: 0.12
  unilateral-headache: 0.42
  visual-disturbance: 0.42
  visual-field-defect: 0.06
  weight-loss: 0.42
  hair-loss: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
