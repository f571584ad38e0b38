# yaml-language-server: $schema=../../schema/disease.json
name: Abdominal compartment syndrome
synonyms: [secondary abdominal compartment syndrome, acute abdominal compartment syndrome, primary abdominal compartment syndrome]
icd10cm: [M79.A3]
expected: 0.000004
ages: {"<15": 0.4, 15-44: 0.9, 45-64: 1.3, 65+: 1.3}
usual_ages: {from: 8, to: 82}
sexes: {male: 1.5, female: 1}
urgency: emergency
course: acute
causes:
  acute-kidney-injury: 0.65
  acute-respiratory-failure: 0.55
risks:
  abdominal-trauma: 12
  blood-transfusion: 5
  burns: 10
  recent-surgery: 6
findings:
  abdominal-distension: 0.95
  abdominal-pain: 0.62
  abdominal-rigidity: 0.52
  acidemia: 0.58
  altered-mental-status: 0.3
  anuria: 0.28
  ascites: 0.42
  course-days: 0.4
  course-hours: 0.55
  course-months: 0.01
  course-weeks: 0.04
  dilated-colon: 0.2
  dilated-small-bowel: 0.28
  dyspnea: 0.38
  elevated-hemidiaphragm: 0.32
  high-bladder-pressure: 0.85
  high-creatinine: 0.68
  high-lactate: 0.68
  hypercapnia: 0.3
  hypotension: 0.68
  hypoxemia: 0.52
  ischemic-bowel: 0.18
  leukocytosis: 0.48
  mechanical-ventilation: 0.52
  mottled-skin: 0.13
  multiorgan-failure: 0.32
  oliguria: 0.72
  pancreatic-inflammation: 0.18
  shock: 0.48
  tachycardia: 0.75
  tachypnea: 0.48
