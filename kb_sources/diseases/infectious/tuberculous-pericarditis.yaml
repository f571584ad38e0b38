# yaml-language-server: $schema=../../schema/disease.json
name: Tuberculous pericarditis
synonyms: [pericardial tuberculosis, TB pericarditis, tuberculous pericardial effusion]
mondo: MONDO:0005903
icd10cm: [A18.84]
expected: 0.000001
ages: {"<15": 0.3, 15-44: 1.3, 45-64: 1.1, 65+: 1.1}
usual_ages: {from: 19, to: 76}
sexes: {male: 1.5, female: 1}
urgency: urgent
course: chronic
causes:
  cardiac-tamponade: 0.15
  constrictive-pericarditis: 0.15
risks:
  immigrant: 6
  known-hiv: 20
  tuberculosis-contact: 10
findings:
  acid-fast-bacilli: 0.35
  anemia: 0.5
  anorexia: 0.25
  ascites: 0.2
  cardiomegaly: 0.7
  caseating-granulomas: 0.35
  chest-pain: 0.5
  chills: 0.21
  constrictive-physiology: 0.2
  cough: 0.7
  course-days: 0.18
  course-hours: 0.02
  course-months: 0.3
  course-weeks: 0.5
  diastolic-chamber-collapse: 0.35
  dyspnea: 0.8
  ecg-low-voltage: 0.35
  ecg-nonspecific-st-t: 0.5
  exudative-effusion: 0.6
  fatigue: 0.4
  fever: 0.7
  headache: 0.14
  hepatomegaly: 0.35
  high-adenosine-deaminase: 0.7
  high-crp: 0.8
  high-esr: 0.8
  hilar-lymphadenopathy: 0.35
  hiv-test: 0.25
  jugular-venous-distension: 0.5
  leg-edema: 0.35
  lymphocytic-effusion: 0.5
  malaise: 0.35
  muffled-heart-sounds: 0.35
  myalgia: 0.11
  necrotizing-granulomas: 0.2
  night-sweats: 0.5
  orthopnea: 0.3
  pericardial-calcification: 0.05
  pericardial-effusion: 0.92
  pericardial-rub: 0.18
  pleural-effusion: 0.5
  positive-tuberculin-test: 0.7
  pulsus-paradoxus: 0.2
  tachycardia: 0.7
  weight-loss: 0.5
