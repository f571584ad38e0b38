# yaml-language-server: $schema=../../schema/disease.json
name: Fibromuscular dysplasia
synonyms:
  - FMD
  - medial fibroplasia
  - arterial fibromuscular dysplasia
mondo: MONDO:0006761
icd10cm: [I77.3]
expected: 0.00002
ages: {"<15": 0.15, 15-44: 1.3, 45-64: 1.6, 65+: 0.6}
usual_ages: {from: 20, to: 73}
sexes: {male: 0.12, female: 1}
urgency: routine
course: chronic
causes:
  cervical-artery-dissection: 0.15
  renal-artery-stenosis: 0.55
  renal-infarction: 0.04
  spontaneous-coronary-artery-dissection: 0.04
risks:
  family-aneurysm: 3
  known-migraine: 2
  smoking: 1.5
findings:
  abdominal-bruit: 0.22
  abdominal-pain: 0.12
  asymmetric-kidneys: 0.18
  blurred-vision: 0.1
  carotid-bruit: 0.24
  carotid-stenosis: 0.25
  cerebral-aneurysm: 0.12
  cerebral-infarct: 0.08
  cervical-artery-flap: 0.17
  chest-pain: 0.1
  claudication: 0.05
  coronary-dissection-flap: 0.04
  course-days: 0.12
  course-hours: 0.1
  course-months: 0.6
  course-weeks: 0.18
  creatinine-rise-with-ace-inhibitor: 0.06
  dizziness: 0.26
  ecg-lvh: 0.14
  elevated-blood-pressure: 0.75
  flank-pain: 0.14
  headache: 0.55
  high-aldosterone: 0.35
  high-creatinine: 0.08
  high-renin: 0.42
  horner-syndrome: 0.05
  hypertensive-retinopathy: 0.1
  hypokalemia: 0.17
  incidental-presentation: 0.2
  neck-pain: 0.2
  postprandial-pain: 0.04
  proteinuria: 0.1
  pulsatile-tinnitus: 0.28
  recurrent-headache: 0.3
  renal-artery-narrowing: 0.68
  renal-wedge-defect: 0.06
  resistant-hypertension: 0.35
  saccular-arterial-outpouching: 0.17
  severe-hypertension: 0.28
  string-of-beads-artery: 0.85
  tinnitus: 0.32
  transient-deficit: 0.1
