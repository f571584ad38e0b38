# yaml-language-server: $schema=../../schema/disease.json
name: Purulent pericarditis
synonyms: [bacterial pericarditis, pyopericardium, suppurative pericarditis]
icd10cm: [I30]
expected: 0.0000012
ages: {"<15": 0.7, 15-44: 0.9, 45-64: 1.3, 65+: 1.1}
usual_ages: {from: 2, to: 79}
sexes: {male: 2, female: 1}
urgency: emergency
course: acute
broader: acute-pericarditis
causes:
  cardiac-tamponade: 0.62
  sepsis: 0.55
risks:
  injection-drug-use: 4
  known-diabetes: 2
  known-immunocompromise: 4
  on-dialysis: 4
  recent-pneumonia: 10
findings:
  cardiomegaly: 0.52
  chest-pain: 0.62
  chills: 0.28
  cough: 0.3
  course-days: 0.6
  course-hours: 0.12
  course-months: 0.03
  course-weeks: 0.25
  diastolic-chamber-collapse: 0.5
  dyspnea: 0.75
  ecg-diffuse-st-elevation: 0.45
  ecg-low-voltage: 0.22
  fever: 0.72
  high-crp: 0.88
  high-procalcitonin: 0.32
  high-troponin: 0.27
  hypotension: 0.5
  jugular-venous-distension: 0.38
  leukocytosis: 0.85
  muffled-heart-sounds: 0.38
  pericardial-effusion: 0.95
  pericardial-pus: 0.92
  pericardial-rub: 0.2
  pleural-effusion: 0.52
  pleuritic-chest-pain: 0.35
  pneumococcus: 0.18
  positive-blood-culture: 0.45
  pulsus-paradoxus: 0.25
  staphylococcus-aureus: 0.35
  streptococcus-anginosus: 0.1
  tachycardia: 0.82
  tachypnea: 0.52
