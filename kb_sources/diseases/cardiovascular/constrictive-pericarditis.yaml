# yaml-language-server: $schema=../../schema/disease.json
name: Constrictive pericarditis
synonyms: [chronic constrictive pericarditis, effusive-constrictive pericarditis, pericardial constriction]
mondo: MONDO:0006711
icd10cm: [I31.1]
icd9cm: ["423.1", "423.2", {code: "423.8", share: 0.3}]
expected: 0.00002
ages: {"<15": 0.05, 15-44: 0.6, 45-64: 1.4, 65+: 1.6}
usual_ages: {from: 25, to: 78}
sexes: {male: 2, female: 1}
urgency: urgent
course: chronic
causes:
  atrial-fibrillation: 0.2
  congestive-heart-failure: 0.3
  protein-losing-enteropathy: 0.02
risks:
  chest-radiation: 50
  immigrant: 3
  known-blood-cancer: 3
  known-cancer: 1.5
  known-kidney-disease: 1.5
  known-rheumatoid-arthritis: 3
  on-dialysis: 4
  prior-cardiac-surgery: 15
  prior-pericarditis: 90
  prior-tuberculosis: 20
  radiation-therapy: 6
findings:
  abdominal-distension: 0.42
  anasarca: 0.17
  anorexia: 0.17
  ascites: 0.42
  biatrial-enlargement: 0.3
  bilateral-leg-edema: 0.66
  bilateral-pleural-effusions: 0.17
  bloating: 0.25
  cachexia: 0.03
  cardiomegaly: 0.03
  centrilobular-congestion: 0.17
  chest-pain: 0.17
  constrictive-physiology: 0.88
  cough: 0.12
  course-days: 0.04
  course-months: 0.78
  course-weeks: 0.18
  decreased-breath-sounds: 0.03
  diastolic-pressure-equalization: 0.66
  dilated-ivc: 0.66
  early-satiety: 0.15
  ecg-atrial-fibrillation: 0.17
  ecg-low-voltage: 0.17
  ecg-nonspecific-st-t: 0.42
  exercise-intolerance: 0.42
  exertional-dyspnea: 0.66
  fatigue: 0.66
  generalized-weakness: 0.25
  gradual-onset: 0.42
  hepatojugular-reflux: 0.42
  hepatomegaly: 0.66
  high-alkaline-phosphatase: 0.17
  high-bnp: 0.17
  high-saag: 0.25
  high-transaminases: 0.17
  hyperbilirubinemia: 0.03
  hypoalbuminemia: 0.17
  hypotension: 0.03
  irregularly-irregular-pulse: 0.17
  jaundice: 0.03
  jugular-venous-distension: 0.88
  kussmaul-sign: 0.3
  late-gadolinium-enhancement: 0.2
  left-atrial-enlargement: 0.3
  malaise: 0.23
  muffled-heart-sounds: 0.17
  narrow-pulse-pressure: 0.03
  nausea: 0.08
  orthopnea: 0.17
  paroxysmal-nocturnal-dyspnea: 0.03
  pericardial-calcification: 0.7
  pericardial-effusion: 0.03
  pericardial-knock: 0.25
  pleural-effusion: 0.42
  progressive-course: 0.35
  progressive-dyspnea: 0.42
  prominent-y-descent: 0.42
  proteinuria: 0.03
  pulsus-paradoxus: 0.17
  restrictive-filling: 0.25
  ruq-pain: 0.12
  scrotal-swelling: 0.03
  splenomegaly: 0.03
  tachycardia: 0.42
  tender-hepatomegaly: 0.03
  weight-gain: 0.17
