# yaml-language-server: $schema=../../schema/disease.json
name: Mycotic aneurysm
synonyms:
  - infected aneurysm
  - infectious aortitis
  - infected aortic aneurysm
  - mycotic pseudoaneurysm
  - infective native aortic aneurysm
icd10cm: [I72.9]
expected: 0.000015
ages: {"<15": 0.05, 15-44: 0.5, 45-64: 1.2, 65+: 2.8}
usual_ages: {from: 25, to: 83}
sexes: {male: 2.5, female: 1}
urgency: emergency
course: acute
risks:
  injection-drug-use: 12
  known-aortic-aneurysm: 8
  known-diabetes: 2.5
  known-immunocompromise: 4
  prior-endocarditis: 20
  recent-arterial-procedure: 6
  recent-diarrheal-illness: 3
  recent-sepsis: 10
  smoking: 2
findings:
  abdominal-aortic-dilation: 0.42
  abdominal-pain: 0.45
  abdominal-tenderness: 0.3
  abscess-on-imaging: 0.15
  anemia: 0.52
  anorexia: 0.38
  antibiotic-failure: 0.25
  aortic-wall-thickening: 0.52
  back-pain: 0.48
  bacteria-isolated: 0.55
  cerebral-aneurysm: 0.09
  chest-pain: 0.17
  chills: 0.38
  course-days: 0.38
  course-hours: 0.07
  course-months: 0.12
  course-weeks: 0.43
  fatigue: 0.38
  fdg-avid-lesion: 0.55
  fever: 0.76
  flank-pain: 0.12
  gi-bleeding: 0.05
  gram-positive-rods: 0.02
  headache: 0.1
  heart-murmur: 0.17
  hemoptysis: 0.04
  high-crp: 0.87
  high-esr: 0.66
  high-procalcitonin: 0.5
  hoarseness: 0.04
  hypoalbuminemia: 0.4
  hypotension: 0.14
  intracranial-hemorrhage: 0.05
  intraparenchymal-hemorrhage: 0.08
  left-pleural-effusion: 0.1
  leg-pain: 0.12
  leukocytosis: 0.71
  low-back-pain: 0.3
  malaise: 0.48
  myalgia: 0.12
  nausea: 0.2
  neutrophilia: 0.66
  night-sweats: 0.18
  periaortic-gas: 0.2
  positive-blood-culture: 0.68
  prolonged-fever: 0.35
  psoas-collection: 0.1
  pulsatile-abdominal-mass: 0.18
  pulsatile-limb-mass: 0.14
  retroperitoneal-hematoma: 0.14
  rigors: 0.2
  saccular-arterial-outpouching: 0.9
  salmonella: 0.25
  shock: 0.1
  spondylodiscitis-on-imaging: 0.08
  staphylococcus-aureus: 0.27
  subarachnoid-blood: 0.08
  tachycardia: 0.52
  thoracic-aortic-dilation: 0.22
  valve-vegetation: 0.18
  vomiting: 0.12
  weight-loss: 0.28
