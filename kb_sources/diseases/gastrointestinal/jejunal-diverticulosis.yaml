# yaml-language-server: $schema=../../schema/disease.json
name: Jejunal diverticulosis
synonyms: [jejunal diverticulitis, jejunoileal diverticulosis, small bowel diverticulosis, perforated jejunal diverticulum]
icd10cm: [K57.0, K57.1]
expected: 0.000003
ages: {"<15": 0.01, 15-44: 0.1, 45-64: 0.8, 65+: 3}
usual_ages: {from: 45, to: 90}
sexes: {male: 1.4, female: 1}
urgency: urgent
course: acute
causes:
  intestinal-perforation: 0.2
  small-bowel-obstruction: 0.15
risks:
  known-diverticulosis: 4
findings:
  abdominal-distension: 0.38
  abdominal-guarding: 0.25
  abdominal-pain: 0.88
  abdominal-tenderness: 0.72
  anemia: 0.25
  bloating: 0.3
  bowel-perforation-seen: 0.2
  bowel-wall-thickening: 0.42
  colonic-diverticula: 0.32
  constipation: 0.2
  course-days: 0.47
  course-hours: 0.28
  course-months: 0.15
  course-weeks: 0.1
  diarrhea: 0.13
  diffuse-abdominal-pain: 0.32
  dilated-small-bowel: 0.25
  fever: 0.32
  hematochezia: 0.1
  high-crp: 0.65
  incidental-presentation: 0.12
  intra-abdominal-collection: 0.2
  left-sided-abdominal-pain: 0.32
  leukocytosis: 0.62
  low-b12: 0.1
  melena: 0.12
  nausea: 0.48
  pericolic-fat-stranding: 0.42
  periumbilical-pain: 0.22
  pneumoperitoneum: 0.2
  rebound-tenderness: 0.17
  small-bowel-diverticula: 0.95
  tachycardia: 0.35
  vomiting: 0.42
  weight-loss: 0.09
