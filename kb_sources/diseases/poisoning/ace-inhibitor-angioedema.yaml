# yaml-language-server: $schema=../../schema/disease.json
name: ACE inhibitor angioedema
synonyms:
  - ACE inhibitor-induced angioedema
  - lisinopril angioedema
  - drug-induced bradykinin angioedema
  - ACEi angioedema
mondo: MONDO:0015057
icd10cm: [T78.3]
expected: 0.00025
ages: {"<15": 0.01, 15-44: 0.35, 45-64: 1.7, 65+: 1.9}
usual_ages: {from: 39, to: 84}
urgency: emergency
course: acute
broader: angioedema
risks:
  african-ancestry: 4
  incretin-drug-use: 2
  new-medication: 3
  smoking: 1.4
findings:
  abdominal-pain: 0.05
  ace-inhibitor-use: 0.93
  angioedema: 0.95
  antihistamine-failure: 0.55
  anxiety: 0.17
  bowel-wall-thickening: 0.04
  course-days: 0.07
  course-hours: 0.92
  course-weeks: 0.01
  drooling: 0.14
  dry-cough: 0.1
  dysarthria: 0.18
  dysphagia: 0.3
  dyspnea: 0.22
  elevated-blood-pressure: 0.48
  episodic-course: 0.14
  facial-swelling: 0.72
  floor-of-mouth-swelling: 0.12
  globus: 0.14
  hoarseness: 0.14
  laryngeal-edema: 0.17
  macroglossia: 0.35
  muffled-voice: 0.25
  nonpitting-edema: 0.42
  odynophagia: 0.1
  painful-chewing: 0.04
  perioral-paresthesia: 0.15
  periorbital-edema: 0.11
  recurrent-angioedema: 0.22
  respiratory-distress: 0.07
  sore-throat: 0.1
  stridor: 0.07
  submandibular-swelling: 0.08
  sudden-onset: 0.65
  swollen-epiglottis: 0.05
  symptoms-resolved: 0.12
  tachycardia: 0.2
  throat-tightness: 0.32
  uvular-edema: 0.18
  vomiting: 0.04
