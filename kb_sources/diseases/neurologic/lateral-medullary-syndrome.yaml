# yaml-language-server: $schema=../../schema/disease.json
name: Lateral medullary syndrome
synonyms:
  - Wallenberg syndrome
  - lateral medullary infarction
  - posterior inferior cerebellar artery syndrome
  - PICA syndrome
mondo: MONDO:0006827
icd10cm: [G46.3]
expected: 0.00004
ages: {"<15": 0.01, 15-44: 0.4, 45-64: 1.8, 65+: 2.8}
usual_ages: {from: 35, to: 80}
sexes: {male: 2, female: 1}
urgency: emergency
course: acute
broader: ischemic-stroke
risks:
  known-atrial-fibrillation: 1.5
  known-diabetes: 2
  known-hyperlipidemia: 1.6
  known-hypertension: 2.2
  neck-manipulation: 40
  smoking: 1.8
findings:
  anorexia: 0.29
  ataxia: 0.82
  blurred-vision: 0.2
  bulbar-weakness: 0.32
  central-nystagmus: 0.32
  cervical-artery-flap: 0.16
  cough-with-swallowing: 0.3
  course-days: 0.23
  course-hours: 0.75
  course-weeks: 0.02
  crossed-sensory-loss: 0.5
  dilated-pupil: 0.3
  diplopia: 0.22
  dissociated-sensory-loss: 0.75
  dizziness: 0.77
  drooling: 0.14
  dysarthria: 0.32
  dysphagia: 0.62
  elevated-blood-pressure: 0.62
  facial-numbness: 0.58
  facial-pain: 0.17
  facial-weakness: 0.18
  gait-disturbance: 0.8
  headache: 0.45
  hemisensory-loss: 0.48
  hiccups: 0.25
  high-cholesterol: 0.35
  hoarseness: 0.48
  horner-syndrome: 0.7
  hyperglycemia: 0.3
  intention-tremor: 0.22
  large-vessel-occlusion: 0.4
  lateral-medullary-infarct: 0.9
  lower-cranial-nerve-signs: 0.48
  miosis: 0.45
  nausea: 0.58
  neck-pain: 0.2
  nystagmus: 0.62
  occipital-headache: 0.25
  oscillopsia: 0.1
  posterior-circulation-infarct: 0.45
  postural-instability: 0.5
  prolonged-vertigo: 0.42
  ptosis: 0.52
  recurrent-falls: 0.2
  reduced-corneal-sensation: 0.35
  reduced-sweating: 0.2
  sudden-onset: 0.72
  truncal-ataxia: 0.52
  unable-to-walk: 0.28
  uvular-deviation: 0.3
  vertigo: 0.72
  vocal-cord-paralysis: 0.2
  vomiting: 0.52
  wide-based-gait: 0.3
