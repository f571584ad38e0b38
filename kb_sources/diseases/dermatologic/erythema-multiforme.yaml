# yaml-language-server: $schema=../../schema/disease.json
name: Erythema multiforme
synonyms:
  - erythema multiforme minor
  - erythema multiforme major
  - herpes-associated erythema multiforme
  - erythema exsudativum multiforme
mondo: MONDO:0006545
icd10cm: [L51.0, L51.8, L51.9]
expected: 0.00007
ages: {"<15": 1.5, 15-44: 1.6, 45-64: 0.5, 65+: 0.25}
usual_ages: {from: 5, to: 58}
sexes: {male: 1.2, female: 1}
urgency: urgent
course: acute
risks:
  new-medication: 3
  nsaid-use: 1.4
  prior-cold-sores: 6
  recent-antibiotics: 2.5
  recent-pneumonia: 4
  recent-respiratory-infection: 3
  recent-vaccination: 2
  recent-viral-illness: 3
  sulfonamide-use: 3
findings:
  acral-rash: 0.6
  angioedema: 0.1
  annular-lesions: 0.35
  arm-rash: 0.55
  bullae: 0.18
  cough: 0.12
  course-days: 0.7
  course-hours: 0.2
  course-months: 0.02
  course-weeks: 0.08
  crusted-lips: 0.28
  epidermal-necrosis: 0.55
  erythema-migrans: 0.05
  erythematous-patches: 0.4
  extensor-rash: 0.3
  facial-rash: 0.2
  fever: 0.25
  foot-rash: 0.35
  generalized-rash: 0.25
  genital-ulcer: 0.1
  hand-rash: 0.55
  high-crp: 0.3
  high-esr: 0.3
  hsv-test: 0.35
  interface-dermatitis: 0.85
  itchy-rash: 0.45
  joint-pain: 0.1
  leg-rash: 0.5
  leukocytosis: 0.15
  lip-vesicles: 0.2
  maculopapular-rash: 0.35
  malaise: 0.3
  mouth-pain: 0.32
  myalgia: 0.1
  mycoplasma-test: 0.12
  odynophagia: 0.15
  oral-erosions: 0.38
  oral-ulcers: 0.42
  painful-rash: 0.2
  palm-sole-rash: 0.48
  papules: 0.5
  recurrent-rash: 0.25
  red-eye: 0.1
  skin-burning: 0.28
  skin-erosions: 0.15
  skin-erythema: 0.22
  skin-plaques: 0.3
  sore-throat: 0.15
  spongiosis: 0.4
  subepidermal-blister: 0.25
  sudden-onset: 0.45
  target-lesions: 0.85
  truncal-rash: 0.35
  vesicular-rash: 0.3
  violaceous-lesions: 0.25
