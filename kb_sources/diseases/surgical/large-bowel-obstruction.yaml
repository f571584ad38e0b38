# yaml-language-server: $schema=../../schema/disease.json
name: Large bowel obstruction
synonyms:
  - colonic obstruction
  - colon obstruction
  - malignant colonic obstruction
  - obstructed colon
icd10cm: [K56.69, K56.60]
expected: 0.00035
ages: {"<15": 0.04, 15-44: 0.2, 45-64: 1, 65+: 3.8}
usual_ages: {from: 42, to: 90}
urgency: emergency
course: acute
broader: bowel-obstruction
causes:
  dehydration: 0.3
  intestinal-perforation: 0.08
risks:
  known-cancer: 2.5
  known-colorectal-cancer: 14
  known-diverticulosis: 4
  known-gynecologic-cancer: 5
  known-inflammatory-bowel-disease: 2
  nursing-home: 2.5
  pelvic-radiation: 4
  prior-bowel-resection: 3
findings:
  abdominal-distension: 0.9
  abdominal-mass: 0.14
  abdominal-pain: 0.9
  abdominal-tenderness: 0.65
  adenocarcinoma-histology: 0.5
  anemia: 0.32
  anorexia: 0.4
  bilious-vomiting: 0.1
  bloating: 0.58
  bowel-air-fluid-levels: 0.6
  bowel-perforation-seen: 0.05
  change-in-bowel-habit: 0.48
  colicky-pain: 0.5
  colonic-cutoff: 0.9
  colonic-mass: 0.55
  colonic-stricture: 0.45
  colonic-wall-thickening: 0.45
  constipation: 0.82
  course-days: 0.6
  course-hours: 0.25
  course-months: 0.02
  course-weeks: 0.13
  crampy-abdominal-pain: 0.55
  decreased-bowel-sounds: 0.28
  dehydration: 0.3
  diarrhea: 0.1
  diffuse-abdominal-pain: 0.42
  dilated-colon: 0.95
  dilated-small-bowel: 0.35
  empty-rectum: 0.48
  fatigue: 0.25
  fecal-loading: 0.4
  fecal-occult-blood: 0.35
  feculent-vomiting: 0.12
  fever: 0.11
  gradual-onset: 0.52
  hematochezia: 0.17
  high-bun: 0.3
  high-cea: 0.28
  high-creatinine: 0.22
  high-crp: 0.48
  high-lactate: 0.18
  high-pitched-bowel-sounds: 0.35
  hypokalemia: 0.22
  hyponatremia: 0.2
  ischemic-bowel: 0.08
  leukocytosis: 0.45
  liver-metastases: 0.14
  lower-abdominal-pain: 0.52
  narrow-stools: 0.24
  nausea: 0.62
  obstipation: 0.76
  peritoneal-signs: 0.14
  periumbilical-pain: 0.12
  pneumatosis-intestinalis: 0.06
  pneumoperitoneum: 0.05
  rectal-mass: 0.09
  severe-abdominal-pain: 0.25
  tachycardia: 0.35
  tenesmus: 0.1
  tympanitic-abdomen: 0.7
  vomiting: 0.48
  weight-loss: 0.3
