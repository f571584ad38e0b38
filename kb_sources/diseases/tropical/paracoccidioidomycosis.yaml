# yaml-language-server: $schema=../../schema/disease.json
name: Paracoccidioidomycosis
synonyms:
  - South American blastomycosis
  - Paracoccidioides infection
  - Lutz-Splendore-Almeida disease
mondo: MONDO:0005894
icd10cm: [B41]
expected: 0.0000002
ages: {"<15": 0.25, 15-44: 0.8, 45-64: 2.2, 65+: 0.9}
usual_ages: {from: 17, to: 66}
sexes: {male: 8, female: 1}
urgency: urgent
course: chronic
risks:
  heavy-alcohol-use: 3
  immigrant: 10
  rural-residence: 8
  smoking: 3.1
  soil-exposure: 30
findings:
  abdominal-lymphadenopathy: 0.12
  abdominal-pain: 0.12
  adrenal-enlargement: 0.14
  anemia: 0.38
  anorexia: 0.35
  bilateral-infiltrates: 0.58
  brain-lesion: 0.06
  cervical-lymphadenopathy: 0.48
  chronic-cough: 0.55
  course-days: 0.02
  course-months: 0.8
  course-weeks: 0.18
  drooling: 0.1
  dysphagia: 0.2
  dyspnea: 0.48
  eosinophilia: 0.24
  fatigue: 0.5
  fever: 0.35
  generalized-lymphadenopathy: 0.18
  generalized-weakness: 0.23
  granulomatous-inflammation: 0.72
  ground-glass-opacities: 0.32
  gum-swelling: 0.2
  hemoptysis: 0.09
  hepatomegaly: 0.13
  high-crp: 0.5
  high-esr: 0.62
  hoarseness: 0.22
  hypoalbuminemia: 0.3
  interstitial-opacities: 0.4
  latin-america-stay: 0.93
  loose-teeth: 0.14
  lung-cavity: 0.22
  malaise: 0.35
  mouth-pain: 0.38
  multinucleated-giant-cells: 0.5
  multiple-lung-nodules: 0.42
  night-sweats: 0.17
  nonhealing-oral-ulcer: 0.52
  odynophagia: 0.25
  oral-mass: 0.14
  oral-ulcers: 0.55
  paracoccidioides: 0.95
  productive-cough: 0.42
  skin-crusting: 0.14
  skin-nodule: 0.14
  skin-ulcer: 0.24
  splenomegaly: 0.11
  verrucous-lesion: 0.14
  weight-loss: 0.65
