# yaml-language-server: $schema=../../schema/disease.json
name: Kimura disease
synonyms: [Kimura's disease of the head and neck, eosinophilic lymphogranuloma, eosinophilic hyperplastic lymphogranuloma]
mondo: MONDO:0018830
icd10cm: [I89.8]
expected: 0.000001
ages: {"<15": 0.8, 15-44: 2, 45-64: 0.7, 65+: 0.2}
usual_ages: {from: 11, to: 60}
sexes: {male: 4, female: 1}
urgency: routine
course: chronic
risks:
  asian-ancestry: 10
findings:
  arm-swelling: 0.04
  cervical-lymphadenopathy: 0.6
  chronic-inflammatory-infiltrate: 0.6
  course-days: 0.01
  course-months: 0.9
  course-weeks: 0.09
  eosinophilia: 0.92
  eosinophilic-folliculolysis: 0.75
  epitrochlear-lymphadenopathy: 0.06
  facial-swelling: 0.45
  high-ige: 0.92
  hyperpigmentation: 0.15
  hypervascular-mass: 0.25
  infiltrative-mass: 0.2
  inguinal-lymphadenopathy: 0.08
  marked-eosinophilia: 0.6
  neck-mass: 0.45
  nephrotic-proteinuria: 0.08
  orbital-mass: 0.07
  painless-lymphadenopathy: 0.55
  painless-mass: 0.85
  parotid-mass: 0.45
  postauricular-lymphadenopathy: 0.3
  proteinuria: 0.15
  pruritus: 0.3
  reactive-lymphoid-hyperplasia: 0.85
  slow-growing-mass: 0.75
  steroid-responsive: 0.45
  subcutaneous-nodules: 0.6
  submandibular-swelling: 0.2
  tissue-eosinophilia: 0.95
  vascular-proliferation: 0.3
