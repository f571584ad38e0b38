# yaml-language-server: $schema=../../schema/disease.json
name: Influenza
synonyms: [flu, influenza A, influenza B, seasonal influenza]
mondo: MONDO:0005812
icd10cm: [J09, J10, J11]
icd9cm: ["487", "488"]
expected: 0.006
ages: {"<15": 2, 15-44: 0.9, 45-64: 0.7, 65+: 0.65}
urgency: urgent
course: acute
causes:
  acute-respiratory-distress-syndrome: 0.004
  community-acquired-pneumonia: 0.05
  myocarditis: 0.001
risks:
  crowded-living: 2
  daycare-contact: 2.5
  healthcare-worker: 1.6
  nursing-home: 1.8
  sick-contact: 14
  unvaccinated: 4
findings:
  anorexia: 0.5
  back-pain: 0.025
  bilateral-infiltrates: 0.025
  cervical-lymphadenopathy: 0.2
  chest-pain: 0.025
  chest-tightness: 0.025
  chills: 0.8
  confusion: 0.025
  cough: 0.8
  course-days: 0.5
  course-hours: 0.5
  crackles: 0.025
  dehydration: 0.025
  diarrhea: 0.025
  dry-cough: 0.8
  dyspnea: 0.2
  eye-pain: 0.025
  fatigue: 0.8
  fever: 0.8
  flu-like-illness: 0.5
  flushing: 0.025
  generalized-weakness: 0.5
  headache: 0.8
  high-ck: 0.025
  high-crp: 0.2
  high-fever: 0.5
  hoarseness: 0.025
  hypoxemia: 0.025
  ill-appearance: 0.5
  influenza-test: 0.8
  irritability: 0.025
  joint-pain: 0.2
  lacrimation: 0.025
  leg-pain: 0.025
  lethargy: 0.025
  leukopenia: 0.2
  low-grade-fever: 0.2
  lymphopenia: 0.2
  malaise: 0.8
  muscle-tenderness: 0.025
  myalgia: 0.8
  nasal-congestion: 0.5
  nausea: 0.2
  otitis-media: 0.025
  periorbital-headache: 0.025
  pharyngeal-erythema: 0.5
  photophobia: 0.025
  productive-cough: 0.2
  recent-respiratory-infection: 0.2
  red-eye: 0.025
  respiratory-distress: 0.025
  rhinorrhea: 0.5
  rhonchi: 0.025
  rigors: 0.2
  sneezing: 0.025
  sore-throat: 0.5
  sudden-onset: 0.5
  sweating: 0.2
  tachycardia: 0.5
  tachypnea: 0.2
  thrombocytopenia: 0.025
  vomiting: 0.025
  wheezing: 0.025
