# yaml-language-server: $schema=../../schema/disease.json
name: Transient ischemic attack
synonyms: [mini-stroke, TIA, transient cerebral ischemia]
mondo: MONDO:0005264
icd10cm: [G45.0, G45.1, G45.2, G45.3, G45.8, G45.9]
icd9cm: ["362.34", "435"]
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
  amaurosis-fugax: 0.2
  aphasia: 0.5
  arm-weakness: 0.5
  ataxia: 0.025
  blurred-vision: 0.025
  carotid-bruit: 0.2
  carotid-stenosis: 0.5
  confusion: 0.025
  course-days: 0.2
  course-hours: 0.8
  course-weeks: 0.025
  diplopia: 0.025
  dizziness: 0.2
  dysarthria: 0.5
  dysphagia: 0.025
  ecg-atrial-fibrillation: 0.2
  elevated-blood-pressure: 0.5
  episodic-course: 0.2
  facial-weakness: 0.2
  gait-disturbance: 0.2
  generalized-weakness: 0.2
  headache: 0.025
  hemiparesis: 0.5
  hemisensory-loss: 0.2
  high-cholesterol: 0.2
  hollenhorst-plaques: 0.025
  homonymous-hemianopia: 0.025
  hyperglycemia: 0.2
  irregularly-irregular-pulse: 0.2
  lasting-minutes: 0.8
  leg-weakness: 0.2
  monocular-vision-loss: 0.2
  paresthesia: 0.5
  sensory-loss: 0.2
  severe-hypertension: 0.025
  small-vessel-white-matter-disease: 0.2
  sudden-onset: 0.8
  symptoms-resolved: 0.985
  transient-deficit: 0.985
  vertigo: 0.025
  word-finding-difficulty: 0.2
