# yaml-language-server: $schema=../../schema/disease.json
name: Viral-induced wheeze
synonyms: [episodic viral wheeze, preschool wheeze, wheezy bronchitis, viral wheeze]
icd10cm: [J98.01]
expected: 0.0004
ages: {"<15": 6, 15-44: 0.02, 45-64: 0.01, 65+: 0.01}
usual_ages: {from: 0.9, to: 5}
sexes: {male: 1.5, female: 1}
urgency: urgent
course: relapsing
risks:
  daycare-contact: 2
  premature-birth: 2
  secondhand-smoke: 2
  sick-contact: 2
findings:
  chest-retractions: 0.52
  cough: 0.9
  course-days: 0.56
  course-hours: 0.42
  dyspnea: 0.62
  episodic-course: 0.4
  fever: 0.45
  fussiness: 0.25
  hypoxemia: 0.18
  low-grade-fever: 0.38
  nasal-congestion: 0.5
  nocturnal-cough: 0.35
  other-respiratory-virus: 0.55
  poor-feeding: 0.25
  post-tussive-vomiting: 0.14
  prolonged-expiration: 0.42
  recent-respiratory-infection: 0.6
  rhinorrhea: 0.72
  tachycardia: 0.42
  tachypnea: 0.62
  wheezing: 0.94
