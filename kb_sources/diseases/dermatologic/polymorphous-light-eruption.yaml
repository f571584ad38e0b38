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
  course-days: 0.5
  course-hours: 0.34
  course-months: 0.1
  course-weeks: 0.06
  eczematous-rash: 0.1
  episodic-course: 0.45
  erythematous-patches: 0.42
  excoriations: 0.12
  extensor-rash: 0.25
  facial-rash: 0.15
  hand-rash: 0.3
  itchy-rash: 0.9
  leg-rash: 0.25
  maculopapular-rash: 0.28
  malaise: 0.04
  papules: 0.78
  photosensitivity: 0.88
  recurrent-rash: 0.62
  seasonal-pattern: 0.65
  skin-burning: 0.32
  skin-erythema: 0.45
  skin-plaques: 0.22
  sudden-onset: 0.4
  sun-exposed-site-lesion: 0.15
  sun-exposure: 0.9
  symptoms-resolved: 0.2
  truncal-rash: 0.48
  urticaria: 0.1
  vesicular-rash: 0.22
