# yaml-language-server: $schema=../../schema/disease.json
name: Pneumatosis cystoides intestinalis
synonyms: [intestinal pneumatosis cystoides, pneumatosis coli, benign pneumatosis intestinalis]
mondo: MONDO:0006912
icd10cm: [K63.89]
expected: 0.0000012
ages: {"<15": 0.25, 15-44: 0.5, 45-64: 1.3, 65+: 2}
usual_ages: {from: 17, to: 85}
urgency: routine
course: chronic
risks:
  chemotherapy: 4
  corticosteroid-use: 5
  known-copd: 4
  known-sjogren-or-scleroderma: 12
  prior-transplant: 5
findings:
  abdominal-distension: 0.52
  abdominal-pain: 0.6
  abdominal-tenderness: 0.3
  anorexia: 0.15
  bloating: 0.32
  constipation: 0.22
  course-days: 0.28
  course-hours: 0.12
  course-months: 0.35
  course-weeks: 0.2
  diarrhea: 0.27
  dilated-small-bowel: 0.17
  flatulence: 0.12
  gas-cysts-in-bowel-wall: 0.78
  hematochezia: 0.12
  high-crp: 0.22
  incidental-presentation: 0.25
  mucus-in-stool: 0.08
  multinucleated-giant-cells: 0.2
  nausea: 0.25
  pneumatosis-intestinalis: 0.95
  pneumoperitoneum: 0.45
  portal-venous-gas: 0.09
  submucosal-gut-mass: 0.25
  tympanitic-abdomen: 0.2
  vomiting: 0.22
  weight-loss: 0.15
