# yaml-language-server: $schema=../../schema/disease.json
name: Obesity hypoventilation syndrome
synonyms:
  - Pickwickian syndrome
  - OHS
  - obesity-related hypoventilation
mondo: MONDO:0009763
icd10cm: [E66.2]
expected: 0.00015
ages: {"<15": 0.04, 15-44: 0.7, 45-64: 1.9, 65+: 1.3}
usual_ages: {from: 35, to: 75}
urgency: urgent
course: chronic
causes:
  cor-pulmonale: 0.35
  obstructive-sleep-apnea: 0.88
  secondary-polycythemia: 0.18
risks:
  home-oxygen: 6
  known-heart-failure: 3
  known-hypertension: 2
  known-sleep-apnea: 10
  known-type-2-diabetes: 3
  opioid-use: 2
  sedative-use: 2
  sedentary: 2
findings:
  abnormal-sleep-study: 0.92
  acidemia: 0.35
  asterixis: 0.05
  atelectasis: 0.25
  bilateral-leg-edema: 0.58
  cardiomegaly: 0.42
  confusion: 0.17
  course-days: 0.16
  course-hours: 0.04
  course-months: 0.62
  course-weeks: 0.18
  crowded-oropharynx: 0.58
  cyanosis: 0.22
  daytime-sleepiness: 0.85
  decreased-breath-sounds: 0.42
  depressed-mood: 0.18
  dry-mouth: 0.2
  echo-tricuspid-regurgitation: 0.35
  elevated-blood-pressure: 0.6
  elevated-hemidiaphragm: 0.2
  erythrocytosis: 0.28
  exercise-intolerance: 0.5
  exertional-dyspnea: 0.78
  facial-plethora: 0.2
  fatigue: 0.7
  fragmented-sleep: 0.38
  generalized-weakness: 0.32
  headache: 0.48
  high-bicarbonate: 0.88
  high-bnp: 0.32
  hypercapnia: 0.95
  hyperglycemia: 0.4
  hypersomnia: 0.2
  hypochloremia: 0.28
  hypoxemia: 0.82
  jugular-venous-distension: 0.22
  large-neck: 0.72
  lethargy: 0.32
  loud-p2: 0.22
  malaise: 0.24
  memory-loss: 0.17
  morning-headache: 0.45
  nocturia: 0.28
  obesity: 0.95
  orthopnea: 0.38
  poor-concentration: 0.32
  pulmonary-hypertension: 0.52
  respiratory-failure: 0.38
  restrictive-spirometry: 0.62
  right-heart-strain: 0.35
  severe-obesity: 0.85
  shallow-breathing: 0.4
  snoring: 0.85
  tachycardia: 0.25
  unrefreshing-sleep: 0.58
  weight-gain: 0.38
  witnessed-apnea: 0.55
