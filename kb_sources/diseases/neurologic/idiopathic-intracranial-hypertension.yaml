# yaml-language-server: $schema=../../schema/disease.json
name: Idiopathic intracranial hypertension
synonyms:
  - pseudotumor cerebri
  - IIH
  - benign intracranial hypertension
  - pseudotumor cerebri syndrome
mondo: MONDO:0009468
icd10cm: [G93.2]
prior: 0.00008
ages: {"<15": 0.4, 15-44: 3, 45-64: 0.4, 65+: 0.03}
sexes: {male: 1, female: 8}
urgency: urgent
course: chronic
risks:
  corticosteroid-withdrawal: 4
  known-polycystic-ovaries: 5
  known-sleep-apnea: 2
  obesity: 2.6
  oral-contraceptive-use: 1.5
  retinoid-use: 30
  severe-obesity: 5
  tetracycline-use: 15
findings:
  abduction-deficit: 0.18
  back-pain: 0.18
  bilateral-headache: 0.42
  blurred-vision: 0.5
  cough-headache: 0.18
  course-days: 0.17
  course-hours: 0.03
  course-months: 0.42
  course-weeks: 0.38
  csf-high-pressure: 0.95
  daily-headache: 0.48
  diplopia: 0.25
  dizziness: 0.3
  enlarged-blind-spot: 0.55
  headache: 0.9
  morning-headache: 0.38
  nausea: 0.42
  neck-pain: 0.28
  papilledema: 0.92
  periorbital-headache: 0.25
  peripheral-vision-loss: 0.3
  photophobia: 0.3
  photopsia: 0.15
  progressive-headache: 0.32
  pulsatile-tinnitus: 0.5
  raised-pressure-signs: 0.72
  reduced-visual-acuity: 0.22
  throbbing-headache: 0.35
  transient-visual-obscurations: 0.6
  visual-field-defect: 0.62
  vomiting: 0.2
  weight-gain: 0.38
