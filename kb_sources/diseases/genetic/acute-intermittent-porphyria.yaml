# yaml-language-server: $schema=../../schema/disease.json
name: Acute intermittent porphyria
synonyms: [acute hepatic porphyria, acute porphyria, porphyric attack, variegate porphyria, hereditary coproporphyria]
mondo: MONDO:0008294
icd10cm: [E80.21, E80.20]
expected: 0.000006
ages: {"<15": 0.1, 15-44: 2, 45-64: 0.6, 65+: 0.15}
usual_ages: {from: 16, to: 52}
sexes: {male: 1, female: 5}
urgency: emergency
course: relapsing
risks:
  fasting: 6
  new-medication: 4
  oral-contraceptive-use: 2.5
  phenytoin-use: 8
  sulfonamide-use: 4
  alcohol-binge: 3
  recent-menses: 6
  family-similar-illness: 5
  recent-infection: 2
findings:
  abdominal-distension: 0.22
  abdominal-pain: 0.92
  abdominal-tenderness: 0.3
  agitation: 0.2
  anorexia: 0.35
  anxiety: 0.38
  autonomic-instability: 0.25
  axonal-neuropathy: 0.28
  back-pain: 0.3
  confusion: 0.28
  constipation: 0.55
  course-days: 0.58
  course-hours: 0.2
  course-months: 0.07
  course-weeks: 0.15
  dark-urine: 0.52
  decreased-bowel-sounds: 0.2
  depressed-mood: 0.2
  diffuse-abdominal-pain: 0.55
  dilated-small-bowel: 0.12
  elevated-blood-pressure: 0.48
  episodic-course: 0.58
  fatigue: 0.45
  hallucinations: 0.12
  headache: 0.15
  high-creatinine: 0.15
  high-porphobilinogen: 0.95
  high-porphyrins: 0.85
  high-transaminases: 0.27
  hmbs-mutation: 0.78
  hypomagnesemia: 0.15
  hyponatremia: 0.45
  hyporeflexia: 0.27
  insomnia: 0.25
  leg-pain: 0.28
  low-serum-osmolality: 0.3
  muscle-weakness: 0.42
  myalgia: 0.25
  nausea: 0.68
  pain-out-of-proportion: 0.42
  palpitations: 0.15
  paresthesia: 0.25
  posterior-vasogenic-edema: 0.1
  premenstrual-symptoms: 0.2
  proximal-weakness: 0.25
  psychosis: 0.08
  recurrent-abdominal-pain: 0.58
  respiratory-muscle-weakness: 0.1
  seizure: 0.18
  severe-abdominal-pain: 0.72
  severe-hyponatremia: 0.18
  sweating: 0.15
  symmetric-limb-weakness: 0.2
  tachycardia: 0.65
  tremor: 0.1
  unexplained-symptoms: 0.3
  urinary-retention: 0.09
  urine-darkens-on-standing: 0.42
  vomiting: 0.6
  weight-loss: 0.15
  cognitive-decline: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  cranial-nerve-palsy: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  neck-pain: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  peripheral-neuropathy: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  diarrhea: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  distal-weakness: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  fever: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  memory-loss: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
