# yaml-language-server: $schema=../../schema/disease.json
name: Small bowel obstruction
synonyms: [adhesive small bowel obstruction, blocked bowel, bowel obstruction, intestinal obstruction, SBO, small intestinal obstruction]
icd10cm: [K56.5, K56.60, K56.69, K91.3]
icd9cm: ["560.31", "560.81", {code: "560.89", share: 0.8}, {code: "560.9", share: 0.8}]
expected: 0.0025
ages: {"<15": 0.12, 15-44: 0.45, 45-64: 1.2, 65+: 3}
urgency: emergency
course: acute
causes:
  acute-mesenteric-ischemia: 0.04
  dehydration: 0.35
  intestinal-perforation: 0.03
  prerenal-acute-kidney-injury: 0.15
  sepsis: 0.04
risks:
  known-cancer: 2.5
  known-crohn-disease: 9
  known-gallstones: 1.2
  known-hernia: 4
  pelvic-radiation: 4
  prior-abdominal-surgery: 8
  prior-bowel-resection: 30
  prior-cholecystectomy: 5
  prior-gastric-surgery: 12
  prior-pelvic-surgery: 4
  radiation-therapy: 3
  recent-surgery: 2.5
findings:
  abdominal-distension: 0.66
  abdominal-guarding: 0.17
  abdominal-hernia: 0.17
  abdominal-mass: 0.03
  abdominal-pain: 0.88
  abdominal-tenderness: 0.66
  acute-distress: 0.17
  alkalemia: 0.03
  anorexia: 0.42
  bilious-vomiting: 0.42
  bloating: 0.55
  bowel-adhesion-band: 0.4
  bowel-air-fluid-levels: 0.66
  bowel-transition-point: 0.8
  bowel-wall-thickening: 0.03
  chronic-inflammatory-infiltrate: 0.02
  closed-loop-obstruction: 0.1
  colicky-pain: 0.52
  constipation: 0.66
  course-days: 0.4
  course-hours: 0.55
  course-months: 0.01
  course-weeks: 0.04
  crampy-abdominal-pain: 0.66
  decreased-bowel-sounds: 0.17
  dehydration: 0.42
  diarrhea: {rate: 0.0904, source: NHAMCS 2016-2021 without 2019, n: 124}  # written as 0.03
  diffuse-abdominal-pain: 0.42
  diffuse-abdominal-tenderness: 0.42
  dilated-small-bowel: 0.93
  distended-stomach: 0.25
  dry-mouth: 0.14
  empty-rectum: 0.17
  epigastric-pain: 0.17
  epigastric-tenderness: 0.17
  feculent-vomiting: 0.03
  fever: 0.17
  gallstones: 0.03
  groin-bulge: 0.06
  hiccups: 0.03
  high-bicarbonate: 0.17
  high-bun: 0.42
  high-bun-creatinine-ratio: 0.17
  high-creatinine: 0.17
  high-lactate: 0.17
  high-pancreatic-enzymes: 0.03
  high-pitched-bowel-sounds: 0.42
  hyperactive-bowel-sounds: 0.42
  hypochloremia: 0.17
  hypokalemia: 0.17
  hyponatremia: 0.17
  hypotension: {probability: 0.01, source: NHAMCS 2016-2021 without 2019, n: 114}  # written as 0.03
  ill-appearance: 0.17
  incisional-bulge: 0.04
  irreducible-bulge: 0.08
  ischemic-bowel: 0.12
  left-shift: 0.03
  leukocytosis: 0.42
  lower-abdominal-pain: 0.17
  nausea: 0.8
  neutrophilia: 0.17
  obstipation: 0.66
  oliguria: 0.03
  orthostatic-hypotension: 0.03
  pelvic-free-fluid: 0.03
  periumbilical-pain: 0.42
  periumbilical-tenderness: 0.17
  pneumobilia: 0.03
  postprandial-vomiting: 0.03
  rebound-tenderness: 0.03
  recurrent-abdominal-pain: 0.17
  scrotal-swelling: 0.03
  severe-abdominal-pain: 0.35
  small-bowel-mass: 0.03
  succussion-splash: 0.03
  sudden-abdominal-pain: 0.17
  tachycardia: {rate: 0.271, source: NHAMCS 2016-2021 without 2019, n: 110}  # written as 0.42
  tachypnea: {rate: 0.121, source: NHAMCS 2016-2021 without 2019, n: 113}  # written as 0.03
  tympanitic-abdomen: 0.42
  visible-peristalsis: 0.06
  vomiting: 0.78
  whirl-sign: 0.06
