# yaml-language-server: $schema=../../schema/disease.json
name: Erythromelalgia
synonyms: [primary erythromelalgia, erythermalgia, Mitchell disease]
mondo: MONDO:0016028
icd10cm: [I73.81]
expected: 0.000002
ages: {"<15": 0.4, 15-44: 0.9, 45-64: 1.4, 65+: 1.2}
usual_ages: {from: 12, to: 78}
sexes: {male: 1, female: 2.5}
urgency: routine
course: relapsing
risks:
  family-similar-illness: 4
  known-myeloid-disorder: 25
  known-neuropathy: 4
findings:
  acrocyanosis: 0.18
  allodynia: 0.18
  burning-pain: 0.92
  course-months: 0.88
  course-weeks: 0.1
  distal-paresthesia: 0.28
  episodic-course: 0.78
  erythromelalgia: 0.8
  exertional-symptoms: 0.4
  finger-pain: 0.14
  foot-pain: 0.88
  foot-swelling: 0.42
  functional-impairment: 0.25
  gait-disturbance: 0.14
  hand-swelling: 0.15
  heat-intolerance: 0.35
  insomnia: 0.32
  jak2-mutation: 0.07
  leg-pain: 0.2
  pain-waking-at-night: 0.35
  pain-with-shoes: 0.35
  relief-with-leg-elevation: 0.48
  severe-pain: 0.35
  skin-burning: 0.6
  skin-erythema: 0.88
  skin-ulcer: 0.06
  skin-warmth: 0.85
  symptoms-worse-at-night: 0.55
  thrombocytosis: 0.1
  worse-standing: 0.35
  worse-with-use: 0.48
