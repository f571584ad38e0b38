# yaml-language-server: $schema=../../schema/disease.json
name: Acute laryngitis
synonyms:
  - laryngitis
  - viral laryngitis
  - lost voice
  - acute inflammation of the larynx
mondo: MONDO:0004777
icd10cm: [J04.0]
expected: 0.00022
ages: {"<15": 0.5, 15-44: 1.3, 45-64: 1.1, 65+: 0.6}
usual_ages: {from: 10, to: 70}
sexes: {male: 1, female: 1.5}
urgency: routine
course: acute
risks:
  inhaled-steroid-use: 2.5
  irritant-gas-exposure: 4
  known-reflux: 1.6
  recent-respiratory-infection: 6
  sick-contact: 2.5
  smoking: 1.6
  voice-overuse: 20
findings:
  anterior-neck-tenderness: 0.07
  barking-cough: 0.06
  cervical-lymphadenopathy: 0.14
  chills: 0.07
  cough: 0.65
  course-days: 0.69
  course-hours: 0.22
  course-weeks: 0.09
  deep-voice: 0.12
  dry-cough: 0.5
  dry-mouth: 0.14
  dysphagia: 0.08
  fatigue: 0.22
  fever: 0.22
  globus: 0.22
  headache: 0.15
  hoarseness: 0.95
  hypophonia: 0.3
  inflamed-vocal-cords: 0.88
  laryngeal-edema: 0.18
  low-grade-fever: 0.18
  malaise: 0.3
  myalgia: 0.1
  nasal-congestion: 0.38
  nocturnal-cough: 0.12
  odynophagia: 0.22
  other-respiratory-virus: 0.4
  pharyngeal-erythema: 0.38
  postnasal-drip: 0.22
  productive-cough: 0.15
  relief-with-rest: 0.18
  rhinorrhea: 0.42
  sneezing: 0.15
  sore-throat: 0.62
  sudden-onset: 0.3
  throat-clearing: 0.42
  throat-tightness: 0.08
  weak-voice: 0.62
  worse-late-in-day: 0.18
  worse-with-use: 0.25
