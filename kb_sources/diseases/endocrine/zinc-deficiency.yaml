# yaml-language-server: $schema=../../schema/disease.json
name: Zinc deficiency
synonyms: [acrodermatitis enteropathica, acquired zinc deficiency, hypozincemia]
icd10cm: [E60, E83.2]
prior: 0.000004
ages: {"<15": 4, 15-44: 0.7, 45-64: 0.7, 65+: 0.8}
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
  low-zinc: 0.94
  periorificial-rash: 0.78
  acral-rash: 0.7
  scaly-rash: 0.6
  course-months: 0.55
  hair-loss: 0.52
  low-alkaline-phosphatase: 0.52
  eczematous-rash: 0.48
  facial-rash: 0.45
  skin-erosions: 0.45
  skin-crusting: 0.45
  skin-plaques: 0.45
  diarrhea: 0.42
  course-weeks: 0.4
  diaper-rash: 0.4
  topical-steroid-failure: 0.38
  groin-rash: 0.35
  angular-cheilitis: 0.35
  irritability: 0.35
  psoriasiform-hyperplasia: 0.35
  anorexia: 0.32
  failure-to-thrive: 0.3
  poor-wound-healing: 0.25
  hypoalbuminemia: 0.25
  altered-taste: 0.2
  recurrent-infections: 0.2
  glossitis: 0.17
  nail-fold-swelling: 0.17
  bullae: 0.15
  course-days: 0.05
