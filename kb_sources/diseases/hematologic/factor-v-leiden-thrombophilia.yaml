# yaml-language-server: $schema=../../schema/disease.json
name: Factor V Leiden thrombophilia
synonyms: [factor V Leiden, factor V Leiden mutation, hereditary resistance to activated protein C, FVL]
mondo: MONDO:0008560
icd10cm: [D68.51]
expected: 0.000025
ages: {"<15": 0.1, 15-44: 1.3, 45-64: 1.2, 65+: 0.8}
usual_ages: {from: 19, to: 65}
urgency: routine
course: relapsing
broader: inherited-thrombophilia
causes:
  deep-vein-thrombosis: 0.55
  pulmonary-embolism: 0.22
  superficial-thrombophlebitis: 0.1
  cerebral-venous-sinus-thrombosis: 0.04
risks:
  family-thrombosis: 15
  prior-venous-thromboembolism: 12
  oral-contraceptive-use: 4
  pregnancy: 3
  northern-european-ancestry: 2
  long-journey: 2
  recurrent-miscarriage: 3
findings:
  activated-protein-c-resistance: 0.95
  arterial-thrombosis: 0.04
  calf-pain: 0.42
  calf-tenderness: 0.32
  course-days: 0.55
  course-hours: 0.22
  course-months: 0.1
  course-weeks: 0.13
  dural-sinus-occlusion: 0.04
  dyspnea: 0.2
  headache: 0.08
  hemoptysis: 0.03
  hepatic-vein-occlusion: 0.02
  high-d-dimer: 0.68
  homans-sign: 0.12
  hypoxemia: 0.1
  incidental-presentation: 0.15
  ivc-thrombus: 0.04
  leg-pain: 0.5
  leg-warmth-erythema: 0.22
  palpable-venous-cord: 0.1
  pleuritic-chest-pain: 0.14
  portal-vein-thrombosis: 0.02
  pulmonary-artery-filling-defect: 0.22
  recurrent-thrombosis: 0.35
  superficial-vein-thrombus: 0.1
  tachycardia: 0.18
  tachypnea: 0.13
  thrombosis-at-unusual-site: 0.07
  unilateral-leg-swelling: 0.5
  venous-thrombus-on-imaging: 0.6
  venous-ulcer: 0.03
