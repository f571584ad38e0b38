# yaml-language-server: $schema=../../schema/disease.json
name: Familial Mediterranean fever
synonyms: [FMF, familial paroxysmal polyserositis, periodic disease, benign paroxysmal peritonitis]
mondo: MONDO:0018088
icd10cm: [M04.1]
prior: 0.00001
ages: {"<15": 2.2, 15-44: 1.3, 45-64: 0.25, 65+: 0.06}
urgency: routine
course: relapsing
causes:
  aa-amyloidosis: 0.06
risks:
  mediterranean-ancestry: 20
  middle-east-stay: 6
  ashkenazi-ancestry: 4
  family-similar-illness: 10
  consanguinity: 5
  prior-abdominal-surgery: 2
findings:
  fever: 0.94
  high-crp: 0.93
  episodic-course: 0.92
  periodic-fever: 0.88
  abdominal-pain: 0.88
  high-serum-amyloid-a: 0.88
  high-esr: 0.85
  mefv-mutation: 0.85
  recurrent-abdominal-pain: 0.82
  symptoms-resolved: 0.68
  leukocytosis: 0.65
  symptoms-since-childhood: 0.65
  diffuse-abdominal-pain: 0.58
  abdominal-tenderness: 0.58
  course-months: 0.55
  high-fever: 0.55
  severe-abdominal-pain: 0.52
  joint-pain: 0.52
  sudden-onset: 0.48
  peritoneal-signs: 0.42
  pleuritic-chest-pain: 0.4
  fatigue: 0.35
  monoarthritis: 0.32
  myalgia: 0.32
  nausea: 0.3
  recurrent-joint-attacks: 0.3
  course-hours: 0.28
  vomiting: 0.27
  chills: 0.27
  constipation: 0.22
  raised-demarcated-erythema: 0.17
  splenomegaly: 0.17
  course-days: 0.15
  diarrhea: 0.15
  pleural-effusion: 0.14
  proteinuria: 0.11
  testicular-pain: 0.03
  course-weeks: 0.02
