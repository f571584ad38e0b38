# yaml-language-server: $schema=../../schema/disease.json
name: Zinc deficiency
synonyms: [acrodermatitis enteropathica, acquired zinc deficiency, hypozincemia]
icd10cm: [E60, E83.2]
expected: 0.000004
ages: {"<15": 4, 15-44: 0.7, 45-64: 0.7, 65+: 0.8}
usual_ages: {from: 0.2, to: 65}
urgency: routine
course: chronic
risks:
  parenteral-nutrition: 40
  prior-gastric-surgery: 12
  heavy-alcohol-use: 4
  known-crohn-disease: 8
  premature-birth: 5
  poor-diet: 6
  restricted-diet: 12
  consanguinity: 4
  breastfed: 4
findings:
  acral-rash: 0.7
  altered-taste: 0.2
  anemia: 0.25
  angular-cheilitis: 0.35
  anorexia: 0.32
  anosmia: 0.07
  antibiotic-failure: 0.22
  apathy: 0.14
  bullae: 0.15
  course-days: 0.05
  course-months: 0.55
  course-weeks: 0.4
  desquamation: 0.3
  diaper-rash: 0.4
  diarrhea: 0.42
  eczematous-rash: 0.48
  epidermal-necrosis: 0.25
  erythematous-patches: 0.55
  facial-rash: 0.45
  failure-to-thrive: 0.3
  fatigue: 0.22
  foot-rash: 0.4
  glossitis: 0.17
  groin-rash: 0.35
  hair-loss: 0.52
  hand-rash: 0.45
  hypoalbuminemia: 0.25
  irritability: 0.35
  low-alkaline-phosphatase: 0.52
  low-zinc: 0.94
  nail-fold-swelling: 0.17
  nail-ridging: 0.14
  oral-ulcers: 0.14
  periorificial-rash: 0.78
  photophobia: 0.08
  poor-wound-healing: 0.25
  pruritus: 0.22
  psoriasiform-hyperplasia: 0.35
  pustular-rash: 0.14
  recurrent-infections: 0.2
  red-eye: 0.08
  scaly-rash: 0.6
  skin-crusting: 0.45
  skin-erosions: 0.45
  skin-erythema: 0.3
  skin-plaques: 0.45
  topical-steroid-failure: 0.38
  weeping-rash: 0.22
  weight-loss: 0.2
