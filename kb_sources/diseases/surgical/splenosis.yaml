# yaml-language-server: $schema=../../schema/disease.json
name: Splenosis
synonyms: [abdominal splenosis, thoracic splenosis, intrahepatic splenosis, pelvic splenosis]
icd10cm: [D73.89]
expected: 0.0000007
ages: {"<15": 0.05, 15-44: 1, 45-64: 1.6, 65+: 1}
usual_ages: {from: 24, to: 75}
sexes: {male: 1.5, female: 1}
urgency: routine
course: chronic
findings:
  abdominal-pain: 0.35
  abdominal-tenderness: 0.15
  abdominal-trauma: 0.55
  adnexal-mass: 0.09
  chest-pain: 0.07
  circumscribed-mass: 0.58
  course-days: 0.1
  course-hours: 0.05
  course-months: 0.55
  course-weeks: 0.12
  ectopic-splenic-tissue: 0.93
  gi-bleeding: 0.04
  hypervascular-mass: 0.42
  incidental-presentation: 0.58
  liver-mass: 0.25
  liver-mass-arterial-enhancement: 0.17
  mesenteric-mass: 0.13
  multiple-lung-nodules: 0.1
  pancreatic-mass: 0.06
  pelvic-pain: 0.12
  peritoneal-nodules: 0.45
  pleural-thickening: 0.12
  prior-splenectomy: 0.92
  restricted-diffusion: 0.12
  retroperitoneal-mass: 0.09
  road-accident: 0.35
  submucosal-gut-mass: 0.07
