# yaml-language-server: $schema=../../schema/disease.json
name: Lactose intolerance
synonyms:
  - lactase deficiency
  - lactose malabsorption
  - hypolactasia
  - dairy intolerance
  - milk sugar intolerance
mondo: MONDO:0100345
icd10cm: [E73]
expected: 0.00012
ages: {"<15": 1.3, 15-44: 1.6, 45-64: 0.7, 65+: 0.45}
usual_ages: {from: 6, to: 62}
urgency: routine
course: relapsing
risks:
  african-ancestry: 2.5
  ashkenazi-ancestry: 2
  asian-ancestry: 3
  family-similar-illness: 2.5
  immigrant: 2
  known-celiac-disease: 4
  known-crohn-disease: 2.5
  mediterranean-ancestry: 2
  recent-diarrheal-illness: 3
findings:
  abdominal-distension: 0.48
  abdominal-pain: 0.78
  abdominal-tenderness: 0.15
  alternating-bowel-habit: 0.06
  anorexia: 0.17
  belching: 0.2
  bloating: 0.85
  change-in-bowel-habit: 0.12
  chronic-diarrhea: 0.42
  constipation: 0.08
  course-days: 0.1
  course-hours: 0.08
  course-months: 0.65
  course-weeks: 0.17
  crampy-abdominal-pain: 0.7
  diaper-rash: 0.04
  diarrhea: 0.72
  diffuse-abdominal-pain: 0.25
  dyspepsia: 0.2
  episodic-course: 0.72
  fatigue: 0.12
  fecal-urgency: 0.32
  flatulence: 0.82
  foul-smelling-stool: 0.22
  fussiness: 0.06
  gradual-onset: 0.2
  headache: 0.08
  hyperactive-bowel-sounds: 0.48
  lactose-intolerance: 0.9
  low-vitamin-d: 0.2
  lower-abdominal-pain: 0.32
  mucus-in-stool: 0.05
  nausea: 0.35
  onset-hours-after-meal: 0.15
  pain-relieved-by-defecation: 0.3
  periumbilical-pain: 0.28
  positive-hydrogen-breath-test: 0.9
  postprandial-pain: 0.58
  recurrent-abdominal-pain: 0.55
  symptoms-resolved: 0.42
  tympanitic-abdomen: 0.17
  vomiting: 0.09
  watery-diarrhea: 0.52
