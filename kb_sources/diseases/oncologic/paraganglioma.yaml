# yaml-language-server: $schema=../../schema/disease.json
name: Paraganglioma
synonyms: [extra-adrenal pheochromocytoma, carotid body tumor, glomus jugulare tumor, glomus tympanicum, chemodectoma, extra-adrenal paraganglioma]
mondo: MONDO:0000448
icd10cm: [D44.6, D44.7, C75.4, C75.5]
expected: 0.000007
ages: {"<15": 0.2, 15-44: 1.1, 45-64: 1.5, 65+: 1}
sexes: {male: 1, female: 1.5}
urgency: routine
course: chronic
risks:
  family-endocrine-tumor: 25
  known-neurocutaneous-syndrome: 20
  high-altitude: 3
findings:
  abdominal-mass: 0.12
  abdominal-pain: 0.22
  adrenergic-spells: 0.22
  anxiety: 0.14
  back-pain: 0.12
  bladder-mass: 0.06
  bone-metastases: 0.07
  carotid-bruit: 0.08
  cd56-positive: 0.7
  chest-pain: 0.1
  circumscribed-mass: 0.55
  conductive-hearing-loss: 0.13
  course-days: 0.04
  course-hours: 0.03
  course-months: 0.81
  course-weeks: 0.12
  dizziness: 0.15
  dysphagia: 0.08
  ear-fullness: 0.08
  elevated-blood-pressure: 0.48
  episodic-course: 0.28
  facial-weakness: 0.04
  fdg-avid-lesion: 0.7
  gata3-positive: 0.62
  gross-hematuria: 0.03
  headache: 0.35
  heterogeneous-mass: 0.45
  high-chromogranin: 0.52
  high-metanephrines: 0.48
  hoarseness: 0.09
  hyperglycemia: 0.17
  hypervascular-mass: 0.85
  incidental-presentation: 0.24
  lateral-neck-mass: 0.3
  lower-cranial-nerve-signs: 0.1
  mibg-uptake: 0.52
  neck-mass: 0.35
  neuroendocrine-markers: 0.94
  painless-mass: 0.35
  pallor: 0.14
  palpitations: 0.33
  paroxysmal-hypertension: 0.27
  posterior-mediastinal-mass: 0.05
  pressor-crisis-trigger: 0.1
  pulsatile-neck-mass: 0.24
  pulsatile-tinnitus: 0.18
  red-middle-ear-mass: 0.14
  retroperitoneal-mass: 0.35
  s100-positive: 0.8
  sdh-mutation: 0.36
  severe-hypertension: 0.2
  skull-base-mass: 0.12
  slow-growing-mass: 0.35
  somatostatin-receptor-uptake: 0.88
  sweating: 0.28
  syncope: 0.06
  tachycardia: 0.22
  tinnitus: 0.22
  tremor: 0.08
  unilateral-hearing-loss: 0.15
  vocal-cord-paralysis: 0.07
  weight-loss: 0.12
  zellballen: 0.9
