# yaml-language-server: $schema=../../schema/disease.json
name: Intestinal perforation
synonyms:
  - bowel perforation
  - perforated bowel
  - perforated viscus
  - colonic perforation
  - small bowel perforation
  - fecal peritonitis
mondo: MONDO:0006807
icd10cm: [K63.1]
expected: 0.00045
ages: {"<15": 0.2, 15-44: 0.55, 45-64: 1.2, 65+: 2.8}
usual_ages: {from: 24, to: 87}
sexes: {male: 1.1, female: 1}
urgency: emergency
course: acute
causes:
  intra-abdominal-abscess: 0.22
  paralytic-ileus: 0.35
  sepsis: 0.48
risks:
  abdominal-trauma: 14
  chemotherapy: 3
  corticosteroid-use: 4
  known-colorectal-cancer: 6
  known-crohn-disease: 6
  known-diverticulosis: 5
  nsaid-use: 1.6
  penetrating-injury: 12
  recent-endoscopy: 7
  recent-surgery: 3
  swallowed-object: 14
  vegf-inhibitor-use: 10
findings:
  abdominal-distension: 0.58
  abdominal-guarding: 0.78
  abdominal-pain: 0.95
  abdominal-rigidity: 0.58
  acidemia: 0.28
  acute-distress: 0.52
  anemia: 0.28
  anorexia: 0.52
  bloating: 0.35
  bowel-adhesion-band: 0.1
  bowel-contrast-leak: 0.35
  bowel-perforation-seen: 0.7
  bowel-wall-thickening: 0.52
  chills: 0.25
  confusion: 0.15
  constipation: 0.32
  cool-extremities: 0.18
  course-days: 0.29
  course-hours: 0.68
  course-weeks: 0.03
  decreased-bowel-sounds: 0.65
  dehydration: 0.35
  diarrhea: 0.15
  diffuse-abdominal-pain: 0.65
  diffuse-abdominal-tenderness: 0.75
  dilated-small-bowel: 0.28
  escherichia-coli: 0.35
  fatigue: 0.26
  fever: 0.58
  high-bun: 0.38
  high-creatinine: 0.35
  high-crp: 0.88
  high-lactate: 0.55
  high-procalcitonin: 0.68
  hypoalbuminemia: 0.35
  hyponatremia: 0.22
  hypotension: 0.32
  ill-appearance: 0.65
  intra-abdominal-collection: 0.38
  ischemic-bowel: 0.1
  left-shift: 0.5
  leukocytosis: 0.72
  leukopenia: 0.1
  low-bicarbonate: 0.35
  lower-abdominal-pain: 0.35
  malaise: 0.29
  nausea: 0.62
  neutrophilia: 0.75
  obstipation: 0.32
  oliguria: 0.22
  pallor: 0.25
  pelvic-free-fluid: 0.62
  pericolic-fat-stranding: 0.45
  peritoneal-signs: 0.85
  pneumatosis-intestinalis: 0.08
  pneumoperitoneum: 0.85
  positive-blood-culture: 0.2
  purulent-peritoneal-fluid: 0.5
  rebound-tenderness: 0.7
  severe-abdominal-pain: 0.82
  shock: 0.22
  shoulder-pain: 0.09
  sudden-abdominal-pain: 0.68
  sweating: 0.25
  tachycardia: 0.78
  tachypnea: 0.5
  tympanitic-abdomen: 0.28
  vomiting: 0.48
  worse-with-use: 0.4
