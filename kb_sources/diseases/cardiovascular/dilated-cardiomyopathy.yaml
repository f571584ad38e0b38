# yaml-language-server: $schema=../../schema/disease.json
name: Dilated cardiomyopathy
synonyms: [alcoholic cardiomyopathy, congestive cardiomyopathy, DCM, idiopathic dilated cardiomyopathy]
mondo: MONDO:0005021
icd10cm: [I42.0, I42.6, I42.7]
icd9cm: [{code: "425.4", share: 0.7}, "425.5", "425.9", "674.5"]
expected: 0.0004
ages: {"<15": 0.2, 15-44: 0.7, 45-64: 1.5, 65+: 1.5}
usual_ages: {from: 17, to: 76}
sexes: {male: 2, female: 1}
urgency: urgent
course: chronic
broader: cardiomyopathy
causes:
  atrial-fibrillation: 0.18
  cardiogenic-shock: 0.04
  congestive-heart-failure: 0.7
  ischemic-stroke: 0.02
  mitral-regurgitation: 0.25
  ventricular-tachycardia: 0.08
risks:
  anthracycline-use: 25
  cardiac-device: 8
  chemotherapy: 3
  digoxin-use: 4
  family-cardiomyopathy: 20
  family-similar-illness: 2
  family-sudden-death: 4
  heavy-alcohol-use: 3
  immigrant: 1.3
  known-cardiomyopathy: 20
  known-heart-failure: 6
  known-hemochromatosis: 8
  known-hiv: 3
  known-hyperthyroidism: 2
  loop-diuretic-use: 4
  poor-diet: 1.5
  postpartum: 1.5
  pregnancy: 1.2
  recent-respiratory-infection: 2
  stimulant-use: 3
findings:
  abdominal-distension: 0.03
  anorexia: 0.12
  apical-murmur: 0.42
  ascites: 0.03
  biatrial-enlargement: 0.15
  bibasilar-crackles: 0.48
  bilateral-leg-edema: 0.52
  bilateral-pleural-effusions: 0.17
  bloating: 0.12
  cardiomegaly: 0.66
  chest-pain: 0.2
  chest-tightness: 0.1
  cool-extremities: 0.17
  cough: 0.25
  course-days: 0.16
  course-hours: 0.04
  course-months: 0.45
  course-weeks: 0.35
  decreased-breath-sounds: 0.17
  dilated-left-ventricle: 0.93
  displaced-apex: 0.45
  dizziness: 0.17
  dyspnea-at-rest: 0.15
  ecg-atrial-fibrillation: 0.17
  ecg-av-block: 0.03
  ecg-lbbb: 0.17
  ecg-nonspecific-st-t: 0.42
  ecg-rbbb: 0.03
  ecg-ventricular-ectopy: 0.25
  ecg-wide-qrs: 0.25
  echo-mitral-regurgitation: 0.42
  echo-tricuspid-regurgitation: 0.25
  exercise-intolerance: 0.42
  exertional-dyspnea: 0.8
  fatigue: 0.66
  generalized-weakness: 0.3
  global-hypokinesis: 0.66
  gradual-onset: 0.35
  hepatojugular-reflux: 0.17
  hepatomegaly: 0.17
  high-bnp: 0.66
  high-transaminases: 0.03
  holosystolic-murmur: 0.42
  hypotension: 0.17
  hypoxemia: 0.17
  intracardiac-thrombus: 0.03
  irregular-pulse: 0.03
  jugular-venous-distension: 0.48
  late-gadolinium-enhancement: 0.3
  left-atrial-enlargement: 0.17
  low-ejection-fraction: 0.95
  macrocytosis: 0.03
  malaise: 0.23
  murmur-radiating-to-axilla: 0.03
  narrow-pulse-pressure: 0.17
  nocturia: 0.1
  nocturnal-cough: 0.1
  orthopnea: 0.42
  palpitations: 0.3
  paroxysmal-nocturnal-dyspnea: 0.42
  presyncope: 0.08
  progressive-dyspnea: 0.66
  pulmonary-edema: 0.42
  pulsus-alternans: 0.03
  s3-gallop: 0.4
  s4-gallop: 0.17
  sarcomere-mutation: 0.08
  syncope: 0.07
  tachycardia: 0.42
  tachypnea: 0.17
  unobstructed-coronaries: 0.42
  ventricular-arrhythmia: 0.25
  weight-gain: 0.17
  wheezing: 0.03
