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
  burning-pain: 0.92
  course-months: 0.88
  distal-paresthesia: 0.28
  episodic-course: 0.78
  erythromelalgia: 0.9
  foot-pain: 0.88
  foot-swelling: 0.42
  hand-swelling: 0.15
  heat-intolerance: 0.55
  insomnia: 0.32
  relief-with-leg-elevation: 0.48
  skin-erythema: 0.88
  skin-warmth: 0.85
  symptoms-worse-at-night: 0.55
  thrombocytosis: 0.1
  worse-with-use: 0.48
