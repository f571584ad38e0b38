# yaml-language-server: $schema=../../schema/disease.json
name: Pulmonary embolism
synonyms: [blood clot in the lung, PE, pulmonary embolus, pulmonary infarction, pulmonary thromboembolism, saddle pulmonary embolism]
mondo: MONDO:0005279
icd10cm: [I26]
icd9cm: ["415.1"]
expected: 0.002
ages: {"<15": 0.015, 15-44: 0.55, 45-64: 1.2, 65+: 2.5}
usual_ages: {from: 27, to: 87}
urgency: emergency
course: acute
causes:
  atrial-fibrillation: 0.04
  cor-pulmonale: 0.1
risks:
  central-venous-catheter: 3
  chemotherapy: 4
  estrogen-use: 2.5
  family-thrombosis: 4
  immobility: 10
  known-antiphospholipid-syndrome: 7
  known-cancer: 4
  known-heart-failure: 1.5
  known-nephrotic-syndrome: 6
  known-thrombophilia: 8
  long-journey: 6
  obesity: 1.6
  oral-contraceptive-use: 3
  orthopedic-surgery: 7
  postpartum: 7
  pregnancy: 2.5
  prior-venous-thromboembolism: 14
  recent-cesarean: 4
  recent-covid: 2.5
  recent-fracture: 5
  recent-hospitalization: 3.5
  recent-surgery: 5
  recent-trauma: 2.3
  recent-travel: 1.5
  smoking: 1.1
  tamoxifen-use: 3
findings:
  acute-distress: 0.17
  alkalemia: 0.42
  anxiety: 0.25
  atelectasis: 0.17
  calf-pain: 0.17
  calf-tenderness: 0.17
  cardiac-arrest: 0.03
  chest-pain: 0.55
  chest-pain-at-rest: 0.25
  confusion: 0.03
  cough: 0.25
  course-days: 0.37
  course-hours: 0.54
  course-months: 0.01
  course-weeks: 0.08
  crackles: 0.17
  cyanosis: 0.03
  decreased-breath-sounds: 0.17
  dilated-pulmonary-artery: 0.22
  dizziness: 0.17
  dyspnea: 0.8
  dry-cough: 0.17
  dyspnea-at-rest: 0.17
  ecg-nonspecific-st-t: 0.17
  ecg-rbbb: 0.17
  ecg-s1q3t3: 0.17
  ecg-t-wave-inversion: 0.17
  echo-tricuspid-regurgitation: 0.25
  exertional-dyspnea: 0.42
  exercise-intolerance: 0.15
  exertional-desaturation: 0.15
  fatigue: 0.18
  hemoptysis: 0.12
  high-aa-gradient: 0.66
  high-bnp: 0.17
  high-d-dimer: 0.95
  high-troponin: 0.17
  hypocapnia: 0.42
  hypotension: {rate: 0.0221, source: NHAMCS 2016-2021 without 2019, n: 75}  # written as 0.17
  hypoxemia: {rate: 0.131, source: NHAMCS 2016-2021 without 2019, n: 73}  # written as 0.52
  intracardiac-thrombus: 0.04
  jugular-venous-distension: 0.17
  leg-pain: 0.17
  leg-warmth-erythema: 0.08
  loud-p2: 0.1
  low-grade-fever: 0.17
  marked-tachycardia: {rate: 0.0251, source: NHAMCS 2016-2021 without 2019, n: 74}  # written as 0.17
  mismatched-perfusion-defects: 0.35
  palpitations: 0.17
  pain-radiating-to-right-shoulder: 0.03
  parasternal-heave: 0.03
  peripheral-consolidation: 0.12
  pleural-effusion: 0.17
  pleural-rub: 0.03
  pleuritic-chest-pain: 0.5
  presyncope: 0.17
  pulmonary-artery-filling-defect: 0.94
  progressive-dyspnea: 0.18
  pulmonary-hypertension: 0.17
  pulmonary-infarct-sign: 0.17
  recurrent-thrombosis: 0.1
  respiratory-distress: 0.17
  rib-pain: 0.06
  right-heart-strain: 0.42
  severe-hypoxemia: {probability: 0.01, source: NHAMCS 2016-2021 without 2019, n: 73}  # written as 0.17
  sharp-chest-pain: 0.42
  shock: 0.03
  sudden-chest-pain: 0.3
  shoulder-pain: 0.04
  sudden-dyspnea: 0.52
  sudden-onset: 0.66
  sweating: 0.17
  syncope: 0.11
  tachycardia: {rate: 0.263, source: NHAMCS 2016-2021 without 2019, n: 74}  # written as 0.5
  tachypnea: {rate: 0.26, source: NHAMCS 2016-2021 without 2019, n: 73}  # written as 0.55
  unilateral-chest-pain: 0.42
  unilateral-leg-swelling: 0.27
  venous-thrombus-on-imaging: 0.42
  upper-back-pain: 0.07
  chest-tightness: {rate: 0.0626, source: NHAMCS 2016-2021 without 2019, n: 79}  # added by counting
