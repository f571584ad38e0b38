# yaml-language-server: $schema=../../schema/disease.json
name: Influenza
synonyms: [flu, H1N1 influenza, influenza A, influenza B, seasonal influenza, the flu]
mondo: MONDO:0005812
icd10cm: [J09, J10, J11]
icd9cm: ["487", "488"]
expected: 0.006
ages: {"<15": 1.7, 15-44: 1, 45-64: 0.8, 65+: 0.9}
usual_ages: {from: 1.5, to: 78}
urgency: urgent
course: acute
causes:
  acute-otitis-media: 0.04
  acute-respiratory-distress-syndrome: 0.004
  community-acquired-pneumonia: 0.05
  febrile-seizure: 0.01
  myocarditis: 0.001
  viral-pneumonia: 0.05
risks:
  crowded-living: 2
  daycare-contact: 2.5
  healthcare-worker: 1.6
  nursing-home: 1.8
  sick-contact: 14
  unvaccinated: 4
findings:
  anorexia: 0.42
  back-pain: 0.18
  bilateral-infiltrates: 0.03
  cervical-lymphadenopathy: 0.17
  chest-pain: 0.1
  chest-tightness: 0.08
  chills: 0.66
  confusion: 0.03
  cough: 0.87
  course-days: 0.5
  course-hours: 0.48
  course-weeks: 0.02
  crackles: 0.03
  decreased-activity: 0.15
  dehydration: 0.08
  diarrhea: 0.1
  dizziness: 0.14
  dry-cough: 0.66
  dyspnea: 0.17
  eye-movement-pain: 0.1
  eye-pain: 0.1
  fatigue: 0.66
  fever: 0.85
  flu-like-illness: 0.42
  flushing: 0.14
  frontal-headache: 0.2
  fussiness: 0.06
  generalized-weakness: 0.42
  headache: 0.66
  high-ck: 0.03
  high-crp: 0.35
  high-fever: {rate: 0.0685, source: NHAMCS 2016-2021 without 2019, n: 539}  # written as 0.42
  hoarseness: 0.12
  hypoxemia: {rate: 0.0505, source: NHAMCS 2016-2021 without 2019, n: 526}  # written as 0.03
  ill-appearance: 0.42
  influenza-test: 0.85
  irritability: 0.06
  joint-pain: 0.17
  lacrimation: 0.12
  leg-pain: 0.12
  lethargy: 0.08
  leukopenia: 0.17
  low-grade-fever: 0.17
  lymphopenia: 0.17
  malaise: 0.66
  muscle-tenderness: 0.1
  myalgia: 0.66
  nasal-congestion: 0.42
  nausea: 0.17
  otitis-media: 0.03
  periorbital-headache: 0.08
  pharyngeal-erythema: 0.42
  photophobia: 0.07
  poor-feeding: 0.06
  productive-cough: 0.17
  recent-respiratory-infection: 0.17
  red-eye: 0.08
  respiratory-distress: 0.03
  retro-orbital-pain: 0.1
  rhinorrhea: 0.55
  rhonchi: 0.03
  rigors: 0.17
  sneezing: 0.2
  sore-throat: 0.55
  substernal-chest-pain: 0.07
  sudden-onset: 0.55
  sweating: 0.25
  tachycardia: 0.42
  tachypnea: 0.17
  thrombocytopenia: 0.03
  vomiting: 0.12
  wheezing: 0.03
