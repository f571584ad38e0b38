# yaml-language-server: $schema=../../schema/disease.json
name: Ovarian vein thrombosis
synonyms: [postpartum ovarian vein thrombosis, septic pelvic thrombophlebitis, gonadal vein thrombosis]
icd10cm: [I82.890]
expected: 0.0000015
ages: {"<15": 0.01, 15-44: 2.3, 45-64: 0.6, 65+: 0.25}
usual_ages: {from: 20, to: 64}
urgency: urgent
course: acute
sex: female
causes:
  pulmonary-embolism: 0.1
risks:
  known-cancer: 3
  known-thrombophilia: 6
  prior-pelvic-surgery: 3
  recent-cesarean: 15
  recent-covid: 3
findings:
  abdominal-guarding: 0.2
  abdominal-pain: 0.88
  adnexal-mass: 0.17
  anemia: 0.3
  antibiotic-failure: 0.25
  chills: 0.25
  course-days: 0.68
  course-hours: 0.2
  course-months: 0.02
  course-weeks: 0.1
  enlarged-uterus: 0.27
  fever: 0.58
  flank-pain: 0.32
  high-crp: 0.68
  high-d-dimer: 0.45
  hydronephrosis: 0.1
  ivc-thrombus: 0.22
  leukocytosis: 0.58
  llq-pain: 0.18
  nausea: 0.32
  ovarian-vein-thrombus: 0.95
  pelvic-pain: 0.28
  pericolic-fat-stranding: 0.22
  postpartum: 0.62
  rlq-pain: 0.55
  rlq-tenderness: 0.48
  tachycardia: 0.42
  uterine-tenderness: 0.17
  vomiting: 0.2
