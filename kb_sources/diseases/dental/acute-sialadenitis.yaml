# yaml-language-server: $schema=../../schema/disease.json
name: Acute sialadenitis
synonyms:
  - suppurative parotitis
  - bacterial sialadenitis
  - salivary gland infection
  - acute bacterial parotitis
  - submandibular sialadenitis
  - sialadenitis
  - acute parotitis
  - parotitis
mondo: MONDO:0006969
icd10cm: [K11.20, K11.21, K11.3]
expected: 0.00028
ages: {"<15": 0.5, 15-44: 0.7, 45-64: 1.2, 65+: 2.2}
usual_ages: {from: 18, to: 88}
urgency: urgent
course: acute
causes:
  sepsis: 0.03
risks:
  anticholinergic-use: 2.5
  diuretic-use: 1.8
  frailty: 3
  known-diabetes: 1.7
  known-sjogren-or-scleroderma: 10
  low-fluid-intake: 5
  neck-radiation: 5
  nursing-home: 4
  poor-dentition: 2.5
  recent-surgery: 2.5
findings:
  abscess-on-imaging: 0.12
  altered-mental-status: 0.06
  anorexia: 0.2
  bad-taste: 0.25
  bilateral-parotid-swelling: 0.08
  cervical-lymphadenopathy: 0.3
  chills: 0.2
  course-days: 0.54
  course-hours: 0.42
  course-weeks: 0.04
  deep-neck-collection: 0.1
  dehydration: 0.35
  dry-mouth: 0.48
  dysphagia: 0.14
  ear-pain: 0.22
  facial-pain: 0.38
  facial-swelling: 0.52
  fatigue: 0.2
  fever: 0.45
  gram-positive-cocci: 0.55
  halitosis: 0.12
  high-crp: 0.75
  high-pancreatic-enzymes: 0.25
  jaw-pain: 0.48
  jaw-swelling: 0.62
  leukocytosis: 0.58
  malaise: 0.32
  mealtime-gland-swelling: 0.35
  neck-pain: 0.25
  neutrophilia: 0.5
  odynophagia: 0.18
  painful-chewing: 0.4
  painful-mass: 0.55
  parotid-enlargement: 0.93
  salivary-duct-pus: 0.55
  salivary-stone: 0.24
  skin-erythema: 0.42
  skin-induration: 0.32
  skin-tenderness: 0.45
  skin-warmth: 0.35
  staphylococcus-aureus: 0.5
  submandibular-swelling: 0.38
  sudden-onset: 0.4
  tachycardia: 0.25
  tender-neck-swelling: 0.35
  tender-salivary-gland: 0.92
  trismus: 0.22
