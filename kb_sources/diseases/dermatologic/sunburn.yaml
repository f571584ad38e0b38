# yaml-language-server: $schema=../../schema/disease.json
name: Sunburn
synonyms:
  - solar erythema
  - sun poisoning
  - ultraviolet burn
  - erythema solare
mondo: MONDO:0005326
icd10cm: [L55]
expected: 0.00015
ages: {"<15": 1, 15-44: 1.8, 45-64: 0.5, 65+: 0.15}
usual_ages: {from: 4, to: 58}
urgency: routine
course: acute
risks:
  fair-skin: 4
  heat-exposure: 3
  outdoor-exposure: 4
  recent-travel: 1.8
  retinoid-use: 4
  swimming: 3
  tetracycline-use: 4
  thiazide-use: 1.3
findings:
  allodynia: 0.15
  arm-rash: 0.25
  bullae: 0.18
  burn-wound: 0.35
  central-facial-erythema: 0.3
  chills: 0.15
  course-days: 0.37
  course-hours: 0.62
  course-weeks: 0.01
  dehydration: 0.1
  desquamation: 0.25
  dizziness: 0.07
  erythematous-patches: 0.3
  erythroderma: 0.08
  facial-rash: 0.25
  facial-swelling: 0.08
  fatigue: 0.12
  fever: 0.07
  generalized-rash: 0.1
  headache: 0.15
  insomnia: 0.12
  leg-rash: 0.2
  limb-swelling: 0.12
  malaise: 0.12
  nausea: 0.12
  painful-rash: 0.4
  periorbital-edema: 0.04
  photosensitivity: 0.3
  pruritus: 0.25
  severe-pain: 0.1
  skin-burning: 0.8
  skin-erythema: 0.92
  skin-tenderness: 0.7
  skin-warmth: 0.6
  sudden-onset: 0.25
  sun-exposed-site-lesion: 0.12
  sun-exposure: 0.95
  tachycardia: 0.12
  truncal-rash: 0.35
  vesicular-rash: 0.3
  vomiting: 0.04
