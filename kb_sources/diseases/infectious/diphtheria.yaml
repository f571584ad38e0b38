# yaml-language-server: $schema=../../schema/disease.json
name: Diphtheria
synonyms:
  - respiratory diphtheria
  - pharyngeal diphtheria
  - Corynebacterium diphtheriae infection
  - cutaneous diphtheria
mondo: MONDO:0005504
icd10cm: [A36]
expected: 0.0000003
ages: {"<15": 2.5, 15-44: 1, 45-64: 0.5, 65+: 0.3}
usual_ages: {from: 2, to: 52}
urgency: emergency
course: acute
causes:
  myocarditis: 0.15
risks:
  crowded-living: 4
  immigrant: 10
  sick-contact: 3
  tropical-travel: 15
  unvaccinated: 58
findings:
  anorexia: 0.3
  barking-cough: 0.12
  cervical-lymphadenopathy: 0.65
  chills: 0.22
  corynebacterium-diphtheriae: 0.85
  cough: 0.2
  course-days: 0.73
  course-hours: 0.22
  course-weeks: 0.05
  drooling: 0.12
  dysphagia: 0.48
  dyspnea: 0.25
  ecg-av-block: 0.08
  ecg-nonspecific-st-t: 0.12
  enlarged-tonsils: 0.45
  fatigue: 0.35
  fever: 0.75
  gram-positive-rods: 0.45
  halitosis: 0.28
  headache: 0.2
  high-creatinine: 0.15
  high-crp: 0.65
  high-troponin: 0.14
  hoarseness: 0.28
  hyponasal-voice: 0.05
  ill-appearance: 0.45
  laryngeal-edema: 0.12
  leukocytosis: 0.6
  low-grade-fever: 0.5
  lower-cranial-nerve-signs: 0.1
  malaise: 0.62
  muffled-voice: 0.15
  myalgia: 0.12
  odynophagia: 0.55
  pharyngeal-erythema: 0.55
  pharyngeal-membrane: 0.85
  proteinuria: 0.15
  purulent-nasal-discharge: 0.12
  respiratory-distress: 0.18
  skin-ulcer: 0.1
  sore-throat: 0.85
  stridor: 0.2
  sweating: 0.14
  tachycardia: 0.5
  tender-neck-swelling: 0.38
  thrombocytopenia: 0.12
  tonsillar-exudate: 0.55
  vomiting: 0.12
