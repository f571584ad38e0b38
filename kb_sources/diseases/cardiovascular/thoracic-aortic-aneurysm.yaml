# yaml-language-server: $schema=../../schema/disease.json
name: Thoracic aortic aneurysm
synonyms:
  - ascending aortic aneurysm
  - aortic root aneurysm
  - aortic arch aneurysm
  - descending thoracic aneurysm
  - thoracoabdominal aneurysm
  - annuloaortic ectasia
mondo: MONDO:0005396
icd10cm: [I71.1, I71.2, I71.5, I71.6]
expected: 0.0002
ages: {"<15": 0.01, 15-44: 0.2, 45-64: 1.1, 65+: 3.5}
usual_ages: {from: 38, to: 85}
sexes: {male: 1.7, female: 1}
urgency: urgent
course: chronic
causes:
  aortic-dissection: 0.06
  aortic-regurgitation: 0.22
risks:
  family-aneurysm: 8
  known-aortic-aneurysm: 25
  known-connective-tissue-disorder: 50
  known-hypertension: 2.2
  known-turner-syndrome: 15
  known-valve-disease: 3
  known-vasculitis: 6
  smoking: 2
findings:
  abdominal-aortic-dilation: 0.2
  abdominal-pain: 0.07
  back-pain: 0.24
  bicuspid-aortic-valve: 0.18
  cardiomegaly: 0.25
  chest-pain: 0.35
  chest-pain-radiating-to-back: 0.15
  cough: 0.14
  course-days: 0.12
  course-hours: 0.15
  course-months: 0.55
  course-weeks: 0.18
  dilated-aortic-root: 0.45
  dilated-left-ventricle: 0.17
  dry-cough: 0.09
  dysphagia: 0.09
  dyspnea: 0.28
  early-diastolic-murmur: 0.22
  ecg-lvh: 0.25
  echo-aortic-regurgitation: 0.38
  elevated-blood-pressure: 0.58
  exertional-dyspnea: 0.24
  fatigue: 0.14
  gradual-onset: 0.2
  hemoptysis: 0.05
  high-d-dimer: 0.35
  hoarseness: 0.12
  hypotension: 0.05
  incidental-presentation: 0.5
  left-pleural-effusion: 0.08
  marfanoid-habitus: 0.06
  mediastinal-mass: 0.12
  palpitations: 0.08
  pericardial-effusion: 0.05
  saccular-arterial-outpouching: 0.18
  stridor: 0.03
  substernal-chest-pain: 0.14
  svc-obstruction: 0.02
  syncope: 0.04
  systolic-murmur: 0.2
  thoracic-aortic-dilation: 0.95
  tracheal-deviation: 0.12
  upper-back-pain: 0.2
  vocal-cord-paralysis: 0.08
  wheezing: 0.04
  wide-pulse-pressure: 0.14
  widened-mediastinum: 0.55
