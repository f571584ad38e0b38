# yaml-language-server: $schema=../../schema/disease.json
name: Anaphylaxis
synonyms: [anaphylactic shock, anaphylactic reaction, severe allergic reaction, anaphylactoid reaction, systemic allergic reaction]
mondo: MONDO:0100053
icd10cm: [T78.0, T78.2, T88.6, T80.5]
expected: 0.0009
ages: {"<15": 1.3, 15-44: 1.2, 45-64: 0.9, 65+: 0.5}
usual_ages: {from: 1.5, to: 70}
sexes: {male: 1, female: 1.2}
urgency: emergency
course: acute
risks:
  known-food-allergy: 12
  known-atopy: 2.5
  known-asthma: 2
  insect-sting: 40
  new-medication: 4
  beta-lactam-use: 4
  iodinated-contrast: 6
  nsaid-use: 1.5
  general-anesthesia: 4
findings:
  agitation: 0.12
  allergen-exposure: 0.65
  allergen-specific-ige: 0.62
  altered-mental-status: 0.1
  angioedema: 0.55
  anxiety: 0.28
  cardiac-arrest: 0.03
  chest-pain: 0.12
  chest-tightness: 0.35
  cough: 0.22
  course-days: 0.02
  course-hours: 0.95
  crampy-abdominal-pain: 0.18
  cyanosis: 0.08
  decreased-breath-sounds: 0.12
  diarrhea: 0.09
  dizziness: 0.32
  drooling: 0.06
  dysphagia: 0.17
  dyspnea: 0.68
  ecg-st-depression: 0.05
  facial-swelling: 0.42
  fatigue: 0.08
  fear-of-dying: 0.14
  flushing: 0.45
  food-allergen-exposure: 0.42
  generalized-pruritus: 0.4
  generalized-rash: 0.42
  generalized-weakness: 0.17
  globus: 0.15
  headache: 0.08
  high-ige: 0.35
  high-lactate: 0.22
  high-tryptase: 0.6
  hoarseness: 0.15
  hypotension: {rate: 0.106, source: NHAMCS 2016-2021 without 2019, n: 31}  # written as 0.35
  hypoxemia: {rate: 0.0552, source: NHAMCS 2016-2021 without 2019, n: 52}  # written as 0.25
  itchy-eyes: 0.1
  itchy-rash: 0.55
  lacrimation: 0.08
  laryngeal-edema: 0.15
  leukocytosis: 0.25
  macroglossia: 0.15
  muffled-voice: 0.08
  nasal-congestion: 0.12
  nausea: 0.28
  onset-hours-after-meal: 0.25
  pallor: 0.14
  palm-sole-pruritus: 0.14
  palpitations: 0.15
  paresthesia: 0.15
  perioral-paresthesia: 0.12
  periorbital-edema: 0.22
  presyncope: 0.25
  pruritus: 0.58
  rapid-progression: 0.45
  rash: 0.78
  red-eye: 0.1
  respiratory-distress: 0.3
  respiratory-failure: 0.06
  rhinorrhea: 0.1
  shock: 0.18
  skin-erythema: 0.35
  sneezing: 0.08
  stridor: 0.14
  sudden-dyspnea: 0.52
  sudden-onset: 0.88
  sweating: 0.15
  symptoms-after-food-allergen: 0.4
  syncope: 0.14
  tachycardia: {rate: 0.19, source: NHAMCS 2016-2021 without 2019, n: 30}  # written as 0.62
  tachypnea: {rate: 0.268, source: NHAMCS 2016-2021 without 2019, n: 30}  # written as 0.45
  thready-pulse: 0.12
  throat-tightness: 0.48
  urticaria: 0.72
  uvular-edema: 0.14
  vomiting: 0.24
  wheezing: 0.45
  sore-throat: {rate: 0.0719, source: NHAMCS 2016-2021 without 2019, n: 55}  # added by counting
