# yaml-language-server: $schema=../../schema/disease.json
name: Intestinal malrotation with volvulus
synonyms: [midgut volvulus, intestinal malrotation, malrotation of the gut, Ladd bands]
mondo: MONDO:0008666
icd10cm: [Q43.3]
prior: 0.00002
ages: {"<15": 8, 15-44: 0.3, 45-64: 0.12, 65+: 0.1}
sexes: {male: 1.5, female: 1}
urgency: emergency
course: acute
risks:
  newborn: 45
  known-congenital-heart-disease: 5
findings:
  vomiting: 0.93
  malpositioned-duodenum: 0.9
  bilious-vomiting: 0.82
  whirl-sign: 0.75
  course-hours: 0.62
  abdominal-pain: 0.55
  sudden-onset: 0.55
  tachycardia: 0.52
  abdominal-distension: 0.48
  abdominal-tenderness: 0.45
  poor-feeding: 0.45
  distended-stomach: 0.45
  leukocytosis: 0.42
  dehydration: 0.38
  fussiness: 0.35
  high-lactate: 0.3
  inconsolable-crying: 0.27
  lethargy: 0.27
  dilated-small-bowel: 0.27
  low-bicarbonate: 0.27
  bowel-air-fluid-levels: 0.25
  course-days: 0.22
  constipation: 0.22
  recurrent-abdominal-pain: 0.2
  double-bubble-sign: 0.2
  hematochezia: 0.15
  shock: 0.14
  peritoneal-signs: 0.14
  failure-to-thrive: 0.14
  course-months: 0.11
  course-weeks: 0.05
