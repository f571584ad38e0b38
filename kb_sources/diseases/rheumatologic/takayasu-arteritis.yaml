# yaml-language-server: $schema=../../schema/disease.json
name: Takayasu arteritis
synonyms: [pulseless disease, Takayasu's arteritis, aortic arch syndrome, nonspecific aortoarteritis]
mondo: MONDO:0017991
icd10cm: [M31.4]
prior: 0.000007
ages: {"<15": 0.4, 15-44: 2.2, 45-64: 0.4, 65+: 0.06}
sexes: {male: 1, female: 7}
urgency: urgent
course: chronic
causes:
  renal-artery-stenosis: 0.3
risks:
  asian-ancestry: 4
  south-asia-stay: 3
findings:
  aortic-wall-thickening: 0.88
  high-esr: 0.78
  high-crp: 0.78
  course-months: 0.75
  subclavian-stenosis: 0.75
  asymmetric-pulses-or-pressure: 0.72
  absent-arm-pulse: 0.68
  fatigue: 0.58
  fdg-avid-lesion: 0.58
  arm-claudication: 0.5
  subclavian-bruit: 0.5
  carotid-bruit: 0.5
  carotid-stenosis: 0.5
  elevated-blood-pressure: 0.5
  anemia: 0.48
  malaise: 0.42
  headache: 0.42
  dizziness: 0.42
  aortic-narrowing: 0.38
  renal-artery-narrowing: 0.32
  fever: 0.32
  weight-loss: 0.3
  thrombocytosis: 0.3
  abdominal-bruit: 0.27
  exertional-dyspnea: 0.27
  joint-pain: 0.25
  myalgia: 0.22
  neck-pain: 0.22
  chest-pain: 0.22
  hand-numbness: 0.22
  claudication: 0.2
  visual-disturbance: 0.2
  echo-aortic-regurgitation: 0.2
  course-weeks: 0.18
  thoracic-aortic-dilation: 0.18
  night-sweats: 0.14
  syncope: 0.14
  cerebral-infarct: 0.1
  erythema-nodosum: 0.06
  course-days: 0.05
  course-hours: 0.02
