# yaml-language-server: $schema=../../schema/disease.json
name: Hypertensive emergency
synonyms:
  - accelerated hypertension
  - hypertensive crisis
  - hypertensive encephalopathy
  - malignant hypertension
mondo: MONDO:0006846
icd10cm: [I16.1, I67.4]
icd9cm: ["401.0", "402.0", "403.0", "404.0", "437.2"]
urgency: emergency
course: acute
causes:
  acute-myocardial-infarction: 0.08
  aortic-dissection: 0.02
  congestive-heart-failure: 0.25
  intracerebral-hemorrhage: 0.08
  ischemic-stroke: 0.12
risks:
  african-ancestry: 2.5
  known-diabetes: 1.3
  known-hypertension: 2.4
  known-kidney-disease: 4
  known-sjogren-or-scleroderma: 3
  mao-inhibitor-use: 15
  medication-nonadherence: 14
  obesity: 1.3
  smoking: 1.3
  stimulant-use: 5
findings:
  acute-distress: 0.2
  agitation: 0.025
  anemia: 0.025
  anxiety: 0.2
  bibasilar-crackles: 0.2
  bilateral-headache: 0.2
  bilateral-leg-edema: 0.025
  blurred-vision: 0.5
  cardiomegaly: 0.2
  cerebral-edema: 0.2
  chest-pain: 0.2
  chest-pain-radiating-to-arm-or-jaw: 0.025
  coma: 0.025
  confusion: 0.5
  cotton-wool-spots: 0.5
  course-days: 0.5
  course-hours: 0.8
  dizziness: 0.2
  dyspnea: 0.2
  ecg-lvh: 0.5
  ecg-st-depression: 0.2
  ecg-t-wave-inversion: 0.2
  epistaxis: 0.025
  focal-deficit: 0.025
  generalized-weakness: 0.025
  gross-hematuria: 0.025
  headache: 0.8
  hemiparesis: 0.025
  high-bnp: 0.2
  high-bun: 0.5
  high-creatinine: 0.5
  high-ldh: 0.025
  high-troponin: 0.2
  hypertensive-retinopathy: 0.5
  hypokalemia: 0.025
  hypoxemia: 0.025
  jugular-venous-distension: 0.025
  lethargy: 0.2
  microscopic-hematuria: 0.2
  nausea: 0.5
  occipital-headache: 0.2
  oliguria: 0.025
  orthopnea: 0.025
  palpitations: 0.025
  papilledema: 0.5
  pressure-chest-pain: 0.2
  proteinuria: 0.5
  pulmonary-edema: 0.2
  resistant-hypertension: 0.2
  retinal-hemorrhages: 0.5
  s3-gallop: 0.025
  s4-gallop: 0.2
  schistocytes: 0.025
  seizure: 0.025
  severe-headache: 0.5
  severe-hypertension: 0.985
  substernal-chest-pain: 0.2
  sudden-dyspnea: 0.025
  sudden-onset: 0.2
  sweating: 0.025
  tachycardia: 0.2
  tachypnea: 0.2
  throbbing-headache: 0.2
  thrombocytopenia: 0.025
  vision-loss: 0.025
  vomiting: 0.2
  wide-pulse-pressure: 0.2
