# yaml-language-server: $schema=../../schema/disease.json
name: Accessory spleen
synonyms: [intrapancreatic accessory spleen, torsion of an accessory spleen, supernumerary spleen]
icd10cm: [Q89.09]
expected: 0.0000007
ages: {"<15": 0.8, 15-44: 1.2, 45-64: 1.2, 65+: 0.7}
usual_ages: {from: 5, to: 72}
urgency: routine
course: chronic
findings:
  abdominal-mass: 0.17
  abdominal-pain: 0.33
  adrenal-mass: 0.07
  circumscribed-mass: 0.72
  course-days: 0.2
  course-hours: 0.12
  course-months: 0.4
  course-weeks: 0.1
  ectopic-splenic-tissue: 0.93
  fever: 0.1
  high-crp: 0.2
  hypervascular-mass: 0.42
  hypervascular-pancreatic-mass: 0.28
  incidental-presentation: 0.7
  leukocytosis: 0.2
  luq-pain: 0.2
  luq-tenderness: 0.12
  nausea: 0.22
  pancreatic-cystic-mass: 0.1
  pancreatic-mass: 0.38
  pericolic-fat-stranding: 0.13
  prior-splenectomy: 0.1
  restricted-diffusion: 0.1
  retroperitoneal-mass: 0.12
  somatostatin-receptor-uptake: 0.08
  vomiting: 0.17
  whirl-sign: 0.05
