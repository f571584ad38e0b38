# yaml-language-server: $schema=../../schema/disease.json
name: Meckel diverticulum
synonyms:
  - Meckel's
  - Meckel diverticulitis
  - bleeding Meckel diverticulum
  - omphalomesenteric duct remnant
mondo: MONDO:0007955
icd10cm: [Q43.0]
expected: 0.00004
ages: {"<15": 3.5, 15-44: 1.1, 45-64: 0.35, 65+: 0.2}
usual_ages: {from: 0.8, to: 55}
sexes: {male: 2.5, female: 1}
urgency: urgent
course: acute
causes:
  intussusception: 0.12
  iron-deficiency-anemia: 0.15
  small-bowel-obstruction: 0.25
findings:
  abdominal-distension: 0.24
  abdominal-guarding: 0.16
  abdominal-pain: 0.55
  anemia: 0.5
  anorexia: 0.28
  bilious-vomiting: 0.14
  bowel-adhesion-band: 0.15
  bowel-air-fluid-levels: 0.2
  bowel-perforation-seen: 0.1
  bowel-target-sign: 0.11
  colicky-pain: 0.22
  course-days: 0.28
  course-hours: 0.52
  course-months: 0.12
  course-weeks: 0.08
  crampy-abdominal-pain: 0.28
  currant-jelly-stool: 0.17
  cystic-mass: 0.05
  diarrhea: 0.1
  dilated-small-bowel: 0.25
  dizziness: 0.17
  episodic-course: 0.3
  fatigue: 0.22
  fecal-occult-blood: 0.48
  fever: 0.17
  hematochezia: 0.52
  heterotopic-pancreatic-tissue: 0.08
  high-crp: 0.3
  hypotension: 0.09
  incidental-presentation: 0.14
  ischemic-bowel: 0.1
  leukocytosis: 0.35
  low-ferritin: 0.2
  meckel-scan-uptake: 0.85
  melena: 0.2
  microcytosis: 0.2
  nausea: 0.35
  neutrophilia: 0.3
  obstipation: 0.14
  painless-rectal-bleeding: 0.44
  pallor: 0.38
  pelvic-free-fluid: 0.17
  periumbilical-pain: 0.32
  pneumoperitoneum: 0.05
  purulent-peritoneal-fluid: 0.05
  rebound-tenderness: 0.16
  recurrent-abdominal-pain: 0.18
  rlq-pain: 0.35
  rlq-tenderness: 0.32
  severe-anemia: 0.2
  small-bowel-mass: 0.1
  syncope: 0.04
  tachycardia: 0.42
  vomiting: 0.35
