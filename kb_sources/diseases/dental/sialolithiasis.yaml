# yaml-language-server: $schema=../../schema/disease.json
name: Sialolithiasis
synonyms:
  - salivary stone
  - salivary gland stone
  - salivary calculus
  - submandibular duct stone
  - Wharton duct stone
mondo: MONDO:0006970
icd10cm: [K11.5]
expected: 0.00008
ages: {"<15": 0.12, 15-44: 1.1, 45-64: 1.5, 65+: 1}
usual_ages: {from: 19, to: 74}
sexes: {male: 1.3, female: 1}
urgency: routine
course: relapsing
causes:
  acute-sialadenitis: 0.3
risks:
  anticholinergic-use: 1.7
  diuretic-use: 1.5
  known-gout: 1.6
  known-sjogren-or-scleroderma: 3
  low-fluid-intake: 3
  smoking: 1.4
findings:
  bad-taste: 0.14
  calcified-mass: 0.35
  cervical-lymphadenopathy: 0.12
  course-days: 0.35
  course-hours: 0.22
  course-months: 0.25
  course-weeks: 0.18
  dry-mouth: 0.22
  dysphagia: 0.08
  ear-pain: 0.08
  episodic-course: 0.58
  facial-pain: 0.15
  facial-swelling: 0.16
  fever: 0.06
  floor-of-mouth-swelling: 0.22
  incidental-presentation: 0.07
  jaw-pain: 0.38
  jaw-swelling: 0.32
  leukocytosis: 0.12
  lump-varies-in-size: 0.38
  mealtime-gland-swelling: 0.75
  mouth-pain: 0.28
  neck-mass: 0.32
  neck-pain: 0.18
  odynophagia: 0.1
  oral-mass: 0.18
  painful-chewing: 0.35
  painful-mass: 0.35
  painless-mass: 0.15
  parotid-enlargement: 0.75
  salivary-duct-pus: 0.16
  salivary-stone: 0.93
  submandibular-swelling: 0.75
  symptoms-resolved: 0.25
  tender-neck-swelling: 0.28
  tender-salivary-gland: 0.62
  trismus: 0.04
