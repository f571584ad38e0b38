# yaml-language-server: $schema=../../schema/disease.json
name: Myotonic dystrophy
synonyms:
  - Steinert disease
  - myotonic dystrophy type 1
  - dystrophia myotonica
  - myotonic muscular dystrophy
  - proximal myotonic myopathy
mondo: MONDO:0016107
icd10cm: [G71.11]
expected: 0.00001
ages: {"<15": 0.5, 15-44: 1.7, 45-64: 1.2, 65+: 0.4}
usual_ages: {from: 10, to: 58}
urgency: routine
course: chronic
causes:
  cataract: 0.4
risks:
  family-neuromuscular-disease: 300
  family-similar-illness: 20
  family-sudden-death: 4
findings:
  abnormal-sleep-study: 0.3
  apathy: 0.18
  arm-weakness: 0.62
  blurred-vision: 0.2
  bradycardia: 0.17
  cataract: 0.52
  constipation: 0.22
  course-days: 0.01
  course-months: 0.95
  course-weeks: 0.03
  daytime-sleepiness: 0.42
  diarrhea: 0.12
  distal-weakness: 0.68
  dmpk-expansion: 0.9
  dysarthria: 0.25
  dysphagia: 0.28
  dystrophic-muscle-histology: 0.45
  ecg-atrial-fibrillation: 0.08
  ecg-av-block: 0.35
  ecg-wide-qrs: 0.15
  emg-myopathic: 0.55
  emg-myotonic: 0.9
  erectile-dysfunction: 0.22
  exertional-dyspnea: 0.2
  facial-weakness: 0.55
  fatigue: 0.55
  fatty-muscle-replacement: 0.4
  floppy-infant: 0.07
  foot-drop: 0.35
  gait-disturbance: 0.35
  gallstones: 0.14
  generalized-weakness: 0.25
  gradual-onset: 0.58
  hand-clumsiness: 0.35
  high-ck: 0.52
  high-ggt: 0.25
  high-gonadotropins: 0.3
  high-transaminases: 0.25
  hypercapnia: 0.14
  hyperglycemia: 0.14
  hyporeflexia: 0.38
  infertility: 0.16
  intellectual-disability: 0.1
  joint-stiffness: 0.25
  learning-difficulty: 0.18
  leg-weakness: 0.5
  low-ejection-fraction: 0.09
  low-igg: 0.3
  low-testosterone: 0.2
  malaise: 0.19
  muscle-atrophy: 0.55
  muscle-cramps: 0.28
  myalgia: 0.28
  myopathic-face: 0.58
  myotonia: 0.85
  neck-weakness: 0.48
  palpitations: 0.12
  patterned-hair-loss: 0.42
  progressive-course: 0.48
  proximal-weakness: 0.25
  ptosis: 0.48
  recurrent-falls: 0.2
  respiratory-muscle-weakness: 0.14
  restrictive-spirometry: 0.3
  small-vessel-white-matter-disease: 0.3
  syncope: 0.07
  testicular-atrophy: 0.35
  worse-with-cold: 0.2
