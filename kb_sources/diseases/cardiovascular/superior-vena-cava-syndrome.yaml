# yaml-language-server: $schema=../../schema/disease.json
name: Superior vena cava syndrome
synonyms:
  - SVC syndrome
  - superior vena cava obstruction
  - SVCO
  - superior vena cava thrombosis
mondo: MONDO:0043287
icd10cm: [I82.21]
expected: 0.00005
ages: {"<15": 0.08, 15-44: 0.5, 45-64: 1.6, 65+: 2.2}
usual_ages: {from: 25, to: 79}
sexes: {male: 1.4, female: 1}
urgency: urgent
course: acute
risks:
  cardiac-device: 6
  central-venous-catheter: 20
  chest-radiation: 6
  heavy-smoking: 3
  known-blood-cancer: 10
  known-cancer: 4
  known-lung-cancer: 40
  on-dialysis: 8
findings:
  anemia: 0.3
  anorexia: 0.22
  anterior-mediastinal-mass: 0.25
  arm-swelling: 0.52
  blurred-vision: 0.06
  chemosis: 0.1
  chest-pain: 0.2
  confusion: 0.05
  cough: 0.48
  course-days: 0.33
  course-hours: 0.05
  course-months: 0.14
  course-weeks: 0.48
  cyanosis: 0.15
  dilated-chest-wall-veins: 0.6
  dizziness: 0.16
  dysphagia: 0.12
  dyspnea: 0.62
  facial-plethora: 0.42
  facial-swelling: 0.82
  fatigue: 0.35
  fever: 0.12
  headache: 0.22
  hemoptysis: 0.08
  high-ldh: 0.35
  hilar-lymphadenopathy: 0.45
  hoarseness: 0.16
  hypoxemia: 0.2
  jugular-vein-thrombus: 0.22
  jugular-venous-distension: 0.65
  lung-mass: 0.4
  lymphoma-histology: 0.1
  malignant-histology: 0.58
  mediastinal-mass: 0.62
  nasal-congestion: 0.08
  night-sweats: 0.12
  orthopnea: 0.28
  pericardial-effusion: 0.12
  periorbital-edema: 0.28
  pleural-effusion: 0.28
  progressive-course: 0.55
  small-cell-histology: 0.15
  stridor: 0.06
  supraclavicular-lymphadenopathy: 0.2
  svc-obstruction: 0.95
  svc-syndrome: 0.88
  symptoms-worse-lying-down: 0.42
  syncope: 0.08
  tachycardia: 0.3
  tachypnea: 0.28
  tracheal-narrowing: 0.12
  weight-loss: 0.32
  widened-mediastinum: 0.52
  worse-in-morning: 0.22
