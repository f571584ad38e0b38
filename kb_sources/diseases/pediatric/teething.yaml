# yaml-language-server: $schema=../../schema/disease.json
name: Teething
synonyms: [teething syndrome, primary tooth eruption, teething pain]
icd10cm: [K00.7]
expected: 0.00015
ages: {"<15": 5, 15-44: 0.005, 45-64: 0.001, 65+: 0.001}
usual_ages: {from: 0.35, to: 2.3}
urgency: routine
course: acute
findings:
  anorexia: 0.25
  central-facial-erythema: 0.12
  cough: 0.06
  course-days: 0.55
  course-hours: 0.35
  course-weeks: 0.1
  crying-spells: 0.3
  dental-pain: 0.15
  diaper-rash: 0.08
  diarrhea: 0.1
  drooling: 0.75
  ear-tugging: 0.25
  episodic-course: 0.2
  facial-rash: 0.15
  fever: 0.26
  flushing: 0.15
  fragmented-sleep: 0.35
  fussiness: 0.75
  gum-bleeding: 0.03
  gum-swelling: 0.65
  inconsolable-crying: 0.15
  insomnia: 0.15
  low-grade-fever: 0.25
  mouth-pain: 0.35
  painful-chewing: 0.08
  periorificial-rash: 0.12
  poor-feeding: 0.35
  rhinorrhea: 0.15
  slapped-cheek-rash: 0.04
  symptoms-worse-at-night: 0.25
  teeth-erupting: 0.9
