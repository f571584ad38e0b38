# yaml-language-server: $schema=../../schema/disease.json
name: Transverse myelitis
synonyms:
  - acute transverse myelitis
  - idiopathic transverse myelitis
  - acute myelitis
  - postinfectious myelitis
mondo: MONDO:0021553
icd10cm: [G37.3]
expected: 0.000025
ages: {"<15": 0.8, 15-44: 1.3, 45-64: 1.1, 65+: 0.6}
usual_ages: {from: 9, to: 69}
urgency: emergency
course: acute
risks:
  known-lupus: 8
  known-multiple-sclerosis: 8
  known-sjogren-or-scleroderma: 5
  recent-infection: 6
  recent-respiratory-infection: 5
  recent-vaccination: 4
  recent-viral-illness: 10
findings:
  allodynia: 0.14
  ana-positive: 0.15
  areflexia: 0.15
  arm-weakness: 0.3
  ascending-weakness: 0.35
  asymmetric-weakness: 0.22
  ataxia: 0.17
  autonomic-instability: 0.08
  babinski-sign: 0.5
  back-pain: 0.42
  band-like-trunk-sensation: 0.38
  burning-pain: 0.22
  constipation: 0.32
  course-days: 0.6
  course-hours: 0.25
  course-months: 0.01
  course-weeks: 0.14
  csf-high-protein: 0.55
  csf-lymphocytic: 0.5
  csf-pleocytosis: 0.58
  dissociated-sensory-loss: 0.32
  distal-paresthesia: 0.55
  distended-bladder: 0.35
  erectile-dysfunction: 0.2
  fatigue: 0.28
  fecal-incontinence: 0.15
  fever: 0.18
  gait-disturbance: 0.62
  hand-numbness: 0.2
  high-crp: 0.2
  high-esr: 0.22
  hyperreflexia: 0.48
  hyporeflexia: 0.28
  hypotonia: 0.22
  inducible-clonus: 0.17
  leg-heaviness: 0.25
  leg-numbness: 0.55
  leg-pain: 0.2
  leg-weakness: 0.85
  lhermitte-sign: 0.12
  long-cord-lesion: 0.45
  malaise: 0.2
  muscle-cramps: 0.17
  neck-pain: 0.17
  oligoclonal-bands: 0.2
  paresthesia: 0.82
  radicular-pain: 0.2
  rapid-progression: 0.35
  recurrent-falls: 0.15
  reduced-anal-tone: 0.18
  respiratory-muscle-weakness: 0.05
  saddle-numbness: 0.15
  sensory-level: 0.8
  spasticity: 0.18
  sphincter-dysfunction: 0.48
  spinal-cord-lesion: 0.92
  spinal-shock: 0.2
  steroid-responsive: 0.38
  symmetric-limb-weakness: 0.62
  unable-to-walk: 0.4
  upper-back-pain: 0.25
  urinary-hesitancy: 0.28
  urinary-incontinence: 0.25
  urinary-retention: 0.65
  urinary-urgency: 0.2
  vibration-position-loss: 0.42
