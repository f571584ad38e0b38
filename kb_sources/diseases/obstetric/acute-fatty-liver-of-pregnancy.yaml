# yaml-language-server: $schema=../../schema/disease.json
name: Acute fatty liver of pregnancy
synonyms:
  - AFLP
  - acute yellow atrophy of pregnancy
  - obstetric fatty liver
mondo: MONDO:0016573
icd10cm: [O26.61]
expected: 0.000004
ages: {"<15": 0.005, 15-44: 2.5, 45-64: 0.02, 65+: 0.0005}
usual_ages: {from: 20, to: 40}
sex: female
urgency: emergency
course: acute
causes:
  acute-liver-failure: 0.35
  acute-pancreatitis: 0.07
  disseminated-intravascular-coagulation: 0.35
  postpartum-hemorrhage: 0.25
risks:
  first-pregnancy: 1.4
  multiple-pregnancy: 6
  previous-preeclampsia: 2
findings:
  abdominal-pain: 0.58
  absent-fetal-heartbeat: 0.1
  acidemia: 0.25
  altered-mental-status: 0.35
  anemia: 0.4
  anorexia: 0.55
  ascites: 0.32
  asterixis: 0.1
  bleeding-after-delivery: 0.18
  bleeding-tendency: 0.25
  confusion: 0.25
  conjugated-hyperbilirubinemia: 0.68
  course-days: 0.72
  course-hours: 0.14
  course-weeks: 0.14
  dark-urine: 0.35
  elevated-blood-pressure: 0.42
  epigastric-pain: 0.38
  fatigue: 0.52
  fatty-liver: 0.35
  fetal-distress: 0.42
  fever: 0.12
  generalized-weakness: 0.23
  headache: 0.25
  hepatic-encephalopathy: 0.3
  high-alkaline-phosphatase: 0.75
  high-ammonia: 0.52
  high-bun: 0.45
  high-creatinine: 0.72
  high-d-dimer: 0.75
  high-ggt: 0.45
  high-lactate: 0.4
  high-ldh: 0.68
  high-pancreatic-enzymes: 0.12
  high-transaminases: 0.95
  hyperbilirubinemia: 0.93
  hyperuricemia: 0.78
  hypoalbuminemia: 0.65
  hypoglycemia: 0.55
  jaundice: 0.7
  late-pregnancy: 0.9
  leg-edema: 0.35
  lethargy: 0.25
  leukocytosis: 0.85
  low-antithrombin: 0.85
  low-bicarbonate: 0.45
  low-fibrinogen: 0.72
  low-haptoglobin: 0.15
  malaise: 0.62
  marked-transaminases: 0.45
  microvesicular-steatosis: 0.92
  nausea: 0.78
  neutrophilia: 0.6
  oliguria: 0.22
  polydipsia: 0.3
  polyuria: 0.22
  postpartum: 0.14
  pregnancy: 0.93
  prolonged-pt: 0.82
  prolonged-ptt: 0.65
  proteinuria: 0.35
  pruritus: 0.14
  reduced-fetal-movement: 0.2
  ruq-pain: 0.35
  ruq-tenderness: 0.28
  tachycardia: 0.42
  term-pregnancy: 0.3
  thrombocytopenia: 0.48
  vomiting: 0.72
