# yaml-language-server: $schema=../../schema/disease.json
name: Adenovirus infection
synonyms: [adenoviral infection, pharyngoconjunctival fever, adenoviral pharyngitis]
mondo: MONDO:0043479
icd10cm: [B34.0]
expected: 0.0001
ages: {"<15": 5, 15-44: 0.4, 45-64: 0.1, 65+: 0.1}
usual_ages: {from: 0.5, to: 24}
urgency: routine
course: acute
risks:
  daycare-contact: 3
  military-service: 3
  sick-contact: 2.5
  swimming: 2
findings:
  abdominal-pain: 0.15
  anorexia: 0.45
  bilateral-red-eyes: 0.35
  cervical-lymphadenopathy: 0.45
  cough: 0.58
  course-days: 0.82
  course-hours: 0.15
  diarrhea: 0.25
  fever: 0.93
  headache: 0.22
  high-crp: 0.55
  high-fever: 0.55
  leukocytosis: 0.42
  malaise: 0.45
  other-respiratory-virus: 0.88
  otitis-media: 0.18
  pharyngeal-erythema: 0.72
  rhinorrhea: 0.58
  sore-throat: 0.55
  tonsillar-exudate: 0.35
  vomiting: 0.28
  watery-eye-discharge: 0.22
