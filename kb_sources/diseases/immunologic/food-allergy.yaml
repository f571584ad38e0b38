# yaml-language-server: $schema=../../schema/disease.json
name: Food allergy
synonyms:
  - IgE-mediated food allergy
  - peanut allergy
  - shellfish allergy
  - egg allergy
  - allergic reaction to food
  - oral allergy syndrome
  - nut allergy
  - alpha-gal syndrome
mondo: MONDO:0700226
icd10cm: [T78.1, L27.2]
expected: 0.0005
ages: {"<15": 3.5, 15-44: 0.9, 45-64: 0.4, 65+: 0.2}
usual_ages: {from: 0.4, to: 45}
urgency: urgent
course: relapsing
causes:
  anaphylaxis: 0.15
  urticaria: 0.45
risks:
  known-eczema: 5
  known-atopy: 3
  known-asthma: 2.5
  family-atopy: 2.5
  known-food-allergy: 18
findings:
  abdominal-pain: 0.28
  allergen-specific-ige: 0.88
  angioedema: 0.4
  anxiety: 0.12
  bloating: 0.09
  chest-tightness: 0.08
  cough: 0.12
  course-days: 0.06
  course-hours: 0.82
  course-months: 0.09
  course-weeks: 0.03
  crampy-abdominal-pain: 0.25
  diarrhea: 0.15
  dizziness: 0.05
  dysphagia: 0.08
  dyspnea: {rate: 0.219, source: NHAMCS 2016-2021 without 2019, n: 30}  # written as 0.12
  eczematous-rash: 0.2
  eosinophilia: 0.18
  episodic-course: 0.38
  evanescent-rash: 0.35
  facial-rash: 0.28
  facial-swelling: 0.32
  flushing: 0.32
  food-allergen-exposure: 0.85
  fussiness: 0.12
  generalized-pruritus: 0.2
  generalized-rash: 0.25
  globus: 0.1
  high-ige: 0.5
  hoarseness: 0.05
  itchy-ear: 0.05
  itchy-eyes: 0.12
  itchy-rash: 0.55
  lacrimation: 0.08
  macroglossia: 0.08
  nasal-congestion: 0.13
  nausea: 0.26
  onset-hours-after-meal: 0.55
  perioral-paresthesia: 0.32
  periorbital-edema: 0.18
  periorificial-rash: 0.22
  positive-food-challenge: 0.85
  pruritus: 0.65
  red-eye: 0.08
  rhinorrhea: 0.13
  skin-erythema: 0.3
  sneezing: 0.09
  sudden-onset: 0.65
  symptoms-after-food-allergen: 0.88
  symptoms-resolved: 0.42
  tachycardia: 0.14
  throat-tightness: 0.16
  urticaria: 0.68
  vomiting: 0.28
  wheezing: 0.1
