# yaml-language-server: $schema=../../schema/disease.json
name: Small bowel obstruction
synonyms:
  - adhesive small bowel obstruction
  - bowel obstruction
  - intestinal obstruction
  - SBO
icd10cm: [K56.5, K56.60, K56.69, K91.3]
icd9cm: ["560.31", "560.81", {code: "560.89", share: 0.8}, {code: "560.9", share: 0.8}]
urgency: emergency
course: acute
causes:
  acute-mesenteric-ischemia: 0.04
  sepsis: 0.04
risks:
  known-cancer: 2.5
  known-crohn-disease: 9
  known-gallstones: 1.2
  prior-abdominal-surgery: 8
  prior-bowel-resection: 30
  prior-cholecystectomy: 5
  prior-gastric-surgery: 12
  radiation-therapy: 3
  recent-surgery: 2.5
findings:
  abdominal-distension: 0.8
  abdominal-guarding: 0.2
  abdominal-hernia: 0.2
  abdominal-mass: 0.025
  abdominal-pain: 0.985
  abdominal-tenderness: 0.8
  acute-distress: 0.2
  alkalemia: 0.025
  anorexia: 0.5
  bilious-vomiting: 0.5
  bloating: 0.5
  bowel-air-fluid-levels: 0.8
  bowel-transition-point: 0.8
  bowel-wall-thickening: 0.025
  colicky-pain: 0.5
  constipation: 0.8
  course-days: 0.5
  course-hours: 0.5
  crampy-abdominal-pain: 0.8
  decreased-bowel-sounds: 0.2
  dehydration: 0.5
  diarrhea: 0.025
  diffuse-abdominal-pain: 0.5
  diffuse-abdominal-tenderness: 0.5
  dilated-small-bowel: 0.985
  dry-mouth: 0.025
  empty-rectum: 0.2
  epigastric-pain: 0.2
  epigastric-tenderness: 0.2
  feculent-vomiting: 0.025
  fever: 0.2
  gallstones: 0.025
  hiccups: 0.025
  high-bicarbonate: 0.2
  high-bun: 0.5
  high-bun-creatinine-ratio: 0.2
  high-creatinine: 0.2
  high-lactate: 0.2
  high-pancreatic-enzymes: 0.025
  high-pitched-bowel-sounds: 0.5
  hyperactive-bowel-sounds: 0.5
  hypochloremia: 0.2
  hypokalemia: 0.2
  hyponatremia: 0.2
  hypotension: 0.025
  ill-appearance: 0.2
  left-shift: 0.025
  leukocytosis: 0.5
  lower-abdominal-pain: 0.2
  nausea: 0.8
  neutrophilia: 0.2
  obstipation: 0.8
  oliguria: 0.025
  orthostatic-hypotension: 0.025
  pelvic-free-fluid: 0.025
  periumbilical-pain: 0.5
  periumbilical-tenderness: 0.2
  pneumobilia: 0.025
  postprandial-vomiting: 0.025
  rebound-tenderness: 0.025
  recurrent-abdominal-pain: 0.2
  scrotal-swelling: 0.025
  severe-abdominal-pain: 0.2
  small-bowel-mass: 0.025
  succussion-splash: 0.025
  sudden-abdominal-pain: 0.2
  tachycardia: 0.5
  tachypnea: 0.025
  tympanitic-abdomen: 0.5
  vomiting: 0.8
