# yaml-language-server: $schema=../../schema/disease.json
name: Idiopathic intracranial hypertension
synonyms:
  - pseudotumor cerebri
  - IIH
  - benign intracranial hypertension
  - pseudotumor cerebri syndrome
mondo: MONDO:0009468
icd10cm: [G93.2]
expected: 0.00008
ages: {"<15": 0.4, 15-44: 3, 45-64: 0.4, 65+: 0.03}
usual_ages: {from: 14, to: 47}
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
  afferent-pupillary-defect: 0.06
  anemia: 0.12
  anorexia: 0.21
  back-pain: 0.18
  bilateral-headache: 0.42
  blurred-vision: 0.5
  cough-headache: 0.18
  course-days: 0.17
  course-hours: 0.03
  course-months: 0.42
  course-weeks: 0.38
  csf-high-pressure: 0.95
  csf-leak: 0.02
  daily-headache: 0.48
  diplopia: 0.25
  dizziness: 0.3
  engorged-retinal-veins: 0.2
  enlarged-blind-spot: 0.55
  eye-movement-pain: 0.14
  fatigue: 0.25
  floaters: 0.1
  frontal-headache: 0.28
  headache: 0.9
  irregular-menses: 0.2
  morning-headache: 0.38
  nausea: 0.42
  neck-pain: 0.28
  neck-stiffness: 0.1
  occipital-headache: 0.2
  optic-disc-pallor: 0.07
  pain-waking-at-night: 0.2
  papilledema: 0.92
  periorbital-headache: 0.25
  peripheral-vision-loss: 0.3
  phonophobia: 0.2
  photophobia: 0.3
  photopsia: 0.15
  poor-concentration: 0.17
  progressive-headache: 0.32
  pulsatile-tinnitus: 0.5
  raised-pressure-signs: 0.72
  reduced-visual-acuity: 0.22
  retinal-hemorrhages: 0.17
  retro-orbital-pain: 0.25
  severe-headache: 0.35
  symptoms-worse-lying-down: 0.35
  throbbing-headache: 0.35
  tinnitus: 0.6
  transient-visual-obscurations: 0.6
  vision-loss: 0.35
  visual-field-defect: 0.62
  vomiting: 0.2
  weight-gain: 0.38
