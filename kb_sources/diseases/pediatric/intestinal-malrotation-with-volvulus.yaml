# yaml-language-server: $schema=../../schema/disease.json
name: Intestinal malrotation with volvulus
synonyms: [midgut volvulus, intestinal malrotation, malrotation of the gut, Ladd bands]
mondo: MONDO:0008666
icd10cm: [Q43.3]
expected: 0.00002
ages: {"<15": 8, 15-44: 0.3, 45-64: 0.12, 65+: 0.1}
usual_ages: {from: 0.004, to: 12}
sexes: {male: 1.5, female: 1}
urgency: emergency
course: acute
risks:
  newborn: 45
  known-congenital-heart-disease: 5
findings:
  abdominal-distension: 0.48
  abdominal-pain: 0.55
  abdominal-tenderness: 0.45
  acidemia: 0.22
  bilious-vomiting: 0.82
  bowel-adhesion-band: 0.3
  bowel-air-fluid-levels: 0.25
  bowel-transition-point: 0.35
  bowel-wall-thickening: 0.2
  closed-loop-obstruction: 0.25
  colicky-pain: 0.3
  constipation: 0.22
  course-days: 0.22
  course-hours: 0.62
  course-months: 0.11
  course-weeks: 0.05
  decreased-bowel-sounds: 0.22
  dehydration: 0.38
  dilated-small-bowel: 0.27
  distended-stomach: 0.45
  double-bubble-sign: 0.2
  drawing-up-legs: 0.15
  failure-to-thrive: 0.14
  feeding-intolerance: 0.4
  fussiness: 0.35
  hematochezia: 0.15
  high-lactate: 0.3
  hypotension: 0.15
  ill-appearance: 0.3
  inconsolable-crying: 0.27
  ischemic-bowel: 0.25
  lethargy: 0.27
  leukocytosis: 0.42
  low-bicarbonate: 0.27
  malpositioned-duodenum: 0.9
  nausea: 0.25
  pallor: 0.2
  peritoneal-signs: 0.14
  poor-feeding: 0.45
  recurrent-abdominal-pain: 0.2
  shock: 0.14
  sudden-onset: 0.55
  tachycardia: 0.52
  tachypnea: 0.22
  vomiting: 0.93
  weight-loss: 0.12
  whirl-sign: 0.75
