# yaml-language-server: $schema=../../schema/disease.json
name: Guillain-Barre syndrome
synonyms:
  - acute inflammatory demyelinating polyneuropathy
  - acute inflammatory demyelinating polyradiculoneuropathy
  - AIDP
  - GBS
  - Guillain-Barré syndrome
  - Miller Fisher syndrome
mondo: MONDO:0016218
icd10cm: [G61.0]
icd9cm: ["357.0"]
urgency: emergency
course: acute
causes:
  syndrome-of-inappropriate-antidiuresis: 0.1
risks:
  recent-diarrheal-illness: 30
  recent-infection: 7
  recent-respiratory-infection: 9
  recent-sore-throat: 7
  recent-surgery: 2
  recent-travel: 1.3
  recent-vaccination: 2
  suspect-food: 2.5
findings:
  albuminocytologic-dissociation: 0.8
  areflexia: 0.8
  arm-weakness: 0.5
  ascending-weakness: 0.8
  ataxia: 0.2
  autonomic-instability: 0.5
  back-pain: 0.5
  bulbar-weakness: 0.2
  constipation: 0.025
  course-days: 0.8
  course-hours: 0.2
  course-weeks: 0.2
  cranial-nerve-palsy: 0.2
  csf-high-protein: 0.8
  decreased-breath-sounds: 0.025
  demyelinating-nerve-conduction: 0.8
  diarrhea: 0.2
  diplopia: 0.025
  distal-paresthesia: 0.8
  dizziness: 0.025
  dysarthria: 0.2
  dysphagia: 0.2
  dyspnea: 0.2
  elevated-blood-pressure: 0.2
  exertional-dyspnea: 0.025
  facial-weakness: 0.5
  fatigue: 0.2
  foot-drop: 0.025
  gait-disturbance: 0.8
  ganglioside-antibody: 0.2
  generalized-weakness: 0.2
  hypercapnia: 0.025
  hyponatremia: 0.2
  hyporeflexia: 0.985
  hypotonia: 0.5
  irregular-pulse: 0.025
  leg-pain: 0.2
  leg-weakness: 0.985
  low-back-pain: 0.2
  muscle-weakness: 0.985
  myalgia: 0.2
  neck-weakness: 0.2
  ophthalmoplegia: 0.025
  orthopnea: 0.025
  orthostatic-hypotension: 0.2
  paroxysmal-hypertension: 0.2
  peripheral-facial-palsy: 0.2
  peripheral-neuropathy: 0.2
  proximal-weakness: 0.2
  ptosis: 0.025
  radicular-pain: 0.2
  recurrent-falls: 0.2
  respiratory-distress: 0.025
  respiratory-failure: 0.2
  respiratory-muscle-weakness: 0.2
  restrictive-spirometry: 0.2
  romberg-sign: 0.025
  sensory-loss: 0.5
  shallow-breathing: 0.025
  stool-pathogen: 0.025
  symmetric-limb-weakness: 0.8
  tachycardia: 0.2
  tachypnea: 0.025
  urinary-retention: 0.2
  vibration-position-loss: 0.2
