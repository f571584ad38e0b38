# yaml-language-server: $schema=../../schema/disease.json
name: Gallstone ileus
synonyms:
  - gallstone obstruction of the bowel
  - gallstone bowel obstruction
  - cholecystoenteric fistula with obstruction
icd10cm: [K56.3]
expected: 0.00002
ages: {"<15": 0.001, 15-44: 0.03, 45-64: 0.45, 65+: 4.8}
usual_ages: {from: 56, to: 92}
sexes: {male: 0.25, female: 1}
urgency: emergency
course: acute
broader: small-bowel-obstruction
risks:
  frailty: 2.5
  known-diabetes: 1.6
  known-gallstones: 14
findings:
  abdominal-distension: 0.77
  abdominal-guarding: 0.2
  abdominal-pain: 0.92
  abdominal-tenderness: 0.72
  anorexia: 0.44
  biliary-colic: 0.25
  bilious-vomiting: 0.48
  bloating: 0.4
  bowel-air-fluid-levels: 0.66
  bowel-transition-point: 0.82
  colicky-pain: 0.52
  confusion: 0.1
  constipation: 0.6
  course-days: 0.64
  course-hours: 0.28
  course-months: 0.01
  course-weeks: 0.07
  crampy-abdominal-pain: 0.6
  decreased-bowel-sounds: 0.25
  dehydration: 0.55
  diffuse-abdominal-pain: 0.45
  dilated-small-bowel: 0.9
  distended-stomach: 0.35
  dry-mouth: 0.35
  ectopic-gallstone: 0.88
  enteric-fistula: 0.55
  epigastric-pain: 0.28
  episodic-course: 0.38
  feculent-vomiting: 0.14
  fever: 0.16
  gallbladder-wall-thickening: 0.45
  gallstones: 0.58
  generalized-weakness: 0.28
  high-alkaline-phosphatase: 0.2
  high-bun: 0.48
  high-creatinine: 0.42
  high-crp: 0.62
  high-lactate: 0.22
  high-pitched-bowel-sounds: 0.28
  hyperbilirubinemia: 0.17
  hypochloremia: 0.28
  hypokalemia: 0.28
  hyponatremia: 0.28
  hypotension: 0.12
  jaundice: 0.09
  leukocytosis: 0.5
  nausea: 0.85
  neutrophilia: 0.48
  obstipation: 0.55
  oliguria: 0.14
  periumbilical-pain: 0.28
  pneumobilia: 0.72
  ruq-pain: 0.25
  tachycardia: 0.38
  tympanitic-abdomen: 0.44
  vomiting: 0.88
