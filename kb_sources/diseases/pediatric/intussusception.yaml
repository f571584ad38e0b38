# yaml-language-server: $schema=../../schema/disease.json
name: Intussusception
synonyms: [ileocolic intussusception, bowel telescoping, intestinal invagination, ileoileal intussusception]
mondo: MONDO:0007835
icd10cm: [K56.1]
prior: 0.00012
ages: {"<15": 8, 15-44: 0.35, 45-64: 0.35, 65+: 0.4}
sexes: {male: 1.6, female: 1}
urgency: emergency
course: acute
risks:
  recent-viral-illness: 3
  recent-diarrheal-illness: 3
  recent-respiratory-infection: 2
  prior-gastric-surgery: 4
findings:
  bowel-target-sign: 0.94
  abdominal-pain: 0.88
  vomiting: 0.75
  colicky-pain: 0.72
  crampy-abdominal-pain: 0.65
  course-hours: 0.62
  episodic-course: 0.58
  fecal-occult-blood: 0.58
  abdominal-tenderness: 0.55
  sudden-onset: 0.52
  inconsolable-crying: 0.48
  fussiness: 0.48
  drawing-up-legs: 0.42
  tachycardia: 0.42
  leukocytosis: 0.4
  hematochezia: 0.38
  abdominal-mass: 0.38
  lethargy: 0.35
  anorexia: 0.35
  dilated-small-bowel: 0.35
  nausea: 0.32
  sausage-shaped-mass: 0.32
  poor-feeding: 0.32
  mesenteric-lymphadenopathy: 0.32
  abdominal-distension: 0.3
  course-days: 0.27
  pallor: 0.27
  bowel-air-fluid-levels: 0.27
  currant-jelly-stool: 0.25
  bilious-vomiting: 0.22
  ruq-mass: 0.22
  dehydration: 0.22
  diarrhea: 0.2
  fever: 0.18
  constipation: 0.14
  small-bowel-mass: 0.14
  course-weeks: 0.07
  peritoneal-signs: 0.07
  course-months: 0.04
