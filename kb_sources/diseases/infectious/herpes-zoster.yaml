# yaml-language-server: $schema=../../schema/disease.json
name: Herpes zoster
synonyms: [disseminated zoster, shingles, zona, zoster]
mondo: MONDO:0005609
icd10cm: [B02.9, B02.8, B02.7]
icd9cm: ["053"]
expected: 0.0015
ages: {"<15": 0.1, 15-44: 0.5, 45-64: 1.3, 65+: 2.6}
usual_ages: {from: 21, to: 85}
urgency: urgent
course: acute
causes:
  meningitis: 0.005
  postherpetic-neuralgia: 0.1
risks:
  chemotherapy: 3
  corticosteroid-use: 2.5
  immunosuppressant-use: 3
  known-blood-cancer: 5
  known-cancer: 1.8
  known-hiv: 6
  known-immunocompromise: 3.5
  prior-chickenpox: 4
  prior-shingles: 2
  psychosocial-stress: 1.5
  unvaccinated: 2
findings:
  abdominal-pain: {rate: 0.125, source: NHAMCS 2016-2021 without 2019, n: 98}  # written as 0.03
  allodynia: 0.42
  arm-pain: 0.03
  arm-rash: 0.07
  back-pain: 0.17
  blurred-vision: 0.03
  breast-pain: 0.04
  bullae: 0.03
  burning-pain: 0.62
  chest-wall-tenderness: 0.03
  chills: 0.08
  course-days: 0.74
  course-hours: 0.18
  course-weeks: 0.08
  dermatomal-numbness: 0.12
  dermatomal-pain: 0.66
  dermatomal-rash: 0.88
  ear-pain: 0.04
  ear-vesicles: 0.03
  erythematous-patches: 0.35
  eye-pain: 0.05
  facial-pain: 0.08
  facial-rash: 0.17
  fatigue: 0.22
  fever: 0.1
  flank-pain: {rate: 0.101, source: NHAMCS 2016-2021 without 2019, n: 98}  # written as 0.03
  grouped-vesicles: 0.66
  headache: 0.17
  hearing-loss: 0.03
  insomnia: 0.22
  itchy-rash: 0.3
  keratitis: 0.03
  lacrimation: 0.03
  leg-pain: 0.07
  leg-rash: 0.08
  linear-rash: 0.12
  low-grade-fever: 0.09
  maculopapular-rash: 0.17
  malaise: 0.25
  myalgia: 0.08
  neck-pain: 0.03
  oral-ulcers: 0.03
  painful-rash: 0.78
  papules: 0.22
  paresthesia: 0.42
  periorbital-edema: 0.03
  peripheral-facial-palsy: 0.03
  photophobia: 0.03
  pruritus: 0.42
  pustular-rash: 0.17
  radicular-pain: 0.03
  rash: 0.94
  red-eye: 0.03
  rib-pain: 0.1
  sensory-loss: 0.12
  severe-pain: 0.2
  sharp-chest-pain: 0.03
  shoulder-pain: 0.03
  skin-burning: 0.48
  skin-crusting: 0.32
  skin-erythema: 0.42
  skin-tenderness: 0.35
  skin-ulcer: 0.03
  skin-warmth: 0.03
  tender-lymphadenopathy: 0.08
  truncal-rash: 0.5
  tzanck-cells: 0.25
  unilateral-chest-pain: 0.17
  upper-back-pain: 0.08
  urinary-retention: 0.03
  uveitis: 0.03
  varicella-test: 0.66
  vertigo: 0.03
  vesicular-rash: 0.85
  vision-loss: 0.03
