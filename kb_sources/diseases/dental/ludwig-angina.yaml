# yaml-language-server: $schema=../../schema/disease.json
name: Ludwig angina
synonyms:
  - Ludwig's angina
  - submandibular space infection
  - floor of mouth cellulitis
  - submandibular cellulitis
  - submandibular abscess
mondo: MONDO:0006576
icd10cm: [K12.2]
expected: 0.000045
ages: {"<15": 0.15, 15-44: 1.3, 45-64: 1.4, 65+: 0.9}
usual_ages: {from: 17, to: 72}
sexes: {male: 1.7, female: 1}
urgency: emergency
course: acute
broader: cellulitis
causes:
  acute-mediastinitis: 0.05
  sepsis: 0.18
risks:
  heavy-alcohol-use: 2
  known-diabetes: 2.7
  known-immunocompromise: 2.5
  recent-dental-procedure: 12
  recent-tooth-extraction: 25
  smoking: 1.6
  tattoos: 1.3
findings:
  anaerobes: 0.38
  angioedema: 0.22
  anorexia: 0.26
  antibiotic-failure: 0.22
  anxiety: 0.15
  brawny-neck-induration: 0.82
  cervical-lymphadenopathy: 0.25
  chills: 0.35
  course-days: 0.68
  course-hours: 0.3
  course-weeks: 0.02
  deep-neck-collection: 0.75
  dehydration: 0.25
  dental-pain: 0.65
  drooling: 0.52
  dysarthria: 0.2
  dysphagia: 0.78
  dyspnea: 0.35
  ear-pain: 0.1
  facial-swelling: 0.35
  fatigue: 0.34
  fever: 0.75
  floor-of-mouth-swelling: 0.85
  gum-swelling: 0.3
  halitosis: 0.35
  headache: 0.15
  high-crp: 0.92
  high-fever: 0.3
  high-lactate: 0.2
  hoarseness: 0.12
  hyperglycemia: 0.3
  hypoxemia: 0.1
  ill-appearance: 0.48
  jaw-pain: 0.42
  jaw-swelling: 0.48
  laryngeal-edema: 0.2
  leukocytosis: 0.85
  macroglossia: 0.2
  malaise: 0.45
  mouth-pain: 0.48
  muffled-voice: 0.48
  myalgia: 0.12
  neck-pain: 0.65
  neutrophilia: 0.78
  odynophagia: 0.72
  periapical-lucency: 0.52
  poor-dentition: 0.75
  protruding-tongue: 0.25
  rapid-progression: 0.55
  reduced-neck-motion: 0.25
  respiratory-distress: 0.18
  skin-erythema: 0.42
  skin-induration: 0.55
  skin-warmth: 0.32
  soft-tissue-gas: 0.18
  sore-throat: 0.38
  staphylococcus-aureus: 0.12
  streptococcus-anginosus: 0.25
  stridor: 0.15
  submandibular-swelling: 0.93
  sweating: 0.14
  tachycardia: 0.62
  tachypnea: 0.32
  tender-neck-swelling: 0.78
  tooth-cavity: 0.6
  tripod-posture: 0.1
  trismus: 0.58
  viridans-or-enterococcus: 0.38
  wisdom-tooth-pain: 0.2
