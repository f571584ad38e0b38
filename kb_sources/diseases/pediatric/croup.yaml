# yaml-language-server: $schema=../../schema/disease.json
name: Croup
synonyms: [laryngotracheobronchitis, viral croup, acute laryngotracheitis, spasmodic croup]
mondo: MONDO:0005722
icd10cm: [J05.0]
expected: 0.0022
ages: {"<15": 1, 15-44: 0.002, 45-64: 0.001, 65+: 0.001}
usual_ages: {from: 0.5, to: 5.5}
sexes: {male: 1.5, female: 1}
urgency: urgent
course: acute
risks:
  recent-respiratory-infection: 5
  sick-contact: 3
  daycare-contact: 3
findings:
  clear-rhinorrhea: 0.35
  cough: 0.95
  barking-cough: 0.93
  crying-spells: 0.12
  fatigue: 0.2
  irritability: 0.38
  lethargy: 0.08
  nocturnal-cough: 0.45
  other-respiratory-virus: 0.72
  paroxysmal-cough: 0.22
  rhinorrhea: 0.68
  sneezing: 0.12
  steroid-responsive: 0.68
  stridor: 0.65
  dry-cough: 0.65
  course-hours: 0.62
  hoarseness: 0.62
  sudden-dyspnea: 0.15
  symptoms-worse-at-night: 0.62
  nasal-congestion: 0.55
  fever: 0.55
  steeple-sign: 0.52
  dyspnea: 0.48
  low-grade-fever: 0.38
  tachycardia: 0.38
  course-days: 0.37
  chest-retractions: 0.35
  tachypnea: 0.35
  fussiness: 0.35
  sudden-onset: 0.35
  tracheal-narrowing: 0.35
  fragmented-sleep: 0.35
  hoarse-cry: 0.32
  respiratory-distress: 0.27
  pharyngeal-erythema: 0.25
  sore-throat: 0.22
  poor-feeding: 0.22
  anorexia: 0.22
  decreased-activity: 0.2
  malaise: 0.2
  symptoms-resolved: 0.15
  vomiting: 0.14
  agitation: 0.12
  post-tussive-vomiting: 0.12
  decreased-breath-sounds: 0.1
  cervical-lymphadenopathy: 0.1
  rsv-test: 0.1
  wheezing: 0.09
  influenza-test: 0.07
  sars-cov-2-test: 0.06
  dehydration: 0.05
  hypoxemia: {rate: 0.0406, source: NHAMCS 2016-2021 without 2019, n: 208}  # written as 0.04
  cyanosis: 0.015
  course-weeks: 0.01
