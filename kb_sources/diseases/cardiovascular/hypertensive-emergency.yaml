# yaml-language-server: $schema=../../schema/disease.json
name: Hypertensive emergency
synonyms: [accelerated hypertension, hypertensive crisis, hypertensive encephalopathy, malignant hypertension]
mondo: MONDO:0006846
icd10cm: [I16.1, I67.4]
icd9cm: ["401.0", "402.0", "403.0", "404.0", "437.2"]
expected: 0.0009
ages: {"<15": 0.02, 15-44: 0.5, 45-64: 1.5, 65+: 1.7}
usual_ages: {from: 32, to: 85}
urgency: emergency
course: acute
causes:
  acute-myocardial-infarction: 0.08
  aortic-dissection: 0.02
  congestive-heart-failure: 0.25
  intracerebral-hemorrhage: 0.08
  ischemic-stroke: 0.12
  posterior-reversible-encephalopathy-syndrome: 0.06
risks:
  african-ancestry: 2.5
  antihypertensive-use: 3
  known-diabetes: 1.3
  known-hypertension: 2.4
  known-kidney-disease: 4
  known-sjogren-or-scleroderma: 3
  mao-inhibitor-use: 15
  medication-nonadherence: 14
  obesity: 1.3
  smoking: 1.3
  stimulant-use: 5
  vegf-inhibitor-use: 5
findings:
  acute-distress: 0.17
  agitation: 0.03
  anemia: 0.03
  anxiety: 0.17
  bibasilar-crackles: 0.17
  bilateral-headache: 0.17
  bilateral-leg-edema: 0.03
  blurred-vision: 0.32
  cardiomegaly: 0.17
  cerebral-edema: 0.17
  chest-pain: 0.27
  chest-pain-radiating-to-arm-or-jaw: 0.03
  chest-tightness: 0.12
  coma: 0.03
  confusion: 0.25
  cotton-wool-spots: 0.22
  course-days: 0.33
  course-hours: 0.6
  course-months: 0.01
  course-weeks: 0.06
  dizziness: 0.25
  dyspnea: 0.3
  ecg-lvh: 0.42
  ecg-st-depression: 0.17
  ecg-t-wave-inversion: 0.17
  epistaxis: 0.05
  flash-pulmonary-edema: 0.08
  focal-deficit: 0.12
  generalized-weakness: 0.12
  gross-hematuria: 0.03
  headache: 0.5
  hemiparesis: 0.07
  high-bnp: 0.17
  high-bun: 0.42
  high-creatinine: 0.42
  high-ldh: 0.03
  high-troponin: 0.17
  hypertensive-retinopathy: 0.42
  hypokalemia: 0.03
  hypoxemia: 0.03
  jugular-venous-distension: 0.03
  lethargy: 0.17
  macular-edema: 0.04
  microscopic-hematuria: 0.17
  nausea: 0.32
  occipital-headache: 0.17
  oliguria: 0.03
  orthopnea: 0.08
  palpitations: 0.03
  papilledema: 0.15
  posterior-vasogenic-edema: 0.1
  pressure-chest-pain: 0.17
  proteinuria: 0.42
  pulmonary-edema: 0.17
  resistant-hypertension: 0.17
  retinal-hemorrhages: 0.22
  s3-gallop: 0.03
  s4-gallop: 0.17
  schistocytes: 0.03
  seizure: 0.05
  severe-headache: 0.28
  severe-hypertension: 0.95
  substernal-chest-pain: 0.17
  sudden-dyspnea: 0.03
  sudden-onset: 0.17
  sweating: 0.08
  tachycardia: 0.17
  tachypnea: 0.17
  throbbing-headache: 0.17
  thrombocytopenia: 0.03
  vision-loss: 0.03
  vomiting: 0.17
  wide-pulse-pressure: 0.17
