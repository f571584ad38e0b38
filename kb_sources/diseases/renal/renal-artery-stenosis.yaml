# yaml-language-server: $schema=../../schema/disease.json
name: Renal artery stenosis
synonyms:
  - atherosclerotic renal artery stenosis
  - renal fibromuscular dysplasia
  - renovascular disease
  - renovascular hypertension
icd10cm: [I70.1, I15.0]
icd9cm: ["405.91", "440.1", "447.3"]
urgency: routine
course: chronic
causes:
  chronic-kidney-disease: 0.3
  congestive-heart-failure: 0.12
  hypertensive-emergency: 0.07
risks:
  heavy-smoking: 2.3
  known-aortic-aneurysm: 5
  known-coronary-disease: 3.3
  known-diabetes: 1.4
  known-hyperlipidemia: 1.7
  known-peripheral-arterial-disease: 8
  prior-stroke: 1.8
  smoking: 1.8
findings:
  abdominal-bruit: 0.5
  ace-inhibitor-use: 0.5
  alkalemia: 0.025
  arb-use: 0.2
  asymmetric-kidneys: 0.5
  beta-blocker-use: 0.2
  bibasilar-crackles: 0.025
  bilateral-leg-edema: 0.025
  blurred-vision: 0.025
  calcium-channel-blocker-use: 0.5
  carotid-bruit: 0.2
  claudication: 0.2
  course-hours: 0.025
  course-months: 0.8
  course-weeks: 0.2
  creatinine-rise-with-ace-inhibitor: 0.2
  diminished-leg-pulses: 0.2
  diuretic-use: 0.5
  dizziness: 0.025
  dyspnea: 0.2
  ecg-lvh: 0.5
  elevated-blood-pressure: 0.985
  fatigue: 0.2
  femoral-bruit: 0.2
  flash-pulmonary-edema: 0.2
  generalized-weakness: 0.025
  headache: 0.5
  high-aldosterone: 0.5
  high-bicarbonate: 0.2
  high-bun: 0.5
  high-cholesterol: 0.2
  high-creatinine: 0.5
  high-renin: 0.8
  hypertensive-retinopathy: 0.2
  hypokalemia: 0.2
  incidental-presentation: 0.2
  known-hypertension: 0.8
  known-kidney-disease: 0.2
  low-gfr: 0.5
  muscle-weakness: 0.025
  neck-pain: 0.025
  proteinuria: 0.2
  recurrent-headache: 0.2
  renal-artery-narrowing: 0.985
  resistant-hypertension: 0.8
  retinal-hemorrhages: 0.025
  s4-gallop: 0.2
  severe-hypertension: 0.5
  small-kidneys: 0.025
  thiazide-use: 0.2
  tinnitus: 0.025
  transient-deficit: 0.025
  very-high-creatinine: 0.025
  wide-pulse-pressure: 0.2
