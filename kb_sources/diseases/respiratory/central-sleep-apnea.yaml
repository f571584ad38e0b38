# yaml-language-server: $schema=../../schema/disease.json
name: Central sleep apnea
synonyms: [central sleep apnea syndrome, primary central sleep apnea, treatment-emergent central sleep apnea]
mondo: MONDO:0004731
icd10cm: [G47.31, G47.37]
expected: 0.000015
ages: {"<15": 0.1, 15-44: 0.3, 45-64: 1, 65+: 2.5}
usual_ages: {from: 35, to: 85}
sexes: {male: 3, female: 1}
urgency: routine
course: chronic
risks:
  high-altitude: 4
  known-atrial-fibrillation: 3
  known-heart-failure: 10
  opioid-use: 6
  prior-stroke: 4
findings:
  central-apneas: 0.92
  cheyne-stokes: 0.45
  course-months: 0.92
  course-weeks: 0.08
  daytime-sleepiness: 0.55
  depressed-mood: 0.15
  ecg-atrial-fibrillation: 0.2
  elevated-blood-pressure: 0.3
  exertional-dyspnea: 0.3
  fatigue: 0.6
  fragmented-sleep: 0.65
  hypercapnia: 0.1
  hypocapnia: 0.25
  hypoxemia: 0.25
  insomnia: 0.4
  irritability: 0.12
  low-ejection-fraction: 0.35
  memory-loss: 0.12
  morning-headache: 0.2
  nocturia: 0.25
  orthopnea: 0.15
  paroxysmal-nocturnal-dyspnea: 0.35
  poor-concentration: 0.3
  snoring: 0.3
  symptoms-worse-at-night: 0.25
  unrefreshing-sleep: 0.55
  witnessed-apnea: 0.65
