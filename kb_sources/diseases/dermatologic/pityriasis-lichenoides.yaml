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
  chronic-inflammatory-infiltrate: 0.6
  course-days: 0.06
  course-months: 0.52
  course-weeks: 0.42
  episodic-course: 0.35
  erythematous-patches: 0.25
  fever: 0.1
  flexural-rash: 0.18
  generalized-rash: 0.4
  hyperpigmented-patches: 0.25
  hypopigmented-patches: 0.32
  interface-dermatitis: 0.82
  itchy-rash: 0.4
  leg-rash: 0.62
  lesions-in-different-stages: 0.62
  lichenoid-infiltrate: 0.4
  maculopapular-rash: 0.4
  malaise: 0.1
  nonitchy-rash: 0.35
  papules: 0.92
  purpura: 0.15
  pustular-rash: 0.08
  recurrent-rash: 0.55
  scaly-rash: 0.72
  skin-burning: 0.14
  skin-crusting: 0.48
  skin-necrosis: 0.16
  skin-ulcer: 0.1
  topical-steroid-failure: 0.3
  truncal-rash: 0.85
  vesicular-rash: 0.18
