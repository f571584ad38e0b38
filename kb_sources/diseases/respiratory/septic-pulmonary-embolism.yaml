# yaml-language-server: $schema=../../schema/disease.json
name: Septic pulmonary embolism
synonyms: [septic pulmonary emboli, septic lung emboli, septic embolic pneumonia]
icd10cm: [I26.90, I26.01]
expected: 0.000004
ages: {"<15": 0.4, 15-44: 1.4, 45-64: 1.1, 65+: 0.9}
usual_ages: {from: 13, to: 79}
sexes: {male: 1.6, female: 1}
urgency: emergency
course: acute
causes:
  sepsis: 0.6
risks:
  cardiac-device: 4
  central-venous-catheter: 8
  injection-drug-use: 20
  known-diabetes: 2.5
  recent-skin-infection: 5
findings:
  cavitating-nodules: 0.68
  chills: 0.45
  cough: 0.52
  course-days: 0.58
  course-hours: 0.07
  course-months: 0.03
  course-weeks: 0.32
  crackles: 0.38
  dyspnea: 0.6
  feeding-vessel-nodules: 0.55
  fever: 0.88
  hemoptysis: 0.15
  high-crp: 0.9
  high-d-dimer: 0.35
  high-procalcitonin: 0.42
  hypotension: 0.25
  hypoxemia: 0.45
  klebsiella: 0.13
  leukocytosis: 0.8
  liver-abscess: 0.1
  malaise: 0.35
  multiple-lung-nodules: 0.9
  peripheral-consolidation: 0.38
  pleural-effusion: 0.48
  pleuritic-chest-pain: 0.45
  positive-blood-culture: 0.8
  pulmonary-infarct-sign: 0.25
  staphylococcus-aureus: 0.55
  tachycardia: 0.65
  tachypnea: 0.48
  thrombocytopenia: 0.3
  valve-vegetation: 0.3
  vein-thrombosis-any-site: 0.2
