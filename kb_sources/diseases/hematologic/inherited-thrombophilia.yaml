# yaml-language-server: $schema=../../schema/disease.json
# Its numbers are for patients of none of its subtypes, or whose subtype is not yet known.
name: Inherited thrombophilia
synonyms: [thrombophilia, hereditary thrombophilia, prothrombin gene mutation]
mondo: MONDO:0100240
icd10cm: [D68.52]
expected: 0.000006
ages: {"<15": 0.33, 15-44: 1.8, 45-64: 1.2, 65+: 0.66}
usual_ages: {from: 19, to: 65}
urgency: routine
course: relapsing
risks:
  long-journey: 1.4
  northern-european-ancestry: 1.4
  oral-contraceptive-use: 3.5
  postpartum: 3
  pregnancy: 2.7
  prior-venous-thromboembolism: 12
  recurrent-miscarriage: 2.6
findings:
  abdominal-pain: 0.061
  activated-protein-c-resistance: 0.15
  arm-swelling: 0.03
  arterial-thrombosis: 0.055
  calf-pain: 0.35
  calf-tenderness: 0.3
  cerebral-infarct: 0.04
  course-days: 0.54
  course-hours: 0.24
  course-months: 0.097
  course-weeks: 0.13
  dural-sinus-occlusion: 0.055
  dyspnea: 0.22
  family-thrombosis: 0.5
  headache: 0.086
  hemoptysis: 0.03
  hepatic-vein-occlusion: 0.02
  high-d-dimer: 0.72
  high-homocysteine: 0.08
  homans-sign: 0.061
  hypoxemia: 0.11
  incidental-presentation: 0.12
  ivc-thrombus: 0.054
  jugular-vein-thrombus: 0.015
  leg-pain: 0.45
  leg-warmth-erythema: 0.21
  low-antithrombin: 0.04
  low-protein-c: 0.06
  low-protein-s: 0.06
  mesenteric-vessel-occlusion: 0.04
  palpable-venous-cord: 0.051
  papilledema: 0.025
  pleuritic-chest-pain: 0.15
  portal-vein-thrombosis: 0.042
  prothrombin-variant: 0.6
  pulmonary-artery-filling-defect: 0.25
  recurrent-thrombosis: 0.42
  renal-vein-thrombosis: 0.015
  right-heart-strain: 0.07
  seizure: 0.025
  superficial-vein-thrombus: 0.099
  syncope: 0.03
  tachycardia: 0.19
  tachypnea: 0.11
  thrombosis-at-unusual-site: 0.18
  unilateral-leg-swelling: 0.45
  venous-thrombus-on-imaging: 0.58
