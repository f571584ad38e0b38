# yaml-language-server: $schema=../../schema/disease.json
name: Renal artery stenosis
synonyms: [atherosclerotic renal artery stenosis, narrowed renal artery, renal fibromuscular dysplasia, renovascular disease, renovascular hypertension]
icd10cm: [I70.1, I15.0]
icd9cm: ["405.91", "440.1", "447.3"]
expected: 0.00006
ages: {"<15": 0.04, 15-44: 0.3, 45-64: 1, 65+: 3.3}
usual_ages: {from: 30, to: 84}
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
  prior-coronary-stent: 3
  prior-stroke: 1.8
  smoking: 1.8
findings:
  abdominal-bruit: 0.35
  ace-inhibitor-use: 0.42
  alkalemia: 0.03
  antihypertensive-use: 0.72
  arb-use: 0.17
  asymmetric-kidneys: 0.42
  beta-blocker-use: 0.17
  bibasilar-crackles: 0.03
  bilateral-leg-edema: 0.03
  blurred-vision: 0.08
  calcium-channel-blocker-use: 0.42
  carotid-bruit: 0.17
  chest-pain: 0.1
  claudication: 0.17
  course-days: 0.05
  course-hours: 0.05
  course-months: 0.75
  course-weeks: 0.15
  creatinine-rise-with-ace-inhibitor: 0.17
  diminished-leg-pulses: 0.17
  diuretic-use: 0.42
  dizziness: 0.14
  dyspnea: 0.17
  ecg-lvh: 0.42
  elevated-blood-pressure: 0.94
  fatigue: 0.17
  femoral-bruit: 0.17
  flash-pulmonary-edema: 0.17
  generalized-weakness: 0.03
  headache: 0.42
  high-aldosterone: 0.42
  high-bicarbonate: 0.17
  high-bun: 0.42
  high-cholesterol: 0.17
  high-creatinine: 0.42
  high-renin: 0.66
  hypertensive-retinopathy: 0.17
  hypokalemia: 0.17
  incidental-presentation: 0.17
  known-hypertension: 0.9
  known-kidney-disease: 0.17
  low-gfr: 0.42
  muscle-weakness: 0.03
  neck-pain: 0.03
  proteinuria: 0.17
  recurrent-headache: 0.17
  renal-artery-narrowing: 0.95
  renal-potassium-wasting: 0.12
  resistant-hypertension: 0.66
  retinal-hemorrhages: 0.03
  s4-gallop: 0.17
  severe-headache: 0.12
  severe-hypertension: 0.42
  small-kidneys: 0.03
  string-of-beads-artery: 0.1
  sudden-dyspnea: 0.12
  thiazide-use: 0.17
  tinnitus: 0.03
  transient-deficit: 0.03
  very-high-creatinine: 0.03
  wide-pulse-pressure: 0.17
