# yaml-language-server: $schema=../../schema/disease.json
name: Retained surgical sponge
synonyms:
  - gossypiboma
  - textiloma
  - retained surgical item
  - retained swab
  - retained surgical gauze
icd10cm: [T81.5]
expected: 0.000008
ages: {"<15": 0.08, 15-44: 1.3, 45-64: 1.3, 65+: 0.9}
usual_ages: {from: 24, to: 72}
sexes: {male: 0.5, female: 1}
urgency: urgent
course: chronic
causes:
  intra-abdominal-abscess: 0.28
  small-bowel-obstruction: 0.22
risks:
  obesity: 1.4
  previous-cesarean: 5
  prior-cholecystectomy: 3
  prior-pelvic-surgery: 6
  recent-cesarean: 8
  recent-surgery: 6
findings:
  abdominal-cystic-mass: 0.25
  abdominal-distension: 0.32
  abdominal-mass: 0.55
  abdominal-pain: 0.78
  abdominal-tenderness: 0.55
  anemia: 0.28
  anorexia: 0.28
  antibiotic-failure: 0.17
  bowel-adhesion-band: 0.4
  bowel-air-fluid-levels: 0.17
  calcified-mass: 0.15
  chills: 0.12
  chronic-inflammatory-infiltrate: 0.25
  circumscribed-mass: 0.58
  constipation: 0.25
  course-days: 0.13
  course-hours: 0.04
  course-months: 0.58
  course-weeks: 0.25
  cystic-mass: 0.35
  diarrhea: 0.08
  dilated-small-bowel: 0.22
  draining-sinus: 0.14
  dysuria: 0.05
  enteric-fistula: 0.17
  fatigue: 0.2
  fever: 0.32
  granulomatous-inflammation: 0.48
  heterogeneous-mass: 0.45
  high-crp: 0.55
  high-esr: 0.4
  incidental-presentation: 0.14
  intra-abdominal-collection: 0.35
  leukocytosis: 0.42
  lower-abdominal-pain: 0.4
  malaise: 0.24
  mobile-mass: 0.17
  multinucleated-giant-cells: 0.55
  nausea: 0.38
  painful-mass: 0.3
  pelvic-pain: 0.17
  poor-wound-healing: 0.14
  prior-abdominal-surgery: 0.88
  recurrent-abdominal-pain: 0.48
  retained-sponge-sign: 0.85
  solid-cystic-mass: 0.3
  vomiting: 0.35
  weight-loss: 0.24
  wound-pus: 0.15
