# yaml-language-server: $schema=../../schema/disease.json
name: Herpes zoster
synonyms: [herpes zoster ophthalmicus, Ramsay Hunt syndrome, shingles, zoster]
mondo: MONDO:0005609
icd10cm: [B02.9, B02.8, B02.7, B02.3]
icd9cm: ["053"]
expected: 0.001
ages: {"<15": 0.1, 15-44: 0.6, 45-64: 1.2, 65+: 1.6}
urgency: urgent
course: acute
causes:
  meningitis: 0.005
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
  abdominal-pain: 0.025
  allodynia: 0.5
  altered-taste: 0.025
  arm-pain: 0.025
  back-pain: 0.2
  blurred-vision: 0.025
  bullae: 0.025
  chest-wall-tenderness: 0.025
  chills: 0.025
  course-days: 0.8
  course-hours: 0.2
  course-weeks: 0.025
  dermatomal-pain: 0.8
  dermatomal-rash: 0.985
  ear-pain: 0.025
  ear-vesicles: 0.025
  eye-pain: 0.025
  facial-pain: 0.025
  facial-rash: 0.2
  fatigue: 0.2
  fever: 0.2
  flank-pain: 0.025
  grouped-vesicles: 0.8
  headache: 0.2
  hearing-loss: 0.025
  hyperacusis: 0.025
  keratitis: 0.025
  lacrimation: 0.025
  leg-pain: 0.025
  low-grade-fever: 0.2
  maculopapular-rash: 0.2
  malaise: 0.2
  neck-pain: 0.025
  oral-ulcers: 0.025
  paresthesia: 0.5
  periorbital-edema: 0.025
  peripheral-facial-palsy: 0.025
  photophobia: 0.025
  pruritus: 0.5
  pustular-rash: 0.2
  radicular-pain: 0.025
  rash: 0.985
  red-eye: 0.025
  sensory-loss: 0.025
  sharp-chest-pain: 0.025
  shoulder-pain: 0.025
  skin-erythema: 0.5
  skin-tenderness: 0.2
  skin-ulcer: 0.025
  skin-warmth: 0.025
  tender-lymphadenopathy: 0.025
  tinnitus: 0.025
  unilateral-chest-pain: 0.2
  urinary-retention: 0.025
  uveitis: 0.025
  varicella-test: 0.8
  vertigo: 0.025
  vesicular-rash: 0.8
  vision-loss: 0.025
