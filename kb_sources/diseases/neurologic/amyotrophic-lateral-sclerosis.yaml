# yaml-language-server: $schema=../../schema/disease.json
name: Amyotrophic lateral sclerosis
synonyms: [ALS, Lou Gehrig disease, MND, motor neuron disease, motor neurone disease, progressive bulbar palsy]
mondo: MONDO:0004976
icd10cm: [G12.21]
icd9cm: ["335.2"]
expected: 0.00003
ages: {"<15": 0.002, 15-44: 0.2, 45-64: 1.5, 65+: 2.8}
usual_ages: {from: 42, to: 81}
sexes: {male: 1.4, female: 1}
urgency: routine
course: chronic
causes:
  aspiration-pneumonia: 0.06
  frontotemporal-dementia: 0.08
risks:
  family-dementia: 1.5
  family-neurologic-disease: 5
  family-neuromuscular-disease: 10
  smoking: 1.2
findings:
  anorexia: 0.21
  arm-weakness: 0.66
  aspiration-risk: 0.17
  asymmetric-weakness: 0.66
  babinski-sign: 0.42
  bulbar-weakness: 0.42
  c9orf72-expansion: 0.07
  cachexia: 0.03
  claw-hand: 0.1
  cough-with-swallowing: 0.18
  course-months: 0.94
  course-weeks: 0.06
  crying-spells: 0.03
  depressed-mood: 0.17
  distal-leg-atrophy: 0.18
  distal-weakness: 0.58
  drooling: 0.17
  dysarthria: 0.42
  dysphagia: 0.42
  dysphagia-liquids: 0.17
  dysphagia-solids: 0.17
  dyspnea: 0.17
  emg-denervation: 0.93
  emotional-lability: 0.14
  executive-dysfunction: 0.03
  exertional-dyspnea: 0.17
  facial-weakness: 0.03
  fasciculations: 0.66
  fatigue: 0.42
  foot-drop: 0.17
  functional-impairment: 0.17
  gait-disturbance: 0.42
  generalized-weakness: 0.35
  gradual-onset: 0.66
  hand-clumsiness: 0.45
  hemiparesis: 0.03
  high-ck: 0.17
  hoarseness: 0.15
  hypercapnia: 0.03
  hyperreflexia: 0.66
  hypophonia: 0.03
  hyporeflexia: 0.17
  hypotonia: 0.17
  joint-stiffness: 0.03
  leg-weakness: 0.42
  loss-of-independence: 0.03
  lower-cranial-nerve-signs: 0.3
  muffled-voice: 0.03
  muscle-atrophy: 0.66
  muscle-cramps: 0.42
  muscle-weakness: 0.92
  neck-weakness: 0.17
  orthopnea: 0.03
  personality-change: 0.03
  progressive-course: 0.85
  proximal-weakness: 0.17
  pseudobulbar-affect: 0.17
  recurrent-falls: 0.17
  respiratory-failure: 0.03
  respiratory-muscle-weakness: 0.17
  restrictive-spirometry: 0.17
  shoulder-girdle-wasting: 0.15
  spastic-gait: 0.2
  spasticity: 0.42
  symmetric-limb-weakness: 0.03
  tongue-fasciculations: 0.42
  weak-cough: 0.15
  weak-voice: 0.15
  weight-loss: 0.42
  anxiety: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  dry-mouth: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
