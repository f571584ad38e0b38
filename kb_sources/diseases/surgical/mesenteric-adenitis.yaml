# yaml-language-server: $schema=../../schema/disease.json
name: Mesenteric adenitis
synonyms:
  - mesenteric lymphadenitis
  - acute mesenteric adenitis
  - nonspecific mesenteric lymphadenitis
mondo: MONDO:0001116
icd10cm: [I88.0]
expected: 0.00035
ages: {"<15": 5, 15-44: 0.8, 45-64: 0.08, 65+: 0.03}
usual_ages: {from: 3, to: 19}
urgency: routine
course: acute
risks:
  recent-diarrheal-illness: 3
  recent-respiratory-infection: 6
  recent-sore-throat: 5
  recent-viral-illness: 5
  sick-contact: 2.5
  undercooked-pork: 3
findings:
  abdominal-guarding: 0.13
  abdominal-pain: 0.95
  anorexia: 0.4
  bloating: 0.08
  cervical-lymphadenopathy: 0.25
  chills: 0.17
  colicky-pain: 0.3
  constipation: 0.09
  cough: 0.22
  course-days: 0.48
  course-hours: 0.45
  course-months: 0.01
  course-weeks: 0.06
  crampy-abdominal-pain: 0.45
  decreased-activity: 0.15
  diarrhea: 0.25
  diffuse-abdominal-pain: 0.2
  enlarged-tonsils: 0.15
  episodic-course: 0.22
  fatigue: 0.22
  fever: 0.58
  fussiness: 0.12
  gradual-onset: 0.25
  headache: 0.2
  high-crp: 0.45
  high-esr: 0.3
  high-fever: 0.17
  leukocytosis: 0.38
  low-grade-fever: 0.35
  lymphocytosis: 0.18
  malaise: 0.38
  mcburney-tenderness: 0.2
  mesenteric-lymphadenopathy: 0.95
  myalgia: 0.09
  nasal-congestion: 0.2
  nausea: 0.48
  pain-migrating-to-rlq: 0.1
  pelvic-free-fluid: 0.14
  periumbilical-pain: 0.48
  periumbilical-tenderness: 0.35
  pharyngeal-erythema: 0.28
  reactive-lymphoid-hyperplasia: 0.7
  rebound-tenderness: 0.13
  rhinorrhea: 0.25
  rlq-pain: 0.65
  rlq-tenderness: 0.65
  severe-abdominal-pain: 0.12
  sore-throat: 0.3
  sweating: 0.1
  symptoms-resolved: 0.1
  tachycardia: 0.25
  terminal-ileitis: 0.14
  vomiting: 0.35
  watery-diarrhea: 0.1
  worse-with-use: 0.15
  yersinia-enterocolitica: 0.06
