# yaml-language-server: $schema=../../schema/disease.json
name: Heparin-induced thrombocytopenia
synonyms: [heparin-induced thrombocytopenia and thrombosis, HIT]
mondo: MONDO:0018048
icd10cm: [D75.82]
icd9cm: ["289.84"]
expected: 0.000025
ages: {"<15": 0.02, 15-44: 0.25, 45-64: 1, 65+: 1.7}
urgency: emergency
course: acute
causes:
  acute-myocardial-infarction: 0.02
  deep-vein-thrombosis: 0.35
  disseminated-intravascular-coagulation: 0.08
  ischemic-stroke: 0.04
  pulmonary-embolism: 0.17
risks:
  central-venous-catheter: 2
  immobility: 2
  on-dialysis: 3
  orthopedic-surgery: 4
  prior-cardiac-surgery: 6
  prior-venous-thromboembolism: 2
  recent-arterial-procedure: 3
  recent-hospitalization: 8
  recent-surgery: 5
  recent-trauma: 1.5
findings:
  anemia: 0.2
  arm-pain: 0.025
  arterial-thrombosis: 0.2
  blue-toes: 0.025
  bruising: 0.025
  bullae: 0.025
  calf-pain: 0.2
  calf-tenderness: 0.2
  cerebral-infarct: 0.025
  chills: 0.025
  cool-extremities: 0.025
  cool-foot: 0.025
  course-days: 0.8
  course-hours: 0.5
  course-weeks: 0.025
  cyanosis: 0.025
  digital-gangrene: 0.025
  diminished-leg-pulses: 0.025
  dyspnea: 0.2
  fever: 0.025
  focal-deficit: 0.025
  heparin-use: 0.985
  high-d-dimer: 0.8
  homans-sign: 0.025
  hypotension: 0.025
  hypoxemia: 0.025
  ischemic-rest-pain: 0.025
  leg-pain: 0.2
  leg-warmth-erythema: 0.2
  marked-thrombocytopenia: 0.2
  mottled-skin: 0.025
  paresthesia: 0.025
  pf4-antibodies: 0.985
  platelet-fall: 0.985
  pleuritic-chest-pain: 0.2
  prolonged-ptt: 0.2
  pulmonary-artery-filling-defect: 0.2
  purpura: 0.025
  purpura-fulminans: 0.025
  rash: 0.2
  skin-erythema: 0.025
  skin-necrosis: 0.2
  skin-tenderness: 0.025
  skin-ulcer: 0.025
  sudden-onset: 0.2
  tachycardia: 0.2
  tachypnea: 0.025
  thrombocytopenia: 0.985
  unilateral-leg-swelling: 0.5
  venous-thrombus-on-imaging: 0.5
