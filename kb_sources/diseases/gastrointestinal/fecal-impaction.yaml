# yaml-language-server: $schema=../../schema/disease.json
name: Fecal impaction
synonyms:
  - impacted feces
  - fecaloma
  - stool impaction
  - stercoral colitis
  - coprostasis
icd10cm: [K56.41]
expected: 0.0005
ages: {"<15": 0.9, 15-44: 0.25, 45-64: 0.55, 65+: 3.6}
usual_ages: {from: 4, to: 93}
sexes: {male: 0.85, female: 1}
urgency: urgent
course: acute
causes:
  acute-urinary-retention: 0.1
  delirium: 0.1
  large-bowel-obstruction: 0.08
risks:
  anticholinergic-use: 3
  antipsychotic-use: 3
  frailty: 4
  immobility: 6
  iron-supplement-use: 2
  known-cerebral-palsy: 8
  known-dementia: 6
  known-parkinson-disease: 6
  known-spinal-cord-injury: 12
  laxative-use: 5
  low-fluid-intake: 3
  nursing-home: 9
  opioid-use: 5
findings:
  abdominal-distension: 0.58
  abdominal-pain: 0.65
  agitation: 0.11
  anorexia: 0.42
  bloating: 0.45
  bowel-perforation-seen: 0.02
  colonic-ulcers: 0.05
  colonic-wall-thickening: 0.18
  confusion: 0.17
  constipation: 0.9
  course-days: 0.58
  course-hours: 0.08
  course-months: 0.08
  course-weeks: 0.26
  crampy-abdominal-pain: 0.35
  decreased-bowel-sounds: 0.2
  dehydration: 0.22
  dilated-colon: 0.45
  fecal-incontinence: 0.35
  fecal-loading: 0.92
  fever: 0.08
  hard-stools: 0.62
  hematochezia: 0.11
  high-bun: 0.22
  high-crp: 0.2
  hydronephrosis: 0.04
  hypokalemia: 0.1
  impacted-stool: 0.92
  lethargy: 0.12
  leukocytosis: 0.17
  llq-mass: 0.28
  llq-pain: 0.25
  lower-abdominal-pain: 0.48
  lower-abdominal-tenderness: 0.38
  malaise: 0.15
  nausea: 0.38
  obstipation: 0.25
  painful-defecation: 0.32
  pericolic-fat-stranding: 0.12
  rectal-pain: 0.42
  tachycardia: 0.14
  tenesmus: 0.38
  tympanitic-abdomen: 0.22
  urinary-frequency: 0.1
  urinary-incontinence: 0.15
  urinary-retention: 0.15
  vomiting: 0.22
  watery-diarrhea: 0.25
