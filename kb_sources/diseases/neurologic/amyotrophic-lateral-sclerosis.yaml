# yaml-language-server: $schema=../../schema/disease.json
name: Amyotrophic lateral sclerosis
synonyms: [ALS, Lou Gehrig disease, motor neuron disease, motor neurone disease]
mondo: MONDO:0004976
icd10cm: [G12.21]
icd9cm: ["335.2"]
expected: 0.00003
ages: {"<15": 0.002, 15-44: 0.15, 45-64: 1.1, 65+: 1.6}
sexes: {male: 1, female: 0.7}
urgency: routine
course: chronic
risks:
  family-dementia: 1.5
  family-neurologic-disease: 5
  smoking: 1.2
findings:
  arm-weakness: 0.8
  aspiration-risk: 0.2
  asymmetric-weakness: 0.8
  babinski-sign: 0.5
  bulbar-weakness: 0.5
  cachexia: 0.025
  course-months: 0.985
  course-weeks: 0.025
  crying-spells: 0.025
  depressed-mood: 0.2
  drooling: 0.2
  dysarthria: 0.5
  dysphagia: 0.5
  dysphagia-liquids: 0.2
  dysphagia-solids: 0.025
  dyspnea: 0.2
  emg-denervation: 0.985
  emotional-lability: 0.025
  executive-dysfunction: 0.025
  exertional-dyspnea: 0.2
  facial-weakness: 0.025
  fasciculations: 0.8
  fatigue: 0.5
  foot-drop: 0.2
  functional-impairment: 0.2
  gait-disturbance: 0.5
  generalized-weakness: 0.2
  gradual-onset: 0.8
  hemiparesis: 0.025
  high-ck: 0.2
  hoarseness: 0.025
  hypercapnia: 0.025
  hyperreflexia: 0.8
  hypophonia: 0.025
  hyporeflexia: 0.2
  hypotonia: 0.2
  joint-stiffness: 0.025
  leg-weakness: 0.5
  loss-of-independence: 0.025
  muffled-voice: 0.025
  muscle-atrophy: 0.8
  muscle-cramps: 0.5
  muscle-weakness: 0.985
  neck-weakness: 0.2
  orthopnea: 0.025
  personality-change: 0.025
  proximal-weakness: 0.2
  pseudobulbar-affect: 0.2
  recurrent-falls: 0.2
  respiratory-failure: 0.025
  respiratory-muscle-weakness: 0.2
  restrictive-spirometry: 0.2
  spasticity: 0.5
  symmetric-limb-weakness: 0.025
  tongue-fasciculations: 0.5
  weight-loss: 0.5
