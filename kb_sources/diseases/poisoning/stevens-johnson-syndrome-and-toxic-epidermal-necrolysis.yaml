# yaml-language-server: $schema=../../schema/disease.json
name: Stevens-Johnson syndrome and toxic epidermal necrolysis
synonyms:
  - Stevens-Johnson syndrome
  - toxic epidermal necrolysis
  - SJS
  - SJS/TEN
  - Lyell syndrome
  - epidermal necrolysis
mondo: MONDO:0019810
icd10cm: [L51.1, L51.2, L51.3]
expected: 0.000025
ages: {"<15": 0.6, 15-44: 1, 45-64: 1.1, 65+: 1.3}
usual_ages: {from: 8, to: 80}
sexes: {male: 0.75, female: 1}
urgency: emergency
course: acute
risks:
  anticonvulsant-use: 14
  asian-ancestry: 2
  carbamazepine-use: 50
  checkpoint-inhibitor-use: 12
  known-cancer: 2
  known-hiv: 10
  nsaid-use: 1.7
  phenytoin-use: 45
  recent-antibiotics: 6
  sulfonamide-use: 30
  urate-lowering-drug-use: 10
findings:
  anemia: 0.35
  anorexia: 0.3
  arm-rash: 0.55
  bilateral-red-eyes: 0.72
  blurred-vision: 0.14
  bullae: 0.78
  chills: 0.26
  corneal-staining: 0.2
  cough: 0.25
  course-days: 0.74
  course-hours: 0.2
  course-weeks: 0.06
  crusted-lips: 0.72
  dehydration: 0.32
  desquamation: 0.72
  drooling: 0.17
  dysphagia: 0.35
  dyspnea: 0.14
  dysuria: 0.25
  epidermal-necrosis: 0.9
  eye-discharge: 0.35
  eye-pain: 0.32
  eyelids-stuck-together: 0.2
  facial-rash: 0.62
  facial-swelling: 0.24
  fatigue: 0.4
  fever: 0.85
  flaccid-bullae: 0.62
  flu-like-illness: 0.42
  generalized-rash: 0.72
  generalized-weakness: 0.18
  genital-ulcer: 0.48
  headache: 0.22
  high-bun: 0.32
  high-creatinine: 0.22
  high-crp: 0.8
  high-fever: 0.4
  high-transaminases: 0.4
  hyperglycemia: 0.2
  hypoalbuminemia: 0.4
  hyponatremia: 0.25
  hypotension: 0.12
  ill-appearance: 0.55
  interface-dermatitis: 0.4
  itchy-rash: 0.35
  leg-rash: 0.5
  leukopenia: 0.2
  low-bicarbonate: 0.2
  lymphopenia: 0.48
  maculopapular-rash: 0.48
  malaise: 0.65
  mouth-pain: 0.68
  myalgia: 0.25
  new-medication: 0.82
  nikolsky-sign: 0.72
  odynophagia: 0.52
  oral-erosions: 0.9
  oral-ulcers: 0.7
  painful-rash: 0.72
  palm-sole-rash: 0.35
  photophobia: 0.27
  purpura: 0.32
  rapid-progression: 0.58
  rash: 0.95
  skin-burning: 0.48
  skin-erosions: 0.68
  skin-erythema: 0.55
  skin-sloughing: 0.72
  skin-tenderness: 0.68
  sore-throat: 0.48
  subepidermal-blister: 0.58
  tachycardia: 0.62
  target-lesions: 0.52
  truncal-rash: 0.82
  vesicular-rash: 0.35
  violaceous-lesions: 0.48
  acantholysis: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  anxiety: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hyperpigmentation: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  respiratory-distress: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
