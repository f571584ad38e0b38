# yaml-language-server: $schema=../../schema/disease.json
name: Ischemic stroke
synonyms:
  - acute ischemic stroke
  - brain infarction
  - cerebral infarction
  - cerebrovascular accident
  - CVA
  - embolic stroke
  - lacunar stroke
mondo: MONDO:1060198
icd10cm: [I63]
icd9cm: ["433.01", "433.11", "433.21", "433.31", "433.81", "434.01", "434.11", "434.91", "436"]
urgency: emergency
course: acute
risks:
  family-stroke: 1.5
  heavy-smoking: 1.9
  known-atrial-fibrillation: 4
  known-coronary-disease: 1.6
  known-diabetes: 1.6
  known-heart-failure: 1.7
  known-hyperlipidemia: 1.3
  known-hypertension: 1.9
  known-peripheral-arterial-disease: 1.8
  known-sickle-cell: 5
  known-thrombophilia: 2
  obesity: 1.2
  oral-contraceptive-use: 1.7
  prior-stroke: 6
  prosthetic-valve: 4
  smoking: 1.5
  stimulant-use: 2
findings:
  agnosia-apraxia: 0.025
  aphasia: 0.5
  arm-weakness: 0.5
  aspiration-risk: 0.2
  ataxia: 0.2
  babinski-sign: 0.5
  blurred-vision: 0.025
  carotid-bruit: 0.2
  carotid-stenosis: 0.2
  cerebral-edema: 0.025
  cerebral-infarct: 0.8
  coma: 0.025
  confusion: 0.2
  course-days: 0.2
  course-hours: 0.8
  cranial-nerve-palsy: 0.025
  diplopia: 0.025
  dizziness: 0.2
  dysarthria: 0.5
  dysphagia: 0.2
  ecg-atrial-fibrillation: 0.2
  elevated-blood-pressure: 0.8
  facial-weakness: 0.5
  focal-deficit: 0.985
  gait-disturbance: 0.5
  generalized-weakness: 0.2
  headache: 0.2
  hemineglect: 0.2
  hemiparesis: 0.8
  hemisensory-loss: 0.5
  high-cholesterol: 0.2
  hoarseness: 0.025
  homonymous-hemianopia: 0.2
  horner-syndrome: 0.025
  hyperglycemia: 0.2
  hyperreflexia: 0.2
  intracardiac-thrombus: 0.025
  irregularly-irregular-pulse: 0.2
  leg-weakness: 0.5
  lethargy: 0.025
  memory-loss: 0.025
  monocular-vision-loss: 0.025
  nausea: 0.025
  neck-pain: 0.025
  nystagmus: 0.025
  ophthalmoplegia: 0.2
  paresthesia: 0.2
  personality-change: 0.025
  prolonged-vertigo: 0.025
  ptosis: 0.025
  seizure: 0.025
  sensory-loss: 0.5
  severe-hypertension: 0.2
  small-vessel-white-matter-disease: 0.2
  spasticity: 0.025
  sudden-onset: 0.8
  transient-deficit: 0.025
  urinary-incontinence: 0.025
  vertigo: 0.2
  vision-loss: 0.2
  vomiting: 0.025
  word-finding-difficulty: 0.2
