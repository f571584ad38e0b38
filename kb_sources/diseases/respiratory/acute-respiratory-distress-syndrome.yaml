# yaml-language-server: $schema=../../schema/disease.json
name: Acute respiratory distress syndrome
synonyms: [acute lung injury, adult respiratory distress syndrome, ARDS]
mondo: MONDO:0006502
icd10cm: [J80]
icd9cm: [{code: "518.5", share: 0.3}, "518.82"]
expected: 0.00015
ages: {"<15": 0.35, 15-44: 0.7, 45-64: 1.2, 65+: 1.3}
urgency: emergency
course: acute
risks:
  aspiration-risk: 18
  blood-transfusion: 4
  burns: 20
  chest-trauma: 25
  drug-overdose: 8
  heavy-alcohol-use: 2.2
  prior-pancreatitis: 5
  recent-hospitalization: 4
  recent-hypotension: 15
  recent-infection: 3
  recent-pneumonia: 22
  recent-sepsis: 90
  recent-surgery: 3.5
  recent-trauma: 4
findings:
  abdominal-pain: 0.025
  acidemia: 0.025
  acute-distress: 0.5
  agitation: 0.2
  alkalemia: 0.2
  bibasilar-crackles: 0.8
  bilateral-infiltrates: 0.985
  coarse-crackles: 0.2
  confusion: 0.2
  cough: 0.2
  course-days: 0.5
  course-hours: 0.8
  cyanosis: 0.2
  decreased-breath-sounds: 0.2
  dyspnea: 0.985
  dyspnea-at-rest: 0.8
  epigastric-pain: 0.025
  fever: 0.5
  frothy-sputum: 0.025
  ground-glass-opacities: 0.5
  high-aa-gradient: 0.985
  high-fever: 0.2
  high-lactate: 0.2
  high-pancreatic-enzymes: 0.2
  hyaline-membranes: 0.8
  hypercapnia: 0.2
  hypocapnia: 0.5
  hypotension: 0.2
  hypoxemia: 0.985
  ill-appearance: 0.5
  left-shift: 0.2
  lethargy: 0.025
  leukocytosis: 0.5
  marked-tachypnea: 0.8
  multiorgan-failure: 0.2
  pancreatic-inflammation: 0.025
  positive-blood-culture: 0.025
  productive-cough: 0.2
  progressive-dyspnea: 0.5
  pulmonary-edema: 0.5
  refractory-hypoxemia: 0.8
  respiratory-distress: 0.8
  respiratory-failure: 0.8
  rhonchi: 0.025
  severe-hypoxemia: 0.8
  shock: 0.2
  sudden-dyspnea: 0.5
  sweating: 0.2
  tachycardia: 0.8
  tachypnea: 0.985
  vomiting: 0.025
