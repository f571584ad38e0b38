# yaml-language-server: $schema=../../schema/disease.json
# Its numbers are a weighted mean of its subtypes', adjusted for patients who are of none of them.
name: Inherited thrombophilia
synonyms: [thrombophilia, hypercoagulable state, hereditary thrombophilia, prothrombin gene mutation]
mondo: MONDO:0100240
icd10cm: [D68.52]
expected: 0.000006
ages: {"<15": 0.33, 15-44: 1.8, 45-64: 1.2, 65+: 0.66}
usual_ages: {from: 19, to: 65}
urgency: routine
course: chronic
risks:
  long-journey: 1.4
  northern-european-ancestry: 1.4
  oral-contraceptive-use: 3.5
  pregnancy: 2.7
  prior-venous-thromboembolism: 12
  recurrent-miscarriage: 2.6
findings:
  abdominal-pain: 0.061
  activated-protein-c-resistance: 0.48
  arterial-thrombosis: 0.055
  calf-pain: 0.35
  calf-tenderness: 0.3
  course-days: 0.54
  course-hours: 0.24
  course-months: 0.097
  course-weeks: 0.13
  dural-sinus-occlusion: 0.055
  dyspnea: 0.22
  family-thrombosis: 0.6
  headache: 0.086
  high-d-dimer: 0.72
  homans-sign: 0.061
  hypoxemia: 0.11
  incidental-presentation: 0.076
  ivc-thrombus: 0.054
  leg-pain: 0.45
  leg-warmth-erythema: 0.21
  low-antithrombin: 0.11
  low-protein-c: 0.18
  low-protein-s: 0.18
  palpable-venous-cord: 0.051
  pleuritic-chest-pain: 0.15
  portal-vein-thrombosis: 0.042
  pulmonary-artery-filling-defect: 0.25
  recurrent-thrombosis: 0.6
  superficial-vein-thrombus: 0.099
  tachycardia: 0.19
  tachypnea: 0.11
  thin-skin: 0.056
  thrombosis-at-unusual-site: 0.3
  unilateral-leg-swelling: 0.45
  venous-thrombus-on-imaging: 0.58
