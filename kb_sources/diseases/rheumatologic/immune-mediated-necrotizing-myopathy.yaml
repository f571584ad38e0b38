# yaml-language-server: $schema=../../schema/disease.json
name: Immune-mediated necrotizing myopathy
synonyms: [necrotizing autoimmune myopathy, anti-HMGCR myopathy, anti-SRP myopathy, statin-associated autoimmune myopathy]
mondo: MONDO:0016098
icd10cm: [G72.49]
prior: 0.000005
ages: {"<15": 0.08, 15-44: 0.5, 45-64: 1.4, 65+: 2}
sexes: {male: 1, female: 1.5}
urgency: urgent
course: chronic
broader: inflammatory-myositis
risks:
  statin-use: 4
  known-cancer: 2
  checkpoint-inhibitor-use: 6
findings:
  proximal-weakness: 0.95
  high-ck: 0.95
  necrotizing-myopathy-histology: 0.94
  emg-myopathic: 0.9
  leg-weakness: 0.88
  high-aldolase: 0.88
  muscle-edema-mri: 0.88
  symmetric-limb-weakness: 0.85
  high-transaminases: 0.85
  high-ldh: 0.82
  progressive-course: 0.8
  myositis-antibodies: 0.72
  arm-weakness: 0.68
  extreme-ck: 0.65
  fatigue: 0.58
  course-months: 0.53
  gait-disturbance: 0.52
  anti-hmgcr: 0.52
  myalgia: 0.48
  course-weeks: 0.42
  neck-weakness: 0.42
  dysphagia: 0.35
  muscle-atrophy: 0.32
  high-troponin: 0.3
  weight-loss: 0.25
  recurrent-falls: 0.25
  exertional-dyspnea: 0.22
  dark-urine: 0.12
  course-days: 0.05
