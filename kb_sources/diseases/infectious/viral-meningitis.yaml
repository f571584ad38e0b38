# yaml-language-server: $schema=../../schema/disease.json
name: Viral meningitis
synonyms:
  - aseptic meningitis
  - enteroviral meningitis
  - lymphocytic meningitis
  - Mollaret meningitis
  - HSV-2 meningitis
mondo: MONDO:0007015
icd10cm: [A87, B00.3]
expected: 0.00018
ages: {"<15": 1.8, 15-44: 1.6, 45-64: 0.45, 65+: 0.2}
usual_ages: {from: 0.1, to: 52}
urgency: urgent
course: acute
broader: meningitis
risks:
  daycare-contact: 2.5
  recent-diarrheal-illness: 2
  recent-respiratory-infection: 2
  recent-viral-illness: 4
  sick-contact: 3
findings:
  abdominal-pain: 0.08
  anorexia: 0.32
  back-pain: 0.14
  bilateral-headache: 0.35
  blurred-vision: 0.06
  bulging-fontanelle: 0.04
  chills: 0.3
  cough: 0.1
  course-days: 0.55
  course-hours: 0.42
  course-weeks: 0.03
  csf-high-pressure: 0.24
  csf-high-protein: 0.62
  csf-low-glucose: 0.07
  csf-lymphocytic: 0.78
  csf-marked-pleocytosis: 0.05
  csf-neutrophilic: 0.17
  csf-pleocytosis: 0.95
  diarrhea: 0.11
  dizziness: 0.14
  enterovirus-test: 0.5
  fatigue: 0.42
  fever: 0.78
  flu-like-illness: 0.27
  frontal-headache: 0.3
  fussiness: 0.1
  generalized-weakness: 0.19
  genital-vesicles: 0.03
  headache: 0.93
  high-crp: 0.25
  high-fever: 0.2
  hsv-test: 0.14
  irritability: 0.16
  kernig-brudzinski: 0.2
  lethargy: 0.17
  leukocytosis: 0.24
  malaise: 0.52
  meningeal-enhancement: 0.14
  myalgia: 0.36
  nausea: 0.65
  neck-pain: 0.42
  neck-stiffness: 0.66
  phonophobia: 0.2
  photophobia: 0.62
  poor-feeding: 0.08
  rash: 0.12
  retro-orbital-pain: 0.14
  severe-headache: 0.62
  sore-throat: 0.14
  sweating: 0.14
  tachycardia: 0.32
  varicella-test: 0.08
  vomiting: 0.5
