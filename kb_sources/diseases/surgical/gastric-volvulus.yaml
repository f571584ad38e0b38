# yaml-language-server: $schema=../../schema/disease.json
name: Gastric volvulus
synonyms:
  - stomach volvulus
  - organoaxial volvulus
  - mesenteroaxial volvulus
  - twisted stomach
icd10cm: [K31.89]
expected: 0.000015
ages: {"<15": 0.5, 15-44: 0.25, 45-64: 0.8, 65+: 3.6}
usual_ages: {from: 25, to: 89}
sexes: {male: 0.8, female: 1}
urgency: emergency
course: acute
causes:
  gastric-outlet-obstruction: 0.5
risks:
  chest-trauma: 2
  known-hernia: 6
  known-reflux: 2
  prior-gastric-surgery: 4
  prior-lung-surgery: 4
findings:
  abdominal-distension: 0.58
  abdominal-guarding: 0.2
  anemia: 0.22
  anorexia: 0.36
  atelectasis: 0.22
  belching: 0.14
  bloating: 0.38
  bowel-perforation-seen: 0.05
  bowel-sounds-in-chest: 0.13
  chest-pain: 0.38
  coffee-ground-emesis: 0.2
  constipation: 0.17
  course-days: 0.22
  course-hours: 0.6
  course-months: 0.12
  course-weeks: 0.06
  dehydration: 0.32
  distended-stomach: 0.88
  dysphagia: 0.24
  dyspnea: 0.3
  early-satiety: 0.28
  elevated-hemidiaphragm: 0.28
  epigastric-pain: 0.82
  epigastric-tenderness: 0.62
  feeding-tube-coils: 0.38
  fever: 0.1
  gastric-wall-gas: 0.08
  heartburn: 0.2
  hematemesis: 0.2
  hiatal-hernia: 0.65
  hiccups: 0.12
  high-creatinine: 0.2
  high-lactate: 0.32
  hypokalemia: 0.2
  hypotension: 0.16
  left-pleural-effusion: 0.14
  leukocytosis: 0.5
  luq-pain: 0.22
  nausea: 0.72
  pneumatosis-intestinalis: 0.07
  pneumoperitoneum: 0.04
  postprandial-pain: 0.3
  regurgitation: 0.2
  retching: 0.65
  rotated-stomach: 0.93
  severe-abdominal-pain: 0.58
  shock: 0.08
  sudden-abdominal-pain: 0.58
  tachycardia: 0.52
  tachypnea: 0.28
  tympanitic-abdomen: 0.32
  viscera-in-chest: 0.58
  vomiting: 0.68
  weight-loss: 0.14
