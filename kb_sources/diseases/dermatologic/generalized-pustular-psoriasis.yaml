# yaml-language-server: $schema=../../schema/disease.json
name: Generalized pustular psoriasis
synonyms: [von Zumbusch psoriasis, impetigo herpetiformis, pustular psoriasis of pregnancy]
mondo: MONDO:0100491
icd10cm: [L40.1]
expected: 0.0000015
ages: {"<15": 0.5, 15-44: 1.2, 45-64: 1.3, 65+: 0.9}
usual_ages: {from: 5, to: 77}
sexes: {male: 1, female: 1.5}
urgency: emergency
course: relapsing
broader: psoriasis
risks:
  corticosteroid-withdrawal: 20
  known-psoriasis: 18
  pregnancy: 3
  recent-infection: 2
findings:
  annular-lesions: 0.22
  chills: 0.27
  course-days: 0.48
  course-hours: 0.07
  course-months: 0.12
  course-weeks: 0.33
  desquamation: 0.45
  erythroderma: 0.38
  fever: 0.72
  generalized-rash: 0.85
  germline-variant: 0.2
  high-crp: 0.85
  high-esr: 0.48
  hypoalbuminemia: 0.38
  hypocalcemia: 0.22
  joint-pain: 0.27
  leg-edema: 0.2
  leukocytosis: 0.78
  malaise: 0.48
  map-like-tongue: 0.1
  neutrophilia: 0.68
  painful-rash: 0.52
  pruritus: 0.45
  psoriasiform-hyperplasia: 0.55
  psoriatic-plaques: 0.35
  pustular-rash: 0.95
  recurrent-rash: 0.45
  scaly-rash: 0.58
  sheets-of-pustules: 0.8
  skin-burning: 0.27
  skin-erythema: 0.85
  subcorneal-pustules: 0.78
  tachycardia: 0.35
  fatigue: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  overweight: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  high-transaminases: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hyponatremia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  lymphopenia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  obesity: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  palmoplantar-pustules: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
