# yaml-language-server: $schema=../../schema/disease.json
name: TAFRO syndrome
synonyms: [iMCD-TAFRO, TAFRO, Castleman-Kojima disease]
mondo: MONDO:0018702
icd10cm: [D47.Z2]
expected: 0.0000004
ages: {"<15": 0.2, 15-44: 0.8, 45-64: 1.6, 65+: 1.4}
usual_ages: {from: 27, to: 77}
urgency: urgent
course: acute
broader: castleman-disease
risks:
  asian-ancestry: 4
findings:
  abdominal-distension: 0.45
  abdominal-pain: 0.3
  anasarca: 0.88
  anemia: 0.75
  anorexia: 0.31
  antibiotic-failure: 0.45
  ascites: 0.88
  bloating: 0.27
  castleman-histology: 0.75
  chills: 0.26
  course-days: 0.25
  course-months: 0.15
  course-weeks: 0.6
  dizziness: 0.15
  dyspnea: 0.45
  exertional-dyspnea: 0.19
  fatigue: 0.45
  fever: 0.88
  generalized-weakness: 0.2
  headache: 0.18
  hepatomegaly: 0.45
  high-alkaline-phosphatase: 0.75
  high-creatinine: 0.75
  high-crp: 0.95
  high-d-dimer: 0.45
  high-il-6: 0.75
  high-vegf: 0.65
  hypoalbuminemia: 0.88
  increased-megakaryocytes: 0.65
  lymphadenopathy: 0.75
  malaise: 0.44
  marrow-fibrosis: 0.65
  myalgia: 0.14
  oliguria: 0.3
  pallor: 0.34
  pleural-effusion: 0.88
  proteinuria: 0.45
  splenomegaly: 0.65
  sweating: 0.16
  thrombocytopenia: 0.95
  leukocytosis: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
