# yaml-language-server: $schema=../../schema/disease.json
name: Acute appendicitis
synonyms: [appendicitis, gangrenous appendicitis, inflamed appendix, perforated appendicitis, ruptured appendix]
mondo: MONDO:0005649
icd10cm: [K35, K36, K37]
icd9cm: ["540", "541", "542"]
expected: 0.002
ages: {"<15": 1.1, 15-44: 1.6, 45-64: 0.6, 65+: 0.35}
usual_ages: {from: 7, to: 63}
sexes: {male: 1.3, female: 1}
urgency: emergency
course: acute
causes:
  intestinal-perforation: 0.1
  intra-abdominal-abscess: 0.07
  paralytic-ileus: 0.04
  sepsis: 0.02
  small-bowel-obstruction: 0.01
findings:
  abdominal-distension: 0.03
  abdominal-guarding: 0.42
  abdominal-pain: 0.95
  abdominal-rigidity: 0.17
  abdominal-tenderness: 0.88
  acute-distress: 0.17
  adnexal-tenderness: 0.03
  anorexia: 0.72
  bloating: 0.1
  bowel-perforation-seen: 0.12
  bowel-wall-thickening: 0.12
  cervical-motion-tenderness: 0.03
  chills: 0.17
  colicky-pain: 0.1
  constipation: 0.12
  course-days: 0.28
  course-hours: 0.7
  course-weeks: 0.02
  crampy-abdominal-pain: 0.17
  decreased-activity: 0.12
  decreased-bowel-sounds: 0.17
  dehydration: 0.12
  diarrhea: 0.17
  diffuse-abdominal-pain: 0.17
  diffuse-abdominal-tenderness: 0.03
  dysuria: {rate: 0.0506, source: NHAMCS 2016-2021 without 2019, n: 163}  # written as 0.03
  epigastric-pain: 0.17
  fatigue: 0.14
  fever: 0.5
  flank-pain: 0.03
  gait-disturbance: 0.12
  gradual-onset: 0.35
  high-crp: 0.78
  high-esr: 0.17
  high-fever: {rate: 0.0157, source: NHAMCS 2016-2021 without 2019, n: 153}  # written as 0.03
  ileocecal-thickening: 0.12
  ill-appearance: 0.03
  inflamed-appendix: 0.93
  intra-abdominal-collection: 0.1
  ketonuria: 0.2
  left-shift: 0.42
  leukocytosis: 0.8
  low-grade-fever: 0.42
  lower-abdominal-pain: 0.88
  malaise: 0.22
  mcburney-tenderness: 0.66
  mesenteric-lymphadenopathy: 0.12
  microscopic-hematuria: 0.03
  nausea: 0.66
  neutrophilia: 0.66
  pain-migrating-to-rlq: 0.52
  pain-on-changing-position: 0.25
  pain-waking-at-night: 0.1
  pelvic-free-fluid: 0.17
  pelvic-pain: 0.03
  pericolic-fat-stranding: 0.17
  peritoneal-signs: 0.66
  periumbilical-pain: 0.42
  periumbilical-tenderness: 0.17
  progressive-course: 0.38
  psoas-sign: 0.17
  purulent-peritoneal-fluid: 0.08
  pyuria: 0.17
  rebound-tenderness: 0.42
  rectal-pain: 0.03
  rlq-mass: 0.03
  rlq-pain: 0.85
  rlq-tenderness: 0.88
  rovsing-sign: 0.3
  ruq-pain: 0.03
  ruq-tenderness: 0.03
  severe-abdominal-pain: 0.32
  sudden-abdominal-pain: 0.12
  sudden-onset: 0.17
  suprapubic-tenderness: 0.08
  tachycardia: {rate: 0.227, source: NHAMCS 2016-2021 without 2019, n: 112}  # written as 0.42
  tachypnea: {probability: 0.01, source: NHAMCS 2016-2021 without 2019, n: 110}  # written as 0.03
  urinary-frequency: 0.03
  vomiting: 0.55
  worse-with-use: 0.45
