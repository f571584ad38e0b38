# yaml-language-server: $schema=../../schema/disease.json
name: Heparin-induced thrombocytopenia
synonyms: [heparin-induced thrombocytopenia and thrombosis, HIT, HITT]
mondo: MONDO:0018048
icd10cm: [D75.82]
icd9cm: ["289.84"]
expected: 0.00004
ages: {"<15": 0.03, 15-44: 0.3, 45-64: 1.2, 65+: 3}
usual_ages: {from: 40, to: 85}
urgency: emergency
course: acute
causes:
  acute-limb-ischemia: 0.07
  acute-myocardial-infarction: 0.02
  adrenal-hemorrhage: 0.02
  deep-vein-thrombosis: 0.35
  disseminated-intravascular-coagulation: 0.08
  ischemic-stroke: 0.04
  pulmonary-embolism: 0.17
risks:
  central-venous-catheter: 2
  on-dialysis: 3
  orthopedic-surgery: 2
  prior-cardiac-surgery: 3
  recent-arterial-procedure: 3
  recent-hospitalization: 2
  recent-surgery: 2.5
  recent-trauma: 1.5
findings:
  acutely-pale-limb: 0.06
  adrenal-hematoma: 0.03
  anemia: 0.17
  arm-pain: 0.03
  arterial-thrombosis: 0.17
  blue-toes: 0.03
  bruising: 0.03
  bullae: 0.03
  calf-pain: 0.17
  calf-tenderness: 0.17
  cerebral-infarct: 0.03
  chills: 0.03
  cool-extremities: 0.03
  cool-foot: 0.03
  course-days: 0.62
  course-hours: 0.32
  course-weeks: 0.06
  cyanosis: 0.03
  digital-gangrene: 0.03
  diminished-leg-pulses: 0.03
  dural-sinus-occlusion: 0.02
  dyspnea: 0.17
  fever: 0.03
  focal-deficit: 0.03
  heparin-use: 0.94
  high-d-dimer: 0.85
  homans-sign: 0.03
  hypotension: 0.03
  hypoxemia: 0.03
  ischemic-rest-pain: 0.03
  leg-pain: 0.17
  leg-warmth-erythema: 0.17
  limb-artery-occlusion: 0.08
  marked-thrombocytopenia: 0.17
  mottled-skin: 0.03
  paresthesia: 0.03
  pf4-antibodies: 0.95
  platelet-fall: 0.93
  pleuritic-chest-pain: 0.17
  prolonged-ptt: 0.17
  pulmonary-artery-filling-defect: 0.17
  purpura: 0.03
  purpura-fulminans: 0.03
  rash: 0.06
  recurrent-thrombosis: 0.12
  skin-erythema: 0.03
  skin-necrosis: 0.08
  skin-tenderness: 0.03
  skin-ulcer: 0.03
  sudden-onset: 0.17
  tachycardia: 0.17
  tachypnea: 0.03
  thrombocytopenia: 0.88
  thrombosis-at-unusual-site: 0.08
  unilateral-leg-swelling: 0.28
  venous-thrombus-on-imaging: 0.4
