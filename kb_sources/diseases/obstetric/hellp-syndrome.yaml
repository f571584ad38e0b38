# yaml-language-server: $schema=../../schema/disease.json
name: HELLP syndrome
synonyms:
  - HELLP
  - "hemolysis, elevated liver enzymes and low platelets"
  - partial HELLP syndrome
  - postpartum HELLP syndrome
mondo: MONDO:0008585
icd10cm: [O14.2]
expected: 0.000025
ages: {"<15": 0.008, 15-44: 2.5, 45-64: 0.04, 65+: 0.0005}
usual_ages: {from: 20, to: 40}
sex: female
urgency: emergency
course: acute
broader: preeclampsia
causes:
  acute-tubular-necrosis: 0.06
  disseminated-intravascular-coagulation: 0.15
  eclampsia: 0.07
  placental-abruption: 0.12
risks:
  known-antiphospholipid-syndrome: 8
  known-hypertension: 1.5
  multiparity: 1.5
  multiple-pregnancy: 3
  previous-preeclampsia: 6
findings:
  altered-mental-status: 0.08
  anemia: 0.58
  anorexia: 0.29
  ascites: 0.08
  bleeding-tendency: 0.1
  blurred-vision: 0.15
  burr-cells: 0.3
  course-days: 0.36
  course-hours: 0.62
  course-weeks: 0.02
  dark-urine: 0.14
  dyspnea: 0.12
  elevated-blood-pressure: 0.85
  epigastric-pain: 0.6
  epigastric-tenderness: 0.42
  facial-swelling: 0.22
  fatigue: 0.35
  fetal-distress: 0.28
  fetal-growth-restriction: 0.3
  flu-like-illness: 0.1
  headache: 0.52
  hematuria: 0.12
  hemoperitoneum: 0.02
  high-creatinine: 0.25
  high-d-dimer: 0.62
  high-ldh: 0.93
  high-sflt-ratio: 0.88
  high-transaminases: 0.95
  hyperbilirubinemia: 0.52
  hyperreflexia: 0.35
  hyperuricemia: 0.68
  hypoalbuminemia: 0.5
  jaundice: 0.08
  late-pregnancy: 0.8
  leg-edema: 0.55
  leukocytosis: 0.4
  low-fibrinogen: 0.14
  low-haptoglobin: 0.82
  malaise: 0.62
  marked-ldh: 0.48
  marked-thrombocytopenia: 0.35
  marked-transaminases: 0.35
  nausea: 0.58
  oliguria: 0.16
  pallor: 0.26
  petechiae: 0.07
  platelet-fall: 0.65
  postpartum: 0.25
  pregnancy: 0.82
  prolonged-pt: 0.14
  proteinuria: 0.85
  pulmonary-edema: 0.06
  reduced-fetal-movement: 0.14
  reticulocytosis: 0.35
  ruq-pain: 0.62
  ruq-tenderness: 0.58
  schistocytes: 0.65
  seizure: 0.06
  severe-abdominal-pain: 0.28
  severe-headache: 0.2
  severe-hypertension: 0.45
  shoulder-pain: 0.08
  tachycardia: 0.3
  thrombocytopenia: 0.95
  unconjugated-hyperbilirubinemia: 0.4
  visual-disturbance: 0.2
  vomiting: 0.42
  weight-gain: 0.22
  back-pain: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hemoglobinuria: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hypotension: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  pleural-effusion: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  poor-wound-healing: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
