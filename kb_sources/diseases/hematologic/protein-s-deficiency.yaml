# yaml-language-server: $schema=../../schema/disease.json
name: Protein S deficiency
synonyms: [hereditary protein S deficiency, congenital protein S deficiency, PROS1 deficiency]
mondo: MONDO:0002304
icd10cm: [D68.59]
expected: 0.000006
ages: {"<15": 0.3, 15-44: 1.7, 45-64: 0.9, 65+: 0.3}
usual_ages: {from: 16, to: 60}
urgency: routine
course: relapsing
broader: inherited-thrombophilia
causes:
  deep-vein-thrombosis: 0.52
  pulmonary-embolism: 0.28
  cerebral-venous-sinus-thrombosis: 0.08
  portal-vein-thrombosis: 0.06
risks:
  family-thrombosis: 18
  prior-venous-thromboembolism: 12
  oral-contraceptive-use: 3
  pregnancy: 2
  recurrent-miscarriage: 4
  asian-ancestry: 2
findings:
  abdominal-pain: 0.12
  arterial-thrombosis: 0.09
  calf-pain: 0.36
  calf-tenderness: 0.28
  cerebral-infarct: 0.06
  course-days: 0.52
  course-hours: 0.25
  course-months: 0.1
  course-weeks: 0.13
  dural-sinus-occlusion: 0.08
  dyspnea: 0.25
  headache: 0.1
  hemoptysis: 0.04
  high-d-dimer: 0.75
  hypoxemia: 0.12
  ivc-thrombus: 0.06
  leg-pain: 0.45
  leg-warmth-erythema: 0.2
  low-protein-s: 0.95
  mesenteric-vessel-occlusion: 0.05
  pleuritic-chest-pain: 0.17
  portal-vein-thrombosis: 0.06
  pulmonary-artery-filling-defect: 0.28
  purpura-fulminans: 0.02
  recurrent-thrombosis: 0.42
  right-heart-strain: 0.08
  seizure: 0.04
  skin-necrosis: 0.04
  superficial-vein-thrombus: 0.12
  tachycardia: 0.2
  tachypnea: 0.15
  thrombosis-at-unusual-site: 0.15
  unilateral-leg-swelling: 0.45
  venous-thrombus-on-imaging: 0.55
