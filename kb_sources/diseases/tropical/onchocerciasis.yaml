# yaml-language-server: $schema=../../schema/disease.json
name: Onchocerciasis
synonyms:
  - river blindness
  - Onchocerca volvulus infection
  - onchodermatitis
mondo: MONDO:0017137
icd10cm: [B73]
expected: 0.0000001
ages: {"<15": 0.4, 15-44: 1.3, 45-64: 1.3, 65+: 0.7}
usual_ages: {from: 10, to: 64}
sexes: {male: 1.4, female: 1}
urgency: routine
course: chronic
risks:
  blackfly-exposure: 2000
  freshwater-exposure: 10
  immigrant: 25
  rural-residence: 5
findings:
  africa-travel: 0.9
  blurred-vision: 0.2
  buttock-leg-rash: 0.35
  chorioretinitis: 0.1
  corneal-clouding: 0.12
  course-days: 0.02
  course-months: 0.86
  course-weeks: 0.12
  dry-skin: 0.28
  eosinophilia: 0.75
  excoriations: 0.48
  fatigue: 0.2
  generalized-pruritus: 0.58
  gradual-vision-loss: 0.24
  high-ige: 0.72
  hyperpigmented-patches: 0.25
  hypopigmented-patches: 0.28
  inguinal-lymphadenopathy: 0.27
  insomnia: 0.17
  itchy-eyes: 0.2
  itchy-rash: 0.62
  lacrimation: 0.1
  lichenification: 0.38
  limb-swelling: 0.14
  microfilariae: 0.72
  myalgia: 0.14
  onchocerca: 0.88
  optic-disc-pallor: 0.06
  painless-mass: 0.3
  papules: 0.55
  photophobia: 0.14
  pruritus: 0.85
  punctate-keratopathy: 0.2
  red-eye: 0.17
  skin-thickening: 0.2
  subcutaneous-nodules: 0.5
  thin-skin: 0.2
  truncal-rash: 0.35
  uveitis: 0.11
  weight-loss: 0.1
