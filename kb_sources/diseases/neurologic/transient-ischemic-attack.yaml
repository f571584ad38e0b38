# yaml-language-server: $schema=../../schema/disease.json
name: Transient ischemic attack
synonyms: [mini-stroke, ministroke, TIA, transient cerebral ischemia, transient ischaemic attack, amaurosis fugax]
mondo: MONDO:0005264
icd10cm: [G45.0, G45.1, G45.2, G45.3, G45.8, G45.9]
icd9cm: ["362.34", "435"]
expected: 0.0015
ages: {"<15": 0.003, 15-44: 0.1, 45-64: 1, 65+: 4}
usual_ages: {from: 45, to: 90}
urgency: emergency
course: acute
risks:
  family-stroke: 1.5
  heavy-smoking: 1.7
  known-atrial-fibrillation: 3
  known-coronary-disease: 1.7
  known-diabetes: 1.5
  known-hyperlipidemia: 1.5
  known-hypertension: 1.9
  known-peripheral-arterial-disease: 1.8
  obesity: 1.2
  prior-stroke: 6
  prosthetic-valve: 4
  smoking: 1.4
findings:
  amaurosis-fugax: 0.17
  aphasia: 0.28
  arm-weakness: 0.42
  ataxia: 0.07
  blurred-vision: 0.08
  carotid-bruit: 0.17
  carotid-stenosis: 0.25
  confusion: 0.08
  course-days: 0.13
  course-hours: 0.82
  course-months: 0.01
  course-weeks: 0.04
  diplopia: 0.05
  dizziness: 0.17
  drop-attacks: 0.02
  dysarthria: 0.42
  dysphagia: 0.03
  ecg-atrial-fibrillation: 0.17
  elevated-blood-pressure: {rate: 0.702, source: NHAMCS 2016-2021 without 2019, n: 89}  # written as 0.42
  episodic-course: 0.17
  facial-numbness: 0.15
  facial-weakness: 0.3
  gait-disturbance: 0.17
  generalized-weakness: 0.17
  hand-clumsiness: 0.14
  hand-numbness: 0.25
  headache: {rate: 0.206, source: NHAMCS 2016-2021 without 2019, n: 93}  # written as 0.03
  hemiparesis: 0.42
  hemisensory-loss: 0.17
  high-cholesterol: 0.17
  hollenhorst-plaques: 0.03
  homonymous-hemianopia: 0.03
  hyperglycemia: 0.17
  irregularly-irregular-pulse: 0.17
  lasting-minutes: 0.66
  leg-weakness: 0.17
  monocular-vision-loss: 0.17
  painless-vision-loss: 0.1
  paresthesia: 0.42
  sensory-loss: 0.17
  severe-hypertension: {rate: 0.182, source: NHAMCS 2016-2021 without 2019, n: 89}  # written as 0.03
  small-vessel-white-matter-disease: 0.17
  sudden-onset: 0.85
  sudden-vision-loss: 0.1
  symptoms-resolved: 0.93
  transient-deficit: 0.94
  vertigo: 0.07
  word-finding-difficulty: 0.17
