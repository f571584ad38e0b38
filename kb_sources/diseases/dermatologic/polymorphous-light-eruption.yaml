# yaml-language-server: $schema=../../schema/disease.json
name: Polymorphous light eruption
synonyms: [polymorphic light eruption, sun allergy, PMLE]
mondo: MONDO:0041182
icd10cm: [L56.4]
expected: 0.00002
ages: {"<15": 0.6, 15-44: 1.8, 45-64: 0.8, 65+: 0.3}
usual_ages: {from: 9, to: 58}
sexes: {male: 1, female: 3}
urgency: routine
course: relapsing
risks:
  fair-skin: 2
  recent-travel: 2
findings:
  arm-rash: 0.68
  course-days: 0.55
  course-hours: 0.38
  erythematous-patches: 0.42
  itchy-rash: 0.9
  leg-rash: 0.25
  papules: 0.78
  photosensitivity: 0.88
  recurrent-rash: 0.62
  seasonal-pattern: 0.65
  skin-burning: 0.32
  skin-plaques: 0.22
  sun-exposed-site-lesion: 0.82
  sun-exposure: 0.9
  truncal-rash: 0.48
  vesicular-rash: 0.22
