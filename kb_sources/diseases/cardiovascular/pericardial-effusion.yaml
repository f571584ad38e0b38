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
  dizziness: 0.12
  dysphagia: 0.05
  dyspnea: 0.65
  ecg-electrical-alternans: 0.08
  ecg-low-voltage: 0.4
  exercise-intolerance: 0.25
  exertional-dyspnea: 0.5
  fatigue: 0.42
  fever: 0.15
  hiccups: 0.03
  high-crp: 0.35
  hoarseness: 0.03
  incidental-presentation: 0.2
  jugular-venous-distension: 0.22
  leg-edema: 0.2
  malaise: 0.2
  muffled-heart-sounds: 0.35
  orthopnea: 0.22
  pain-relieved-leaning-forward: 0.12
  palpitations: 0.14
  pericardial-effusion: 0.95
  pericardial-rub: 0.1
  pleural-effusion: 0.35
  pleuritic-chest-pain: 0.15
  progressive-dyspnea: 0.35
  tachycardia: 0.35
  tachypnea: 0.22
  water-bottle-heart: 0.28
