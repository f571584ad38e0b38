# yaml-language-server: $schema=../../schema/disease.json
name: Antithrombin deficiency
synonyms: [antithrombin III deficiency, hereditary antithrombin deficiency, SERPINC1 deficiency]
mondo: MONDO:0013144
icd10cm: [D68.59]
expected: 0.000003
ages: {"<15": 0.3, 15-44: 1.8, 45-64: 0.8, 65+: 0.3}
usual_ages: {from: 16, to: 58}
urgency: routine
course: relapsing
broader: inherited-thrombophilia
causes:
  deep-vein-thrombosis: 0.6
  pulmonary-embolism: 0.32
  cerebral-venous-sinus-thrombosis: 0.06
  portal-vein-thrombosis: 0.06
risks:
  family-thrombosis: 22
  prior-venous-thromboembolism: 14
  oral-contraceptive-use: 3
  pregnancy: 5
  postpartum: 5
  recurrent-miscarriage: 3
  heparin-use: 4
findings:
  abdominal-pain: 0.12
  arterial-thrombosis: 0.04
  calf-pain: 0.4
  calf-tenderness: 0.3
  course-days: 0.55
  course-hours: 0.27
  course-months: 0.07
  course-weeks: 0.11
  dural-sinus-occlusion: 0.06
  dyspnea: 0.28
  headache: 0.08
  hemoptysis: 0.04
  high-d-dimer: 0.8
  hypoxemia: 0.14
  ivc-thrombus: 0.1
  leg-pain: 0.5
  leg-warmth-erythema: 0.22
  low-antithrombin: 0.95
  mesenteric-vessel-occlusion: 0.06
  pleuritic-chest-pain: 0.18
  portal-vein-thrombosis: 0.06
  pulmonary-artery-filling-defect: 0.32
  recurrent-thrombosis: 0.48
  renal-vein-thrombosis: 0.02
  right-heart-strain: 0.1
  seizure: 0.03
  superficial-vein-thrombus: 0.06
  syncope: 0.04
  tachycardia: 0.24
  tachypnea: 0.17
  thrombosis-at-unusual-site: 0.15
  unilateral-leg-swelling: 0.52
  venous-thrombus-on-imaging: 0.62
  hepatic-vein-occlusion: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
