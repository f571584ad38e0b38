# yaml-language-server: $schema=../../schema/disease.json
name: Lymphatic malformation
synonyms: [cystic hygroma, lymphangioma, cystic lymphangioma, lymphangioma circumscriptum]
mondo: MONDO:0019313
icd10cm: [D18.1]
expected: 0.000015
ages: {"<15": 6, 15-44: 0.6, 45-64: 0.25, 65+: 0.12}
usual_ages: {from: 0, to: 24}
urgency: routine
course: chronic
risks:
  known-turner-syndrome: 20
  recent-respiratory-infection: 1.5
findings:
  abdominal-cystic-mass: 0.15
  abdominal-distension: 0.08
  abdominal-mass: 0.12
  abdominal-pain: 0.12
  axillary-lump: 0.12
  chylous-fluid: 0.08
  circumscribed-mass: 0.42
  course-days: 0.1
  course-hours: 0.02
  course-months: 0.73
  course-weeks: 0.15
  cystic-mass: 0.85
  cystic-neck-mass: 0.52
  deep-soft-tissue-mass: 0.06
  dysphagia: 0.1
  dyspnea: 0.08
  endothelial-markers: 0.58
  facial-swelling: 0.17
  fever: 0.07
  fluctuant-swelling: 0.35
  fluid-fluid-levels: 0.2
  incidental-presentation: 0.15
  increased-nuchal-translucency: 0.12
  lateral-neck-mass: 0.45
  limb-swelling: 0.12
  lump-varies-in-size: 0.25
  macroglossia: 0.09
  mediastinal-cyst: 0.06
  mesenteric-mass: 0.1
  mobile-mass: 0.28
  neck-mass: 0.6
  onset-at-birth: 0.48
  oral-mass: 0.08
  orbital-mass: 0.04
  painful-mass: 0.12
  painless-mass: 0.72
  parotid-mass: 0.03
  proptosis: 0.04
  rapidly-growing-mass: 0.14
  respiratory-distress: 0.06
  slow-growing-mass: 0.6
  soft-subcutaneous-lump: 0.55
  splenic-cyst-seen: 0.03
  stridor: 0.06
  tracheal-deviation: 0.07
  transilluminating-mass: 0.42
  vascular-proliferation: 0.4
  vesicular-rash: 0.1
