# yaml-language-server: $schema=../../schema/disease.json
name: Tricuspid regurgitation
synonyms:
  - tricuspid insufficiency
  - tricuspid incompetence
  - leaky tricuspid valve
  - functional tricuspid regurgitation
mondo: MONDO:0002870
icd10cm: [I36.1, I07.1]
expected: 0.00008
ages: {"<15": 0.1, 15-44: 0.25, 45-64: 0.8, 65+: 4}
usual_ages: {from: 42, to: 89}
sexes: {male: 0.65, female: 1}
urgency: routine
course: chronic
risks:
  cardiac-device: 7
  chest-trauma: 2
  injection-drug-use: 5
  known-atrial-fibrillation: 6
  known-heart-failure: 6
  known-valve-disease: 6
  prior-cardiac-surgery: 4
  prior-endocarditis: 12
  prior-rheumatic-fever: 6
findings:
  abdominal-distension: 0.23
  anasarca: 0.12
  anorexia: 0.18
  ascites: 0.23
  bilateral-leg-edema: 0.69
  bloating: 0.2
  cachexia: 0.1
  cardiomegaly: 0.62
  course-days: 0.1
  course-hours: 0.02
  course-months: 0.65
  course-weeks: 0.23
  dilated-ivc: 0.52
  early-satiety: 0.15
  ecg-atrial-fibrillation: 0.52
  ecg-rbbb: 0.25
  echo-mitral-regurgitation: 0.4
  echo-tricuspid-regurgitation: 0.95
  exercise-intolerance: 0.48
  exertional-dyspnea: 0.68
  fatigue: 0.65
  generalized-weakness: 0.29
  hepatojugular-reflux: 0.29
  hepatomegaly: 0.34
  high-alkaline-phosphatase: 0.3
  high-bnp: 0.8
  high-creatinine: 0.3
  high-ggt: 0.38
  high-transaminases: 0.2
  holosystolic-murmur: 0.62
  hyperbilirubinemia: 0.25
  hypoalbuminemia: 0.25
  incidental-presentation: 0.2
  irregularly-irregular-pulse: 0.42
  jaundice: 0.07
  jugular-venous-distension: 0.69
  left-sternal-border-murmur: 0.6
  malaise: 0.23
  murmur-louder-with-inspiration: 0.42
  nausea: 0.1
  orthopnea: 0.17
  palpitations: 0.25
  parasternal-heave: 0.28
  pleural-effusion: 0.25
  prominent-v-wave: 0.5
  pulmonary-hypertension: 0.55
  right-atrial-enlargement: 0.82
  right-heart-strain: 0.82
  right-sided-valve-disease: 0.95
  ruq-pain: 0.12
  s3-gallop: 0.14
  tender-hepatomegaly: 0.15
  weight-gain: 0.23
