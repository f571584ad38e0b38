# yaml-language-server: $schema=../../schema/disease.json
name: Mitral stenosis
synonyms: [mitral valve stenosis, narrowed mitral valve, rheumatic mitral stenosis, rheumatic mitral valve disease]
mondo: MONDO:0005852
icd10cm: [I05.0, I05.2, I34.2]
icd9cm: ["394.0", "394.2", "396.0", "396.1"]
expected: 0.00005
ages: {"<15": 0.08, 15-44: 0.9, 45-64: 1.3, 65+: 1.3}
usual_ages: {from: 22, to: 78}
sexes: {male: 1, female: 3}
urgency: routine
course: chronic
causes:
  atrial-fibrillation: 0.4
  congestive-heart-failure: 0.35
  ischemic-stroke: 0.05
  tricuspid-regurgitation: 0.2
risks:
  immigrant: 14
  known-valve-disease: 15
  postpartum: 2
  pregnancy: 4
  prior-rheumatic-fever: 150
findings:
  aphasia: 0.03
  apical-murmur: 0.66
  ascites: 0.03
  bibasilar-crackles: 0.42
  bilateral-leg-edema: 0.17
  cardiomegaly: 0.17
  central-facial-erythema: 0.08
  cerebral-infarct: 0.03
  chest-pain: 0.14
  cough: 0.25
  course-days: 0.09
  course-hours: 0.04
  course-months: 0.72
  course-weeks: 0.15
  cyanosis: 0.03
  diastolic-rumble: 0.78
  dilated-pulmonary-artery: 0.2
  dizziness: 0.1
  dysphagia: 0.03
  ecg-atrial-fibrillation: 0.42
  ecg-right-axis: 0.2
  ecg-rvh: 0.15
  echo-mitral-regurgitation: 0.3
  echo-mitral-stenosis: 0.95
  echo-tricuspid-regurgitation: 0.3
  episodic-course: 0.17
  exercise-intolerance: 0.42
  exertional-chest-pain: 0.03
  exertional-dyspnea: 0.82
  fatigue: 0.42
  flushing: 0.03
  frothy-sputum: 0.03
  generalized-weakness: 0.19
  gradual-onset: 0.35
  hemiparesis: 0.03
  hemoptysis: 0.17
  hepatomegaly: 0.03
  high-bnp: 0.17
  hoarseness: 0.04
  holosystolic-murmur: 0.03
  hypoxemia: 0.17
  incidental-presentation: 0.03
  intracardiac-thrombus: 0.03
  irregularly-irregular-pulse: 0.42
  jugular-venous-distension: 0.17
  known-atrial-fibrillation: 0.17
  left-atrial-enlargement: 0.66
  loud-p2: 0.42
  loud-s1: 0.66
  nocturnal-cough: 0.1
  opening-snap: 0.5
  orthopnea: 0.42
  palpitations: 0.42
  parasternal-heave: 0.17
  paroxysmal-nocturnal-dyspnea: 0.28
  precordial-thrill: 0.03
  prior-stroke: 0.03
  productive-cough: 0.03
  progressive-course: 0.3
  progressive-dyspnea: 0.42
  prominent-a-wave: 0.03
  pulmonary-edema: 0.17
  pulmonary-hypertension: 0.42
  recurrent-respiratory-infections: 0.17
  right-heart-strain: 0.17
  septal-thickening: 0.12
  sudden-dyspnea: 0.03
  systemic-embolism: 0.03
  tachycardia: 0.17
  tachypnea: 0.17
  wheezing: 0.03
