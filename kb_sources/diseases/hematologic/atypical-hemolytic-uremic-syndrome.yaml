# yaml-language-server: $schema=../../schema/disease.json
name: Atypical hemolytic uremic syndrome
synonyms: [aHUS, atypical HUS, complement-mediated thrombotic microangiopathy, complement-mediated HUS]
mondo: MONDO:0016244
icd10cm: [D59.32, D59.39]
expected: 0.000003
ages: {"<15": 2, 15-44: 1.2, 45-64: 0.6, 65+: 0.4}
usual_ages: {from: 1, to: 66}
sexes: {male: 1, female: 1.3}
urgency: emergency
course: relapsing
broader: hemolytic-uremic-syndrome
risks:
  postpartum: 20
  prior-kidney-transplant: 20
  recent-infection: 3
  family-kidney-disease: 4
findings:
  abdominal-pain: 0.28
  anemia: 0.95
  anorexia: 0.3
  anuria: 0.17
  blurred-vision: 0.08
  bruising: 0.17
  complement-gene-mutation: 0.58
  confusion: 0.14
  course-days: 0.65
  course-hours: 0.12
  course-months: 0.03
  course-weeks: 0.2
  dark-urine: 0.25
  diarrhea: 0.22
  dizziness: 0.19
  dyspnea: 0.2
  edema: 0.45
  elevated-blood-pressure: 0.7
  exertional-dyspnea: 0.24
  fatigue: 0.6
  fever: 0.18
  generalized-weakness: 0.3
  headache: 0.25
  hematuria: 0.7
  high-bun: 0.85
  high-creatinine: 0.93
  high-d-dimer: 0.5
  high-ldh: 0.93
  high-pancreatic-enzymes: 0.1
  high-transaminases: 0.25
  hyperkalemia: 0.28
  hyperuricemia: 0.4
  hypoalbuminemia: 0.4
  jaundice: 0.17
  lethargy: 0.22
  low-bicarbonate: 0.4
  low-c3: 0.4
  low-ejection-fraction: 0.08
  low-haptoglobin: 0.88
  malaise: 0.21
  marked-ldh: 0.55
  marked-thrombocytopenia: 0.35
  nausea: 0.4
  nephrotic-proteinuria: 0.22
  oliguria: 0.5
  pallor: 0.55
  periorbital-edema: 0.2
  petechiae: 0.12
  pleural-effusion: 0.14
  posterior-vasogenic-edema: 0.07
  proteinuria: 0.8
  pulmonary-edema: 0.14
  reticulocytosis: 0.6
  schistocytes: 0.88
  seizure: 0.1
  severe-anemia: 0.45
  severe-hypertension: 0.3
  thrombocytopenia: 0.87
  thrombotic-microangiopathy-histology: 0.88
  unconjugated-hyperbilirubinemia: 0.45
  very-high-creatinine: 0.65
  vomiting: 0.4
