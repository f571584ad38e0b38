# yaml-language-server: $schema=../../schema/disease.json
name: Intussusception
synonyms: [ileocolic intussusception, bowel telescoping, intestinal invagination, ileoileal intussusception]
mondo: MONDO:0007835
icd10cm: [K56.1]
expected: 0.00012
ages: {"<15": 8, 15-44: 0.35, 45-64: 0.35, 65+: 0.4}
usual_ages: {from: 0.3, to: 7}
sexes: {male: 1.6, female: 1}
urgency: emergency
course: acute
risks:
  recent-viral-illness: 3
  recent-diarrheal-illness: 3
  recent-respiratory-infection: 2
  prior-gastric-surgery: 4
findings:
  abdominal-distension: 0.3
  abdominal-guarding: 0.17
  abdominal-mass: 0.38
  abdominal-pain: 0.88
  abdominal-tenderness: 0.55
  anemia: 0.15
  anorexia: 0.35
  bilious-vomiting: 0.22
  bloody-diarrhea: 0.15
  bowel-air-fluid-levels: 0.27
  bowel-target-sign: 0.94
  bowel-wall-thickening: 0.35
  colicky-pain: 0.72
  constipation: 0.14
  course-days: 0.27
  course-hours: 0.62
  course-months: 0.04
  course-weeks: 0.07
  crampy-abdominal-pain: 0.65
  crying-spells: 0.35
  currant-jelly-stool: 0.25
  decreased-activity: 0.3
  decreased-bowel-sounds: 0.17
  dehydration: 0.22
  diarrhea: 0.2
  dilated-small-bowel: 0.35
  drawing-up-legs: 0.42
  episodic-course: 0.58
  fecal-occult-blood: 0.58
  fever: 0.18
  fussiness: 0.48
  hematochezia: 0.38
  high-crp: 0.3
  hypotonia: 0.08
  ill-appearance: 0.2
  inconsolable-crying: 0.48
  ischemic-bowel: 0.1
  lasting-minutes: 0.2
  lethargy: 0.35
  leukocytosis: 0.4
  mesenteric-lymphadenopathy: 0.32
  mucus-in-stool: 0.22
  nausea: 0.32
  pallor: 0.27
  pelvic-free-fluid: 0.25
  peritoneal-signs: 0.07
  periumbilical-pain: 0.22
  poor-feeding: 0.32
  rhinorrhea: 0.1
  rlq-pain: 0.2
  ruq-mass: 0.22
  sausage-shaped-mass: 0.32
  severe-abdominal-pain: 0.45
  shock: 0.04
  small-bowel-mass: 0.14
  sudden-onset: 0.52
  tachycardia: 0.42
  vomiting: 0.75
  weight-loss: 0.07
