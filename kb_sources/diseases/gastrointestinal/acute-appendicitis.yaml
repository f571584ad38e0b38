# yaml-language-server: $schema=../../schema/disease.json
name: Acute appendicitis
synonyms: [appendicitis, perforated appendicitis]
mondo: MONDO:0005649
icd10cm: [K35, K36, K37]
icd9cm: ["540", "541", "542"]
urgency: emergency
course: acute
causes:
  sepsis: 0.02
  small-bowel-obstruction: 0.01
findings:
  abdominal-distension: 0.025
  abdominal-guarding: 0.5
  abdominal-pain: 0.985
  abdominal-rigidity: 0.2
  abdominal-tenderness: 0.985
  acute-distress: 0.2
  adnexal-tenderness: 0.025
  anorexia: 0.8
  bowel-wall-thickening: 0.025
  cervical-motion-tenderness: 0.025
  chills: 0.2
  constipation: 0.025
  course-days: 0.5
  course-hours: 0.8
  crampy-abdominal-pain: 0.2
  decreased-bowel-sounds: 0.2
  dehydration: 0.025
  diarrhea: 0.2
  diffuse-abdominal-pain: 0.2
  diffuse-abdominal-tenderness: 0.025
  dysuria: 0.025
  epigastric-pain: 0.2
  fever: 0.5
  flank-pain: 0.025
  high-crp: 0.8
  high-esr: 0.2
  high-fever: 0.025
  ill-appearance: 0.025
  inflamed-appendix: 0.985
  left-shift: 0.5
  leukocytosis: 0.8
  llq-pain: 0.025
  low-grade-fever: 0.5
  malaise: 0.2
  mcburney-tenderness: 0.8
  microscopic-hematuria: 0.025
  nausea: 0.8
  neutrophilia: 0.8
  pain-migrating-to-rlq: 0.5
  pelvic-free-fluid: 0.2
  pelvic-pain: 0.025
  pericolic-fat-stranding: 0.2
  peritoneal-signs: 0.8
  periumbilical-pain: 0.5
  periumbilical-tenderness: 0.2
  psoas-sign: 0.2
  pyuria: 0.2
  rebound-tenderness: 0.5
  rectal-pain: 0.025
  rlq-mass: 0.025
  rlq-pain: 0.8
  rlq-tenderness: 0.985
  rovsing-sign: 0.5
  ruq-pain: 0.025
  ruq-tenderness: 0.025
  severe-abdominal-pain: 0.2
  sudden-abdominal-pain: 0.2
  sudden-onset: 0.2
  suprapubic-tenderness: 0.025
  tachycardia: 0.5
  tachypnea: 0.025
  tenesmus: 0.025
  urinary-frequency: 0.025
  vomiting: 0.5
  worse-with-use: 0.2
