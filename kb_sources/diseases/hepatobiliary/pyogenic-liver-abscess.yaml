# yaml-language-server: $schema=../../schema/disease.json
name: Pyogenic liver abscess
synonyms:
  - bacterial liver abscess
  - liver abscess
  - hepatic abscess
  - Klebsiella liver abscess
icd10cm: [K75.0]
expected: 0.00015
ages: {"<15": 0.1, 15-44: 0.4, 45-64: 1.4, 65+: 2.5}
usual_ages: {from: 32, to: 84}
sexes: {male: 1.7, female: 1}
urgency: urgent
course: acute
causes:
  endophthalmitis: 0.02
  sepsis: 0.35
risks:
  asian-ancestry: 3
  known-cancer: 2
  known-cirrhosis: 3
  known-diabetes: 3.5
  known-diverticulosis: 2.5
  known-gallstones: 4
  known-immunocompromise: 2
  prior-transplant: 5
  recent-biliary-procedure: 15
  recent-surgery: 2
findings:
  abdominal-pain: 0.72
  anaerobes: 0.14
  anemia: 0.55
  anorexia: 0.42
  antibiotic-failure: 0.22
  atelectasis: 0.25
  bacteria-isolated: 0.55
  bile-duct-dilation: 0.16
  chills: 0.6
  confusion: 0.1
  cough: 0.16
  course-days: 0.57
  course-hours: 0.08
  course-months: 0.06
  course-weeks: 0.29
  cystic-mass: 0.15
  diarrhea: 0.14
  diffuse-abdominal-pain: 0.1
  dyspnea: 0.15
  elevated-hemidiaphragm: 0.24
  epigastric-pain: 0.2
  escherichia-coli: 0.22
  fatigue: 0.5
  fever: 0.85
  gallstones: 0.22
  generalized-weakness: 0.35
  gram-positive-rods: 0.02
  headache: 0.14
  hepatomegaly: 0.38
  high-alkaline-phosphatase: 0.75
  high-creatinine: 0.22
  high-crp: 0.95
  high-esr: 0.74
  high-fever: 0.52
  high-ggt: 0.72
  high-lactate: 0.25
  high-procalcitonin: 0.78
  high-transaminases: 0.62
  hyperbilirubinemia: 0.38
  hyperglycemia: 0.38
  hypoalbuminemia: 0.68
  hyponatremia: 0.35
  hypotension: 0.16
  ill-appearance: 0.4
  jaundice: 0.2
  klebsiella: 0.38
  left-shift: 0.42
  leukocytosis: 0.8
  liver-abscess: 0.95
  liver-mass: 0.42
  malaise: 0.53
  myalgia: 0.2
  nausea: 0.4
  neutrophilia: 0.74
  night-sweats: 0.25
  pain-radiating-to-right-shoulder: 0.14
  pallor: 0.25
  pleural-effusion: 0.3
  pleuritic-chest-pain: 0.1
  pneumobilia: 0.08
  portal-vein-thrombosis: 0.09
  positive-blood-culture: 0.48
  positive-wound-culture: 0.62
  prolonged-fever: 0.35
  prolonged-pt: 0.28
  restricted-diffusion: 0.08
  rigors: 0.4
  ruq-pain: 0.62
  ruq-tenderness: 0.58
  shock: 0.1
  shoulder-pain: 0.14
  streptococcus-anginosus: 0.17
  sweating: 0.35
  tachycardia: 0.58
  tachypnea: 0.25
  tender-hepatomegaly: 0.32
  thrombocytopenia: 0.22
  vision-loss: 0.03
  vomiting: 0.28
  weight-loss: 0.3
