# yaml-language-server: $schema=../../schema/disease.json
name: Acute generalized exanthematous pustulosis
synonyms:
  - AGEP
  - pustular drug eruption
  - toxic pustuloderma
  - pustular drug rash
mondo: MONDO:0017384
icd10cm: [L27.0]
expected: 0.000006
ages: {"<15": 0.25, 15-44: 0.8, 45-64: 1.3, 65+: 1.7}
usual_ages: {from: 19, to: 84}
sexes: {male: 0.65, female: 1}
urgency: urgent
course: acute
broader: drug-eruption
risks:
  antifungal-use: 10
  antimalarial-use: 20
  beta-lactam-use: 18
  calcium-channel-blocker-use: 2
  clindamycin-use: 25
  known-psoriasis: 2
  macrolide-use: 12
  recent-antibiotics: 12
findings:
  anorexia: 0.27
  arm-rash: 0.48
  bullae: 0.07
  chills: 0.2
  course-days: 0.58
  course-hours: 0.38
  course-weeks: 0.04
  desquamation: 0.45
  eosinophilia: 0.28
  erythematous-patches: 0.62
  erythroderma: 0.3
  facial-rash: 0.35
  facial-swelling: 0.28
  fatigue: 0.2
  fever: 0.78
  generalized-rash: 0.75
  headache: 0.16
  high-creatinine: 0.14
  high-crp: 0.82
  high-esr: 0.45
  high-fever: 0.3
  high-transaminases: 0.14
  hypoalbuminemia: 0.2
  hypocalcemia: 0.2
  intertriginous-rash: 0.62
  itchy-rash: 0.68
  leg-rash: 0.48
  leukocytosis: 0.85
  lymphadenopathy: 0.1
  malaise: 0.4
  myalgia: 0.12
  neutrophilia: 0.85
  neutrophilic-dermal-infiltrate: 0.55
  new-medication: 0.88
  oral-erosions: 0.11
  painful-rash: 0.2
  positive-patch-test: 0.35
  purpura: 0.07
  pustular-rash: 0.95
  rapid-progression: 0.35
  sheets-of-pustules: 0.9
  skin-burning: 0.4
  skin-erythema: 0.34
  spongiosis: 0.55
  subcorneal-pustules: 0.88
  sudden-onset: 0.65
  sweating: 0.14
  tachycardia: 0.32
  target-lesions: 0.07
  tissue-eosinophilia: 0.4
  truncal-rash: 0.8
  acantholysis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  dyspnea: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
