# yaml-language-server: $schema=../../schema/disease.json
name: Cat-scratch disease
synonyms:
  - cat scratch fever
  - Bartonella henselae infection
  - Bartonella lymphadenitis
  - Parinaud oculoglandular syndrome
mondo: MONDO:0005692
icd10cm: [A28.1]
expected: 0.000025
ages: {"<15": 3, 15-44: 1, 45-64: 0.5, 65+: 0.2}
usual_ages: {from: 3, to: 55}
urgency: routine
course: acute
risks:
  flea-bites: 5
findings:
  abdominal-pain: 0.1
  animal-bite: 0.58
  anorexia: 0.17
  antibiotic-failure: 0.3
  arm-pain: 0.1
  axillary-lump: 0.38
  axillary-lymphadenopathy: 0.45
  bartonella: 0.88
  blurred-vision: 0.05
  bubo: 0.12
  cat-contact: 0.88
  cervical-lymphadenopathy: 0.28
  chills: 0.12
  course-days: 0.33
  course-hours: 0.02
  course-months: 0.1
  course-weeks: 0.55
  epitrochlear-lymphadenopathy: 0.17
  eye-pain: 0.03
  fatigue: 0.35
  fever: 0.5
  fluctuant-swelling: 0.12
  granulomatous-inflammation: 0.55
  groin-bulge: 0.08
  hand-rash: 0.25
  headache: 0.18
  hepatosplenic-microabscesses: 0.08
  high-crp: 0.5
  high-esr: 0.5
  high-transaminases: 0.1
  inguinal-lymphadenopathy: 0.15
  inoculation-lesion: 0.5
  joint-pain: 0.07
  leukocytosis: 0.28
  low-grade-fever: 0.3
  lymphadenopathy: 0.9
  macular-star: 0.05
  malaise: 0.4
  myalgia: 0.12
  neck-mass: 0.18
  necrotic-lymph-nodes: 0.25
  necrotizing-granulomas: 0.25
  night-sweats: 0.12
  painful-mass: 0.35
  papules: 0.25
  preauricular-lymphadenopathy: 0.06
  prolonged-fever: 0.15
  skin-crusting: 0.14
  skin-erythema: 0.22
  sore-throat: 0.07
  splenic-lesions: 0.08
  splenomegaly: 0.1
  suppurative-granulomas: 0.45
  sweating: 0.13
  tender-lymphadenopathy: 0.7
  unilateral-disc-swelling: 0.04
  unilateral-red-eye: 0.04
  vascular-proliferation: 0.02
  weight-loss: 0.1
  detached-retina: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  optic-neuritis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
