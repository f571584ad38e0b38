# yaml-language-server: $schema=../../schema/disease.json
name: Prurigo nodularis
synonyms: [nodular prurigo, Hyde prurigo, chronic nodular prurigo]
mondo: MONDO:0026045
icd10cm: [L28.1]
expected: 0.00002
ages: {"<15": 0.1, 15-44: 0.6, 45-64: 1.8, 65+: 1.6}
usual_ages: {from: 27, to: 80}
urgency: routine
course: chronic
risks:
  known-eczema: 4
  known-hiv: 4
  known-kidney-disease: 4
findings:
  anxiety: 0.2
  arm-rash: 0.65
  atrophic-scars: 0.2
  bleeding-skin-lesion: 0.25
  course-months: 0.95
  course-weeks: 0.05
  depressed-mood: 0.2
  dry-skin: 0.35
  excoriations: 0.8
  extensor-rash: 0.65
  high-ige: 0.2
  hyperkeratosis-histology: 0.35
  hyperpigmented-patches: 0.65
  insomnia: 0.5
  itchy-rash: 0.85
  leg-rash: 0.65
  lichenification: 0.5
  nocturnal-pruritus: 0.5
  papules: 0.55
  prurigo-nodules: 0.92
  pruritus: 0.95
  psoriasiform-hyperplasia: 0.2
  skin-burning: 0.2
  skin-crusting: 0.5
  skin-nodule: 0.8
  topical-steroid-failure: 0.35
  truncal-rash: 0.35
