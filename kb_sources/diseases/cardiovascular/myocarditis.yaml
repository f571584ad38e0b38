# yaml-language-server: $schema=../../schema/disease.json
name: Myocarditis
synonyms:
  - acute myocarditis
  - inflammatory cardiomyopathy
  - myopericarditis
  - viral myocarditis
mondo: MONDO:0004496
icd10cm: [I40, I51.4, B33.22]
icd9cm: ["422", "429.0"]
urgency: emergency
course: acute
causes:
  acute-pericarditis: 0.25
  complete-heart-block: 0.03
  congestive-heart-failure: 0.25
  dilated-cardiomyopathy: 0.1
risks:
  checkpoint-inhibitor-use: 20
  known-lupus: 4
  recent-diarrheal-illness: 8
  recent-infection: 6
  recent-respiratory-infection: 11
  recent-vaccination: 3
  stimulant-use: 2
  tropical-travel: 1.5
findings:
  abdominal-pain: 0.025
  apical-murmur: 0.025
  bibasilar-crackles: 0.5
  bilateral-leg-edema: 0.2
  cardiac-arrest: 0.025
  cardiomegaly: 0.5
  chest-pain: 0.5
  cool-extremities: 0.2
  cough: 0.2
  course-days: 0.8
  course-hours: 0.2
  course-weeks: 0.5
  delayed-capillary-refill: 0.025
  diarrhea: 0.025
  dilated-left-ventricle: 0.2
  displaced-apex: 0.2
  dizziness: 0.2
  dyspnea: 0.8
  ecg-av-block: 0.2
  ecg-diffuse-st-elevation: 0.2
  ecg-low-voltage: 0.025
  ecg-nonspecific-st-t: 0.5
  ecg-regional-st-elevation: 0.025
  ecg-t-wave-inversion: 0.2
  eosinophilia: 0.025
  exercise-intolerance: 0.2
  exertional-dyspnea: 0.5
  fatigue: 0.8
  fever: 0.5
  flu-like-illness: 0.2
  global-hypokinesis: 0.5
  hepatomegaly: 0.2
  high-bnp: 0.5
  high-ck: 0.2
  high-crp: 0.8
  high-esr: 0.5
  high-troponin: 0.8
  holosystolic-murmur: 0.2
  hypotension: 0.2
  hypoxemia: 0.2
  irregular-pulse: 0.2
  joint-pain: 0.025
  jugular-venous-distension: 0.2
  lethargy: 0.025
  leukocytosis: 0.2
  low-ejection-fraction: 0.5
  malaise: 0.5
  marked-tachycardia: 0.2
  muffled-heart-sounds: 0.025
  myalgia: 0.5
  myocardial-inflammation: 0.985
  nausea: 0.025
  orthopnea: 0.2
  pain-relieved-leaning-forward: 0.025
  pallor: 0.025
  palpitations: 0.5
  paroxysmal-nocturnal-dyspnea: 0.2
  pericardial-effusion: 0.2
  pericardial-rub: 0.2
  pleuritic-chest-pain: 0.2
  pressure-chest-pain: 0.025
  progressive-dyspnea: 0.5
  pulmonary-edema: 0.2
  s3-gallop: 0.5
  sharp-chest-pain: 0.2
  shock: 0.025
  sore-throat: 0.2
  substernal-chest-pain: 0.2
  syncope: 0.025
  tachycardia: 0.8
  tachypnea: 0.5
  unobstructed-coronaries: 0.8
  ventricular-arrhythmia: 0.2
  vomiting: 0.025
