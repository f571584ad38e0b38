# yaml-language-server: $schema=../../schema/disease.json
name: Viral-induced wheeze
synonyms: [episodic viral wheeze, preschool wheeze, wheezy bronchitis, viral wheeze]
icd10cm: [R06.2]
prior: 0.0003  # its codes mostly count patients of other entries
ages: {"<15": 6, 15-44: 0.02, 45-64: 0.01, 65+: 0.01}
usual_ages: {from: 0.9, to: 5}
sexes: {male: 1.5, female: 1}
urgency: urgent
course: relapsing
risks:
  daycare-contact: 2
  family-atopy: 1.3
  inhaler-use: 3
  premature-birth: 2
  secondhand-smoke: 2
  sick-contact: 2
findings:
  anorexia: 0.25
  bronchial-wall-thickening: 0.3
  chest-retractions: 0.52
  chest-tightness: 0.1
  coarse-crackles: 0.1
  cough: 0.9
  course-days: 0.56
  course-hours: 0.42
  course-weeks: 0.02
  decreased-activity: 0.25
  decreased-breath-sounds: 0.18
  dry-cough: 0.48
  dyspnea: 0.62
  episodic-course: 0.4
  fatigue: 0.18
  fever: 0.45
  fragmented-sleep: 0.25
  fussiness: 0.25
  hypoxemia: {rate: 0.333, source: NHAMCS 2016-2021 without 2019, n: 65}  # written as 0.18
  low-grade-fever: 0.38
  lung-hyperinflation: 0.25
  nasal-congestion: 0.5
  nocturnal-cough: 0.35
  other-respiratory-virus: 0.55
  otitis-media: 0.07
  pharyngeal-erythema: 0.2
  poor-feeding: 0.25
  post-tussive-vomiting: 0.14
  productive-cough: 0.2
  prolonged-expiration: 0.42
  recent-respiratory-infection: 0.6
  recurrent-respiratory-infections: 0.3
  respiratory-distress: 0.4
  rhinorrhea: 0.72
  rhonchi: 0.2
  rsv-test: 0.15
  sneezing: 0.22
  sore-throat: 0.12
  steroid-responsive: 0.15
  symptoms-worse-at-night: 0.28
  tachycardia: 0.42
  tachypnea: 0.62
  vomiting: 0.18
  wheezing: 0.94
