# yaml-language-server: $schema=../../schema/disease.json
name: Interstitial cystitis
synonyms:
  - bladder pain syndrome
  - painful bladder syndrome
  - IC/BPS
  - Hunner ulcer cystitis
mondo: MONDO:0018301
icd10cm: [N30.1]
expected: 0.00005
ages: {"<15": 0.03, 15-44: 1.2, 45-64: 1.5, 65+: 1}
usual_ages: {from: 23, to: 73}
sexes: {male: 0.15, female: 1}
urgency: routine
course: chronic
risks:
  known-anxiety: 2
  known-depression: 1.8
  known-endometriosis: 5
  known-fibromyalgia: 6
  known-irritable-bowel: 4
  known-sjogren-or-scleroderma: 4
  recurrent-urinary-infections: 6
findings:
  abnormal-urodynamics: 0.45
  antibiotic-failure: 0.55
  anxiety: 0.27
  bladder-filling-pain: 0.82
  bloating: 0.15
  burning-pain: 0.25
  catamenial-symptoms: 0.2
  chronic-inflammatory-infiltrate: 0.32
  chronic-pelvic-pain: 0.72
  constipation: 0.18
  course-days: 0.02
  course-months: 0.88
  course-weeks: 0.1
  deep-dyspareunia: 0.25
  depressed-mood: 0.24
  dyspareunia: 0.5
  dysuria: 0.48
  episodic-course: 0.52
  fatigue: 0.3
  fragmented-sleep: 0.35
  functional-impairment: 0.25
  gross-hematuria: 0.03
  hunner-lesions: 0.58
  incomplete-bladder-emptying: 0.3
  insomnia: 0.3
  low-back-pain: 0.22
  lower-abdominal-pain: 0.45
  microscopic-hematuria: 0.22
  nocturia: 0.75
  pelvic-heaviness: 0.35
  pelvic-pain: 0.85
  perineal-pain: 0.25
  recent-antibiotics: 0.35
  sterile-pyuria: 0.14
  suprapubic-pain: 0.82
  suprapubic-tenderness: 0.52
  symptoms-after-spicy-food: 0.38
  urge-incontinence: 0.12
  urinary-frequency: 0.92
  urinary-hesitancy: 0.15
  urinary-urgency: 0.82
  vulvar-pain: 0.24
  worse-with-stress: 0.42
  rectal-pain: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
