# yaml-language-server: $schema=../../schema/disease.json
name: Upper extremity deep vein thrombosis
synonyms:
  - Paget-Schroetter syndrome
  - effort thrombosis
  - subclavian vein thrombosis
  - axillary vein thrombosis
  - catheter-related thrombosis
icd10cm: [I82.A1, I82.B1]
expected: 0.00015
ages: {"<15": 0.15, 15-44: 1, 45-64: 1.3, 65+: 1.5}
usual_ages: {from: 19, to: 80}
sexes: {male: 1.1, female: 1}
urgency: urgent
course: acute
broader: deep-vein-thrombosis
causes:
  pulmonary-embolism: 0.07
risks:
  athlete: 4
  cardiac-device: 5
  central-venous-catheter: 50
  chemotherapy: 6
  injection-drug-use: 5
  known-cancer: 4.5
  known-thrombophilia: 5
  on-dialysis: 4
  oral-contraceptive-use: 2
  overhead-activity: 8
  recent-hospitalization: 3
  recent-surgery: 2.5
  strenuous-exercise: 4
findings:
  arm-elevation-symptoms: 0.22
  arm-pain: 0.68
  arm-swelling: 0.9
  arm-weakness: 0.09
  catheter-site-inflammation: 0.07
  cervical-rib: 0.04
  course-days: 0.6
  course-hours: 0.3
  course-months: 0.01
  course-weeks: 0.09
  cyanosis: 0.25
  dilated-chest-wall-veins: 0.38
  dyspnea: 0.09
  facial-swelling: 0.07
  forearm-pain: 0.15
  gradual-onset: 0.2
  hand-numbness: 0.17
  hand-swelling: 0.42
  high-crp: 0.35
  high-d-dimer: 0.85
  jugular-vein-thrombus: 0.25
  leukocytosis: 0.17
  limb-swelling: 0.85
  local-tenderness: 0.42
  low-grade-fever: 0.09
  muscle-swelling: 0.12
  neck-pain: 0.14
  palpable-venous-cord: 0.17
  pleuritic-chest-pain: 0.05
  puffy-fingers: 0.12
  pulmonary-artery-filling-defect: 0.08
  shoulder-pain: 0.25
  skin-erythema: 0.32
  skin-tenderness: 0.1
  skin-warmth: 0.3
  sudden-onset: 0.42
  superficial-vein-thrombus: 0.2
  tachycardia: 0.13
  tender-neck-swelling: 0.08
  thrombosis-at-unusual-site: 0.45
  venous-thrombus-on-imaging: 0.95
  worse-with-use: 0.32
