# yaml-language-server: $schema=../../schema/disease.json
name: Constrictive pericarditis
synonyms: [chronic constrictive pericarditis, pericardial constriction]
mondo: MONDO:0006711
icd10cm: [I31.1]
icd9cm: ["423.1", "423.2", {code: "423.8", share: 0.3}]
expected: 0.000012
ages: {"<15": 0.05, 15-44: 0.5, 45-64: 1, 65+: 1}
sexes: {male: 1, female: 0.5}
urgency: urgent
course: chronic
causes:
  atrial-fibrillation: 0.2
  congestive-heart-failure: 0.3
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
  abdominal-distension: 0.5
  anasarca: 0.2
  anorexia: 0.2
  ascites: 0.5
  bilateral-leg-edema: 0.8
  bilateral-pleural-effusions: 0.2
  cachexia: 0.025
  cardiomegaly: 0.025
  centrilobular-congestion: 0.2
  chest-pain: 0.2
  constrictive-physiology: 0.8
  cough: 0.025
  course-days: 0.025
  course-months: 0.8
  course-weeks: 0.2
  decreased-breath-sounds: 0.025
  diastolic-pressure-equalization: 0.8
  dilated-ivc: 0.8
  early-satiety: 0.025
  ecg-atrial-fibrillation: 0.2
  ecg-low-voltage: 0.2
  ecg-nonspecific-st-t: 0.5
  exercise-intolerance: 0.5
  exertional-dyspnea: 0.8
  fatigue: 0.8
  generalized-weakness: 0.025
  gradual-onset: 0.5
  hepatojugular-reflux: 0.5
  hepatomegaly: 0.8
  high-alkaline-phosphatase: 0.2
  high-bnp: 0.2
  high-transaminases: 0.2
  hyperbilirubinemia: 0.025
  hypoalbuminemia: 0.2
  hypotension: 0.025
  irregularly-irregular-pulse: 0.2
  jaundice: 0.025
  jugular-venous-distension: 0.985
  kussmaul-sign: 0.5
  left-atrial-enlargement: 0.2
  muffled-heart-sounds: 0.2
  narrow-pulse-pressure: 0.025
  orthopnea: 0.2
  paroxysmal-nocturnal-dyspnea: 0.025
  pericardial-calcification: 0.5
  pericardial-effusion: 0.025
  pericardial-knock: 0.5
  pleural-effusion: 0.5
  progressive-dyspnea: 0.5
  prominent-y-descent: 0.5
  proteinuria: 0.025
  pulsus-paradoxus: 0.2
  ruq-pain: 0.025
  scrotal-swelling: 0.025
  splenomegaly: 0.025
  tachycardia: 0.5
  tender-hepatomegaly: 0.025
  weight-gain: 0.2
