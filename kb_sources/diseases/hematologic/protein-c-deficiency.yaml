# yaml-language-server: $schema=../../schema/disease.json
name: Protein C deficiency
synonyms: [hereditary protein C deficiency, congenital protein C deficiency, PROC deficiency]
mondo: MONDO:0019145
icd10cm: [D68.59]
expected: 0.000006
ages: {"<15": 0.7, 15-44: 1.6, 45-64: 0.8, 65+: 0.3}
usual_ages: {from: 12, to: 58}
urgency: routine
course: relapsing
broader: inherited-thrombophilia
causes:
  deep-vein-thrombosis: 0.52
  pulmonary-embolism: 0.25
  cerebral-venous-sinus-thrombosis: 0.07
  portal-vein-thrombosis: 0.07
risks:
  family-thrombosis: 18
  prior-venous-thromboembolism: 12
  oral-contraceptive-use: 3
  pregnancy: 2
  anticoagulant-use: 3
findings:
  abdominal-pain: 0.13
  arterial-thrombosis: 0.07
  bullae: 0.05
  calf-pain: 0.36
  calf-tenderness: 0.28
  cerebral-infarct: 0.05
  course-days: 0.52
  course-hours: 0.25
  course-months: 0.1
  course-weeks: 0.13
  dural-sinus-occlusion: 0.07
  dyspnea: 0.22
  headache: 0.09
  hemoptysis: 0.03
  high-d-dimer: 0.75
  hypoxemia: 0.11
  ivc-thrombus: 0.06
  leg-pain: 0.45
  leg-warmth-erythema: 0.2
  low-fibrinogen: 0.06
  low-protein-c: 0.95
  mesenteric-vessel-occlusion: 0.06
  painful-rash: 0.1
  pleuritic-chest-pain: 0.15
  portal-vein-thrombosis: 0.07
  pulmonary-artery-filling-defect: 0.25
  purpura: 0.14
  purpura-fulminans: 0.07
  recurrent-thrombosis: 0.42
  right-heart-strain: 0.07
  seizure: 0.04
  skin-necrosis: 0.14
  superficial-vein-thrombus: 0.1
  tachycardia: 0.2
  tachypnea: 0.13
  thrombocytopenia: 0.09
  thrombosis-at-unusual-site: 0.16
  thrombotic-microangiopathy-histology: 0.08
  unilateral-leg-swelling: 0.45
  venous-thrombus-on-imaging: 0.55
  vomiting: 0.07
