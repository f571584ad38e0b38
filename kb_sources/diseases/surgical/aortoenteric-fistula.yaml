# yaml-language-server: $schema=../../schema/disease.json
name: Aortoenteric fistula
synonyms:
  - aortoduodenal fistula
  - graft-enteric fistula
  - aortoesophageal fistula
  - secondary aortoenteric fistula
icd10cm: [I77.2]
expected: 0.000006
ages: {"<15": 0.005, 15-44: 0.08, 45-64: 0.8, 65+: 4.2}
usual_ages: {from: 55, to: 86}
sexes: {male: 3.5, female: 1}
urgency: emergency
course: acute
causes:
  hemorrhagic-shock: 0.52
  sepsis: 0.22
risks:
  known-aortic-aneurysm: 80
  known-hypertension: 1.7
  known-peripheral-arterial-disease: 5
  prior-aortic-graft: 300
  smoking: 2.2
  swallowed-object: 5
findings:
  abdominal-aortic-dilation: 0.52
  abdominal-bruit: 0.1
  abdominal-pain: 0.45
  abdominal-tenderness: 0.32
  anemia: 0.95
  aortic-wall-thickening: 0.52
  back-pain: 0.32
  bowel-wall-thickening: 0.28
  cardiac-arrest: 0.1
  chest-pain: 0.09
  chills: 0.17
  coffee-ground-emesis: 0.14
  confusion: 0.14
  contrast-extravasation: 0.32
  cool-extremities: 0.28
  course-days: 0.28
  course-hours: 0.58
  course-months: 0.04
  course-weeks: 0.1
  dizziness: 0.39
  enteric-fistula: 0.55
  epigastric-pain: 0.25
  episodic-course: 0.42
  exertional-dyspnea: 0.24
  fatigue: 0.45
  fecal-occult-blood: 0.7
  fever: 0.32
  generalized-weakness: 0.39
  gi-bleeding: 0.92
  hematemesis: 0.52
  hematochezia: 0.4
  high-bun: 0.52
  high-creatinine: 0.3
  high-crp: 0.6
  high-esr: 0.45
  high-lactate: 0.48
  hypotension: 0.58
  leukocytosis: 0.52
  major-blood-loss: 0.55
  malaise: 0.25
  melena: 0.55
  nausea: 0.25
  pallor: 0.5
  periaortic-gas: 0.58
  positive-blood-culture: 0.28
  presyncope: 0.28
  protruding-vessel: 0.1
  pulsatile-abdominal-mass: 0.22
  saccular-arterial-outpouching: 0.28
  severe-anemia: 0.52
  shock: 0.45
  sudden-onset: 0.58
  sweating: 0.22
  syncope: 0.25
  tachycardia: 0.7
  weight-loss: 0.14
