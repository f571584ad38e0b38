# yaml-language-server: $schema=../../schema/disease.json
name: Giardiasis
synonyms: [beaver fever, Giardia infection, Giardia lamblia infection, lambliasis]
mondo: MONDO:0001103
icd10cm: [A07.1]
icd9cm: [{code: "007.1", share: 0.9}]
expected: 0.00002
ages: {"<15": 1.6, 15-44: 1, 45-64: 0.7, 65+: 0.3}
urgency: routine
course: acute
causes:
  malabsorption: 0.2
risks:
  africa-travel: 15
  daycare-contact: 10
  immigrant: 3
  known-immunocompromise: 2
  outdoor-exposure: 12
  recent-travel: 5
  sex-between-men: 3
  sick-contact: 3
  suspect-food: 2
  tropical-travel: 25
  untreated-water: 120
findings:
  abdominal-distension: 0.2
  abdominal-pain: 0.8
  abdominal-tenderness: 0.2
  anemia: 0.025
  anorexia: 0.5
  belching: 0.2
  bloating: 0.8
  chronic-diarrhea: 0.2
  chronic-sinusitis: 0.025
  course-days: 0.5
  course-months: 0.2
  course-weeks: 0.5
  crampy-abdominal-pain: 0.8
  d-xylose-abnormal: 0.025
  dehydration: 0.2
  diarrhea: 0.985
  diffuse-abdominal-pain: 0.2
  diffuse-abdominal-tenderness: 0.2
  epigastric-pain: 0.2
  episodic-course: 0.2
  fatigue: 0.5
  fecal-fat-high: 0.2
  fecal-urgency: 0.025
  fever: 0.025
  flatulence: 0.8
  foul-smelling-stool: 0.8
  giardia: 0.985
  growth-delay: 0.025
  hyperactive-bowel-sounds: 0.2
  hypoalbuminemia: 0.025
  lactose-intolerance: 0.2
  low-igg: 0.025
  malaise: 0.8
  mucus-in-stool: 0.025
  nausea: 0.5
  pale-stools: 0.025
  pallor: 0.025
  postprandial-pain: 0.025
  recurrent-infections: 0.025
  recurrent-respiratory-infections: 0.025
  steatorrhea: 0.5
  underweight: 0.025
  urticaria: 0.025
  villous-atrophy: 0.025
  vomiting: 0.2
  watery-diarrhea: 0.5
  weight-loss: 0.5
