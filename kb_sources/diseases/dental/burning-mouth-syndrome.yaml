# yaml-language-server: $schema=../../schema/disease.json
name: Burning mouth syndrome
synonyms: [glossodynia, stomatodynia, burning tongue syndrome]
mondo: MONDO:0006687
icd10cm: [K14.6]
expected: 0.00001
ages: {"<15": 0.005, 15-44: 0.25, 45-64: 1.8, 65+: 2}
usual_ages: {from: 42, to: 82}
sexes: {male: 1, female: 6}
urgency: routine
course: chronic
risks:
  denture-use: 1.6
  known-anxiety: 2.5
  known-depression: 2.2
  postmenopausal: 2.5
findings:
  altered-taste: 0.52
  anxiety: 0.38
  bad-taste: 0.32
  bruxism: 0.12
  burning-mouth: 0.85
  burning-pain: 0.6
  course-months: 0.88
  course-weeks: 0.1
  depressed-mood: 0.28
  dry-mouth: 0.55
  fatigue: 0.15
  globus: 0.08
  glossitis: 0.25
  gradual-onset: 0.4
  halitosis: 0.06
  health-anxiety: 0.2
  insomnia: 0.25
  irritability: 0.12
  mouth-pain: 0.94
  pain-relieved-by-food: 0.25
  perioral-paresthesia: 0.18
  polydipsia: 0.1
  symptoms-after-spicy-food: 0.25
  unexplained-symptoms: 0.15
  worse-late-in-day: 0.48
  worse-with-stress: 0.32
  emotional-lability: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  headache: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
