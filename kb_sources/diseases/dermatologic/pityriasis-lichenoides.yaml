# yaml-language-server: $schema=../../schema/disease.json
name: Pityriasis lichenoides
synonyms: [PLEVA, pityriasis lichenoides chronica, Mucha-Habermann disease]
mondo: MONDO:0024249
icd10cm: [L41.0, L41.1]
expected: 0.000003
ages: {"<15": 2, 15-44: 1.4, 45-64: 0.5, 65+: 0.2}
usual_ages: {from: 4, to: 55}
sexes: {male: 1.4, female: 1}
urgency: routine
course: relapsing
risks:
  recent-infection: 2
findings:
  arm-rash: 0.62
  atrophic-scars: 0.18
  course-months: 0.52
  course-weeks: 0.42
  fever: 0.1
  hypopigmented-patches: 0.32
  interface-dermatitis: 0.82
  itchy-rash: 0.4
  leg-rash: 0.62
  lesions-in-different-stages: 0.62
  papules: 0.92
  recurrent-rash: 0.55
  scaly-rash: 0.72
  skin-crusting: 0.48
  skin-necrosis: 0.16
  topical-steroid-failure: 0.3
  truncal-rash: 0.85
  vesicular-rash: 0.18
