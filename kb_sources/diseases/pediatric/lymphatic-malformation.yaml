# yaml-language-server: $schema=../../schema/disease.json
name: Lymphatic malformation
synonyms: [cystic hygroma, lymphangioma, cystic lymphangioma, lymphangioma circumscriptum]
mondo: MONDO:0019313
icd10cm: [D18.1]
prior: 0.000015
ages: {"<15": 6, 15-44: 0.6, 45-64: 0.25, 65+: 0.12}
urgency: routine
course: chronic
risks:
  known-turner-syndrome: 20
  recent-respiratory-infection: 1.5
findings:
  course-months: 0.73
  painless-mass: 0.72
  slow-growing-mass: 0.6
  endothelial-markers: 0.58
  soft-subcutaneous-lump: 0.55
  cystic-neck-mass: 0.52
  onset-at-birth: 0.48
  lateral-neck-mass: 0.45
  transilluminating-mass: 0.42
  circumscribed-mass: 0.42
  fluctuant-swelling: 0.35
  lump-varies-in-size: 0.25
  fluid-fluid-levels: 0.2
  facial-swelling: 0.17
  course-weeks: 0.15
  axillary-lump: 0.12
  abdominal-mass: 0.12
  abdominal-pain: 0.12
  painful-mass: 0.12
  increased-nuchal-translucency: 0.12
  course-days: 0.1
  vesicular-rash: 0.1
  mesenteric-mass: 0.1
  dysphagia: 0.1
  macroglossia: 0.09
  dyspnea: 0.08
  chylous-fluid: 0.08
  mediastinal-cyst: 0.06
  stridor: 0.06
  course-hours: 0.02
