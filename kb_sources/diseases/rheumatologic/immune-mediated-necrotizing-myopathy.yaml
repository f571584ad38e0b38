# yaml-language-server: $schema=../../schema/disease.json
name: Immune-mediated necrotizing myopathy
synonyms: [necrotizing autoimmune myopathy, anti-HMGCR myopathy, anti-SRP myopathy, statin-associated autoimmune myopathy]
mondo: MONDO:0016098
icd10cm: [G72.49]
expected: 0.000005
ages: {"<15": 0.08, 15-44: 0.5, 45-64: 1.4, 65+: 2}
usual_ages: {from: 29, to: 78}
sexes: {male: 1, female: 1.5}
urgency: urgent
course: chronic
broader: inflammatory-myositis
risks:
  statin-use: 4
  known-cancer: 2
  checkpoint-inhibitor-use: 6
findings:
  ana-positive: 0.25
  anti-hmgcr: 0.52
  arm-weakness: 0.68
  course-days: 0.05
  course-months: 0.53
  course-weeks: 0.42
  dark-urine: 0.12
  dysphagia: 0.35
  emg-myopathic: 0.9
  exertional-dyspnea: 0.22
  extreme-ck: 0.65
  fatigue: 0.58
  fatty-muscle-replacement: 0.35
  gait-disturbance: 0.52
  generalized-weakness: 0.26
  gowers-maneuver: 0.3
  high-aldolase: 0.88
  high-ck: 0.95
  high-crp: 0.22
  high-esr: 0.3
  high-ldh: 0.82
  high-myoglobin: 0.7
  high-transaminases: 0.85
  high-troponin: 0.3
  hyporeflexia: 0.22
  leg-weakness: 0.88
  malaise: 0.2
  muscle-atrophy: 0.32
  muscle-edema-mri: 0.88
  muscle-tenderness: 0.17
  myalgia: 0.48
  myoglobinuria: 0.12
  myositis-antibodies: 0.72
  neck-weakness: 0.42
  necrotizing-myopathy-histology: 0.94
  progressive-course: 0.8
  proximal-weakness: 0.95
  recurrent-falls: 0.25
  respiratory-muscle-weakness: 0.1
  steroid-responsive: 0.5
  symmetric-limb-weakness: 0.85
  unable-to-raise-arm: 0.4
  unable-to-walk: 0.15
  waddling-gait: 0.25
  weight-loss: 0.25
  chest-pain: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  interstitial-opacities: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  palpitations: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  scapular-winging: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
