# yaml-language-server: $schema=../../schema/disease.json
name: Takayasu arteritis
synonyms: [pulseless disease, Takayasu's arteritis, aortic arch syndrome, nonspecific aortoarteritis]
mondo: MONDO:0017991
icd10cm: [M31.4]
expected: 0.000007
ages: {"<15": 0.4, 15-44: 2.2, 45-64: 0.4, 65+: 0.06}
usual_ages: {from: 13, to: 52}
sexes: {male: 1, female: 7}
urgency: urgent
course: chronic
causes:
  renal-artery-stenosis: 0.3
risks:
  asian-ancestry: 4
  south-asia-stay: 3
findings:
  abdominal-bruit: 0.27
  abdominal-pain: 0.14
  absent-arm-pulse: 0.68
  amaurosis-fugax: 0.07
  anemia: 0.48
  anorexia: 0.22
  aortic-narrowing: 0.38
  aortic-wall-thickening: 0.88
  arm-claudication: 0.5
  arm-pain: 0.3
  asymmetric-pulses-or-pressure: 0.72
  back-pain: 0.14
  carotid-bruit: 0.5
  carotid-stenosis: 0.5
  cerebral-infarct: 0.1
  chest-pain: 0.22
  claudication: 0.2
  cool-extremities: 0.15
  coronary-stenosis: 0.1
  course-days: 0.05
  course-hours: 0.02
  course-months: 0.75
  course-weeks: 0.18
  dilated-left-ventricle: 0.08
  diminished-leg-pulses: 0.2
  dizziness: 0.42
  early-diastolic-murmur: 0.14
  echo-aortic-regurgitation: 0.2
  elevated-blood-pressure: 0.5
  erythema-nodosum: 0.06
  exertional-dyspnea: 0.27
  fatigue: 0.58
  fdg-avid-lesion: 0.58
  fever: 0.32
  generalized-weakness: 0.26
  global-hypokinesis: 0.08
  hand-numbness: 0.22
  headache: 0.42
  hemiparesis: 0.08
  high-crp: 0.78
  high-esr: 0.78
  joint-pain: 0.25
  leukocytosis: 0.3
  low-ejection-fraction: 0.12
  malaise: 0.42
  mesenteric-artery-stenosis: 0.22
  myalgia: 0.22
  neck-pain: 0.22
  night-sweats: 0.14
  palpitations: 0.15
  pulmonary-hypertension: 0.1
  renal-artery-narrowing: 0.32
  resistant-hypertension: 0.2
  severe-hypertension: 0.2
  skin-ulcer: 0.02
  steroid-responsive: 0.6
  subclavian-bruit: 0.5
  subclavian-stenosis: 0.75
  syncope: 0.14
  systolic-murmur: 0.2
  thoracic-aortic-dilation: 0.18
  thrombocytosis: 0.3
  vertebral-flow-reversal: 0.17
  visual-disturbance: 0.2
  weight-loss: 0.3
