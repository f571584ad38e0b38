# yaml-language-server: $schema=../../schema/disease.json
name: Venous malformation
synonyms: [soft tissue cavernous hemangioma, intramuscular hemangioma, low-flow vascular malformation]
mondo: MONDO:0003083
icd10cm: [Q27.8]
expected: 0.00003
ages: {"<15": 2, 15-44: 1.5, 45-64: 0.6, 65+: 0.3}
usual_ages: {from: 0, to: 52}
urgency: routine
course: chronic
findings:
  calcified-mass: 0.25
  cavernous-spaces: 0.85
  cd34-positive: 0.55
  circumscribed-mass: 0.45
  compressible-blue-lump: 0.55
  course-days: 0.03
  course-hours: 0.01
  course-months: 0.88
  course-weeks: 0.08
  deep-soft-tissue-mass: 0.45
  endothelial-markers: 0.65
  facial-swelling: 0.2
  fluid-fluid-levels: 0.15
  heterogeneous-mass: 0.3
  high-d-dimer: 0.3
  hypervascular-mass: 0.12
  limb-swelling: 0.4
  lump-varies-in-size: 0.4
  neck-mass: 0.08
  onset-at-birth: 0.3
  oral-mass: 0.2
  painful-mass: 0.4
  painless-mass: 0.45
  phleboliths: 0.4
  slow-growing-mass: 0.65
  soft-tissue-calcification: 0.3
  symptoms-since-childhood: 0.45
  vascular-proliferation: 0.5
  worse-with-use: 0.2
