# yaml-language-server: $schema=../../schema/disease.json
name: Ischemic stroke
synonyms: [acute ischemic stroke, basilar artery occlusion, brain infarction, cerebellar infarction, cerebral infarction, embolic stroke, lacunar stroke, middle cerebral artery infarction, MCA stroke, middle cerebral artery stroke, posterior circulation stroke, cardioembolic stroke]
mondo: MONDO:1060198
icd10cm: [I63, I63.9]
icd9cm: ["433.01", "433.11", "433.21", "433.31", "433.81", "434.01", "434.11", "434.91", "436"]
expected: 0.005
ages: {"<15": 0.01, 15-44: 0.13, 45-64: 1, 65+: 4}
usual_ages: {from: 43, to: 91}
urgency: emergency
course: acute
broader: stroke
causes:
  aspiration-pneumonia: 0.06
risks:
  family-stroke: 1.5
  heavy-smoking: 1.9
  known-antiphospholipid-syndrome: 5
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
  acute-confusion: 0.12
  agnosia-apraxia: 0.03
  aphasia: 0.3
  arm-weakness: 0.42
  aspiration-risk: 0.17
  ataxia: 0.17
  babinski-sign: 0.42
  blurred-vision: 0.12
  carotid-bruit: 0.17
  carotid-stenosis: 0.17
  central-nystagmus: 0.05
  cerebral-edema: 0.03
  cerebral-infarct: 0.9
  coma: 0.03
  confusion: 0.17
  cortical-blindness: 0.01
  course-days: 0.19
  course-hours: 0.79
  course-weeks: 0.02
  cranial-nerve-palsy: 0.03
  diplopia: 0.06
  dizziness: 0.17
  dysarthria: 0.42
  dysphagia: 0.17
  ecg-atrial-fibrillation: 0.17
  echo-atrial-shunt: 0.07
  elevated-blood-pressure: {rate: 0.689, source: NHAMCS 2016-2021 without 2019, n: 190}  # written as 0.66
  facial-numbness: 0.14
  facial-weakness: 0.42
  fall: 0.14
  focal-deficit: 0.93
  gait-disturbance: 0.42
  generalized-weakness: 0.22
  hand-clumsiness: 0.18
  hand-numbness: 0.18
  headache: 0.17
  hemineglect: 0.17
  hemiparesis: 0.66
  hemisensory-loss: 0.42
  high-cholesterol: 0.17
  hoarseness: 0.03
  homonymous-hemianopia: 0.17
  horner-syndrome: 0.03
  hyperglycemia: 0.17
  hyperreflexia: 0.17
  intracardiac-thrombus: 0.03
  irregularly-irregular-pulse: 0.17
  large-vessel-occlusion: 0.3
  leg-weakness: 0.42
  lethargy: 0.03
  locked-in-state: 0.005
  memory-loss: 0.03
  monocular-vision-loss: 0.03
  multifocal-infarcts: 0.12
  nausea: 0.1
  neck-pain: 0.03
  nystagmus: 0.05
  ophthalmoplegia: 0.17
  paresthesia: 0.35
  personality-change: 0.03
  posterior-circulation-infarct: 0.22
  prolonged-vertigo: 0.03
  ptosis: 0.03
  seizure: 0.03
  sensory-loss: 0.42
  severe-hypertension: {rate: 0.141, source: NHAMCS 2016-2021 without 2019, n: 190}  # written as 0.17
  small-vessel-white-matter-disease: 0.17
  spasticity: 0.03
  sudden-onset: 0.82
  symptoms-resolved: 0.08
  transient-deficit: 0.08
  truncal-ataxia: 0.06
  unable-to-walk: 0.17
  urinary-incontinence: 0.03
  vertigo: 0.17
  vision-loss: 0.17
  vomiting: 0.07
  word-finding-difficulty: 0.17
  hypoxemia: {rate: 0.119, source: NHAMCS 2016-2021 without 2019, n: 183}  # added by counting
  tachypnea: {rate: 0.174, source: NHAMCS 2016-2021 without 2019, n: 185}  # added by counting
