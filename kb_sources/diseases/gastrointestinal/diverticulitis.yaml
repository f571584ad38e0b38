# yaml-language-server: $schema=../../schema/disease.json
name: Diverticulitis
synonyms: [acute diverticulitis, colonic diverticulitis, sigmoid diverticulitis]
mondo: MONDO:0004235
icd10cm: [K57.0, K57.12, K57.2, K57.32, K57.4, K57.52, K57.80, K57.92]
icd9cm: ["562.11", "562.13"]
expected: 0.0032
ages: {"<15": 0.002, 15-44: 0.35, 45-64: 1.2, 65+: 1.2}
urgency: urgent
course: acute
causes:
  sepsis: 0.03
  small-bowel-obstruction: 0.01
risks:
  corticosteroid-use: 2
  known-diverticulosis: 15
  nsaid-use: 1.6
  obesity: 1.5
  rich-diet: 1.6
  sedentary: 1.4
  smoking: 1.2
findings:
  abdominal-distension: 0.2
  abdominal-guarding: 0.5
  abdominal-pain: 0.985
  abdominal-rigidity: 0.025
  abdominal-tenderness: 0.985
  acute-distress: 0.2
  anorexia: 0.5
  bloating: 0.2
  change-in-bowel-habit: 0.2
  chills: 0.2
  colonic-diverticula: 0.985
  colonic-stricture: 0.025
  colonic-wall-thickening: 0.8
  constipation: 0.5
  course-days: 0.8
  course-hours: 0.5
  course-weeks: 0.025
  crampy-abdominal-pain: 0.2
  decreased-bowel-sounds: 0.2
  diarrhea: 0.2
  dysuria: 0.2
  enteric-fistula: 0.025
  fecal-leukocytes: 0.025
  fecal-occult-blood: 0.2
  fecal-urgency: 0.025
  fever: 0.5
  flank-pain: 0.025
  hematochezia: 0.025
  high-crp: 0.8
  high-esr: 0.5
  high-fever: 0.025
  ill-appearance: 0.025
  laxative-use: 0.025
  left-shift: 0.2
  left-sided-abdominal-pain: 0.5
  leukocytosis: 0.8
  llq-mass: 0.2
  llq-pain: 0.8
  llq-tenderness: 0.8
  low-grade-fever: 0.5
  lower-abdominal-pain: 0.985
  malaise: 0.2
  nausea: 0.5
  neutrophilia: 0.5
  obstipation: 0.025
  pelvic-free-fluid: 0.025
  pelvic-pain: 0.025
  pericolic-fat-stranding: 0.985
  pneumoperitoneum: 0.025
  pyuria: 0.2
  rebound-tenderness: 0.2
  rectal-pain: 0.025
  recurrent-abdominal-pain: 0.2
  recurrent-urinary-infections: 0.025
  rlq-pain: 0.025
  rlq-tenderness: 0.025
  severe-abdominal-pain: 0.2
  sterile-pyuria: 0.025
  suprapubic-pain: 0.2
  suprapubic-tenderness: 0.025
  tachycardia: 0.2
  tenesmus: 0.025
  tympanitic-abdomen: 0.025
  urinary-frequency: 0.2
  urinary-urgency: 0.025
  vomiting: 0.2
