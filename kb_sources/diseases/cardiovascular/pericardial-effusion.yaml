# yaml-language-server: $schema=../../schema/disease.json
name: Pericardial effusion
synonyms: [fluid around the heart, malignant pericardial effusion, hemopericardium, chronic pericardial effusion]
mondo: MONDO:0001370
icd10cm: [I31.3]
expected: 0.00008
ages: {"<15": 0.1, 15-44: 0.6, 45-64: 1.3, 65+: 2}
usual_ages: {from: 24, to: 86}
urgency: urgent
course: acute
risks:
  known-cancer: 5
  known-hypothyroidism: 2
  known-lung-cancer: 10
  known-lupus: 6
  on-dialysis: 6
  prior-cardiac-surgery: 5
findings:
  cardiomegaly: 0.65
  chest-pain: 0.32
  chest-tightness: 0.22
  cough: 0.22
  course-days: 0.28
  course-months: 0.22
  course-weeks: 0.45
  dyspnea: 0.65
  ecg-electrical-alternans: 0.08
  ecg-low-voltage: 0.4
  exertional-dyspnea: 0.5
  fatigue: 0.42
  high-crp: 0.35
  incidental-presentation: 0.2
  jugular-venous-distension: 0.22
  leg-edema: 0.2
  muffled-heart-sounds: 0.35
  orthopnea: 0.22
  pericardial-effusion: 0.95
  pleural-effusion: 0.35
  tachycardia: 0.35
  water-bottle-heart: 0.28
