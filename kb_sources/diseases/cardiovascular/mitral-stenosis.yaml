# yaml-language-server: $schema=../../schema/disease.json
name: Mitral stenosis
synonyms: [mitral valve stenosis, rheumatic mitral stenosis]
mondo: MONDO:0005852
icd10cm: [I05.0, I05.2, I34.2]
icd9cm: ["394.0", "394.2", "396.0", "396.1"]
urgency: routine
course: chronic
causes:
  atrial-fibrillation: 0.4
  congestive-heart-failure: 0.35
  ischemic-stroke: 0.05
risks:
  immigrant: 14
  known-valve-disease: 15
  postpartum: 2
  pregnancy: 4
  prior-rheumatic-fever: 150
findings:
  aphasia: 0.025
  apical-murmur: 0.8
  ascites: 0.025
  bibasilar-crackles: 0.5
  bilateral-leg-edema: 0.2
  cardiomegaly: 0.2
  cerebral-infarct: 0.025
  chest-pain: 0.025
  cough: 0.2
  course-days: 0.2
  course-months: 0.8
  course-weeks: 0.2
  cyanosis: 0.025
  diastolic-rumble: 0.985
  dizziness: 0.025
  dysphagia: 0.025
  ecg-atrial-fibrillation: 0.5
  echo-mitral-stenosis: 0.985
  episodic-course: 0.2
  exercise-intolerance: 0.5
  exertional-chest-pain: 0.025
  exertional-dyspnea: 0.8
  fatigue: 0.5
  flushing: 0.025
  frothy-sputum: 0.025
  hemiparesis: 0.025
  hemoptysis: 0.2
  hepatomegaly: 0.025
  high-bnp: 0.2
  hoarseness: 0.025
  holosystolic-murmur: 0.025
  hypoxemia: 0.2
  incidental-presentation: 0.025
  intracardiac-thrombus: 0.025
  irregularly-irregular-pulse: 0.5
  jugular-venous-distension: 0.2
  known-atrial-fibrillation: 0.2
  left-atrial-enlargement: 0.8
  loud-p2: 0.5
  loud-s1: 0.8
  malar-rash: 0.025
  nocturnal-cough: 0.025
  opening-snap: 0.8
  orthopnea: 0.5
  palpitations: 0.5
  parasternal-heave: 0.2
  paroxysmal-nocturnal-dyspnea: 0.2
  precordial-thrill: 0.025
  prior-stroke: 0.025
  productive-cough: 0.025
  progressive-dyspnea: 0.5
  prominent-a-wave: 0.025
  pulmonary-edema: 0.2
  pulmonary-hypertension: 0.5
  recurrent-respiratory-infections: 0.2
  right-heart-strain: 0.2
  sudden-dyspnea: 0.025
  systemic-embolism: 0.025
  tachycardia: 0.2
  tachypnea: 0.2
  wheezing: 0.025
