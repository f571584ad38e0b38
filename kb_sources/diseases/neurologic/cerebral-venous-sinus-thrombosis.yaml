# yaml-language-server: $schema=../../schema/disease.json
name: Cerebral venous sinus thrombosis
synonyms:
  - CVST
  - cerebral venous thrombosis
  - dural sinus thrombosis
  - superior sagittal sinus thrombosis
  - transverse sinus thrombosis
  - cortical vein thrombosis
mondo: MONDO:0002692
icd10cm: [I67.6, I63.6]
expected: 0.00004
ages: {"<15": 0.5, 15-44: 2.2, 45-64: 0.9, 65+: 0.6}
usual_ages: {from: 17, to: 70}
sexes: {male: 1, female: 2.7}
urgency: emergency
course: acute
risks:
  estrogen-use: 3
  head-trauma: 2
  known-antiphospholipid-syndrome: 15
  known-cancer: 2
  known-inflammatory-bowel-disease: 3
  known-myeloid-disorder: 6
  known-thrombophilia: 15
  oral-contraceptive-use: 7
  postpartum: 15
  pregnancy: 3
  prior-venous-thromboembolism: 4
  recent-covid: 3
findings:
  abduction-deficit: 0.1
  activated-protein-c-resistance: 0.09
  altered-mental-status: 0.28
  anemia: 0.18
  anorexia: 0.21
  antiphospholipid-antibodies: 0.07
  aphasia: 0.16
  babinski-sign: 0.14
  bilateral-headache: 0.3
  bilateral-thalamic-lesions: 0.06
  blurred-vision: 0.25
  cerebral-edema: 0.32
  cerebral-infarct: 0.18
  coma: 0.07
  confusion: 0.18
  convexity-subarachnoid-blood: 0.07
  cough-headache: 0.17
  course-days: 0.52
  course-hours: 0.28
  course-months: 0.04
  course-weeks: 0.16
  csf-high-pressure: 0.6
  dehydration: 0.08
  diplopia: 0.13
  dizziness: 0.14
  dural-sinus-occlusion: 0.94
  dysarthria: 0.1
  ear-pain: 0.05
  facial-weakness: 0.12
  fever: 0.08
  focal-seizure: 0.18
  generalized-seizure: 0.28
  headache: 0.88
  hemiparesis: 0.32
  hemisensory-loss: 0.07
  high-d-dimer: 0.8
  high-homocysteine: 0.1
  intraparenchymal-hemorrhage: 0.3
  jak2-mutation: 0.04
  jugular-vein-thrombus: 0.14
  lethargy: 0.18
  leukocytosis: 0.25
  low-ferritin: 0.14
  low-protein-c: 0.05
  low-protein-s: 0.07
  mastoid-opacification: 0.1
  midline-shift: 0.1
  morning-headache: 0.15
  nausea: 0.42
  neck-pain: 0.14
  neck-stiffness: 0.08
  occipital-headache: 0.2
  papilledema: 0.32
  paresthesia: 0.15
  photophobia: 0.15
  postictal-state: 0.2
  progressive-headache: 0.48
  prolonged-seizure: 0.07
  pulsatile-tinnitus: 0.08
  respiratory-failure: 0.1
  seizure: 0.38
  severe-headache: 0.55
  sluggish-pupils: 0.08
  symptoms-worse-lying-down: 0.2
  thalamic-signal: 0.07
  throbbing-headache: 0.3
  thrombocytopenia: 0.06
  thunderclap-headache: 0.08
  transient-visual-obscurations: 0.1
  unilateral-headache: 0.25
  venous-infarct: 0.38
  vision-loss: 0.1
  visual-field-defect: 0.1
  vomiting: 0.4
