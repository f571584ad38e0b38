# yaml-language-server: $schema=../../schema/disease.json
name: Giardiasis
synonyms: [beaver fever, Giardia enteritis, Giardia infection, Giardia lamblia infection, lambliasis]
mondo: MONDO:0001103
icd10cm: [A07.1]
icd9cm: [{code: "007.1", share: 0.9}]
expected: 0.00004
ages: {"<15": 2, 15-44: 1.2, 45-64: 0.8, 65+: 0.4}
usual_ages: {from: 1.5, to: 62}
urgency: routine
course: acute
causes:
  lactose-intolerance: 0.2
  malabsorption: 0.2
risks:
  africa-travel: 15
  daycare-contact: 10
  freshwater-exposure: 7
  immigrant: 3
  known-immunocompromise: 2
  outdoor-exposure: 12
  recent-travel: 5
  sex-between-men: 3
  sick-contact: 3
  south-asia-stay: 5
  suspect-food: 2
  swimming: 3
  tropical-travel: 25
  untreated-water: 120
findings:
  abdominal-distension: 0.17
  abdominal-pain: 0.66
  abdominal-tenderness: 0.17
  anemia: 0.03
  anorexia: 0.42
  belching: 0.35
  bloating: 0.66
  chronic-diarrhea: 0.17
  chronic-sinusitis: 0.03
  course-days: 0.37
  course-hours: 0.03
  course-months: 0.15
  course-weeks: 0.45
  crampy-abdominal-pain: 0.66
  d-xylose-abnormal: 0.03
  dehydration: 0.17
  diarrhea: 0.88
  diffuse-abdominal-pain: 0.17
  diffuse-abdominal-tenderness: 0.17
  epigastric-pain: 0.17
  episodic-course: 0.17
  failure-to-thrive: 0.07
  fatigue: 0.42
  fecal-fat-high: 0.17
  fecal-urgency: 0.12
  fever: 0.12
  flatulence: 0.66
  foul-smelling-stool: 0.66
  generalized-weakness: 0.19
  giardia: 0.92
  growth-delay: 0.07
  hyperactive-bowel-sounds: 0.17
  hypoalbuminemia: 0.03
  lactose-intolerance: 0.17
  low-grade-fever: 0.1
  low-iga: 0.04
  low-igg: 0.03
  malaise: 0.5
  mucus-in-stool: 0.03
  nausea: 0.42
  pale-stools: 0.22
  pallor: 0.03
  postprandial-pain: 0.03
  recurrent-infections: 0.03
  recurrent-respiratory-infections: 0.03
  steatorrhea: 0.42
  underweight: 0.03
  urticaria: 0.03
  villous-atrophy: 0.03
  vomiting: 0.17
  watery-diarrhea: 0.58
  weight-loss: 0.42
