# yaml-language-server: $schema=../../schema/disease.json
name: Long QT syndrome
synonyms:
  - LQTS
  - congenital long QT syndrome
  - acquired long QT syndrome
  - Romano-Ward syndrome
  - Jervell and Lange-Nielsen syndrome
  - torsades de pointes
mondo: MONDO:0002442
icd10cm: [I45.81, I47.21]
expected: 0.00006
ages: {"<15": 1, 15-44: 1.3, 45-64: 0.8, 65+: 0.9}
usual_ages: {from: 2, to: 65}
sexes: {male: 0.5, female: 1}
urgency: emergency
course: relapsing
causes:
  ventricular-fibrillation: 0.1
risks:
  antiarrhythmic-use: 10
  antiemetic-use: 3
  antifungal-use: 3
  antipsychotic-use: 4
  congenital-deafness: 15
  diuretic-use: 2
  family-sudden-death: 12
  fluoroquinolone-use: 4
  macrolide-use: 5
  new-medication: 3
  opioid-substitution: 8
  ssri-use: 2
findings:
  bradycardia: 0.25
  cardiac-arrest: 0.22
  cardiac-channel-mutation: 0.48
  chest-pain: 0.08
  course-days: 0.17
  course-hours: 0.6
  course-months: 0.15
  course-weeks: 0.08
  dizziness: 0.32
  dyspnea: 0.1
  ecg-av-block: 0.06
  ecg-long-qt: 0.95
  ecg-t-wave-inversion: 0.25
  ecg-torsades: 0.42
  ecg-u-waves: 0.18
  ecg-ventricular-ectopy: 0.28
  ecg-ventricular-fibrillation: 0.13
  episodic-course: 0.5
  exertional-symptoms: 0.25
  exertional-syncope: 0.22
  fall: 0.1
  hypocalcemia: 0.07
  hypokalemia: 0.25
  hypomagnesemia: 0.17
  incidental-presentation: 0.18
  pallor: 0.12
  palpitations: 0.38
  presyncope: 0.3
  rapid-recovery: 0.42
  seizure: 0.17
  sudden-onset: 0.55
  sweating: 0.08
  symptoms-resolved: 0.4
  syncope: 0.62
  syncope-without-warning: 0.4
  unobstructed-coronaries: 0.6
  urinary-incontinence: 0.06
  worse-with-stress: 0.18
