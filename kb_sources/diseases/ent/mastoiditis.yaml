# yaml-language-server: $schema=../../schema/disease.json
name: Mastoiditis
synonyms:
  - acute mastoiditis
  - coalescent mastoiditis
  - mastoid abscess
  - otomastoiditis
  - Bezold abscess
mondo: MONDO:0000748
icd10cm: [H70]
expected: 0.00009
ages: {"<15": 4, 15-44: 0.6, 45-64: 0.5, 65+: 0.5}
usual_ages: {from: 0.7, to: 52}
sexes: {male: 1.2, female: 1}
urgency: emergency
course: acute
causes:
  bacterial-meningitis: 0.02
  brain-abscess: 0.02
  cerebral-venous-sinus-thrombosis: 0.04
risks:
  known-immunocompromise: 2
  recent-antibiotics: 4
  recent-respiratory-infection: 3.5
  recurrent-ear-infections: 10
  unvaccinated: 2
findings:
  abscess-on-imaging: 0.25
  anorexia: 0.3
  antibiotic-failure: 0.35
  bulging-eardrum: 0.65
  cervical-lymphadenopathy: 0.2
  chills: 0.15
  conductive-hearing-loss: 0.38
  cough: 0.22
  course-days: 0.62
  course-hours: 0.18
  course-months: 0.04
  course-weeks: 0.16
  dull-eardrum: 0.4
  dural-sinus-occlusion: 0.04
  ear-discharge: 0.45
  ear-fullness: 0.2
  ear-pain: 0.82
  ear-tugging: 0.18
  fatigue: 0.33
  fever: 0.74
  fluctuant-swelling: 0.22
  fussiness: 0.42
  group-a-streptococcus: 0.15
  headache: 0.32
  hearing-loss: 0.42
  high-crp: 0.85
  high-esr: 0.75
  high-fever: 0.3
  ill-appearance: 0.25
  lethargy: 0.18
  leukocytosis: 0.7
  malaise: 0.38
  mastoid-opacification: 0.95
  mastoid-tenderness: 0.88
  myalgia: 0.12
  nasal-congestion: 0.28
  neck-pain: 0.14
  neutrophilia: 0.6
  otitis-media: 0.88
  perforated-eardrum: 0.22
  peripheral-facial-palsy: 0.04
  pneumococcus: 0.32
  poor-feeding: 0.22
  postauricular-swelling: 0.8
  protruding-auricle: 0.65
  pseudomonas: 0.1
  purulent-ear-discharge: 0.38
  rhinorrhea: 0.32
  severe-ear-pain: 0.32
  skin-erythema: 0.42
  skin-warmth: 0.25
  staphylococcus-aureus: 0.08
  sweating: 0.13
  swollen-ear-canal: 0.3
  tachycardia: 0.4
  temporal-bone-erosion: 0.45
  tender-neck-swelling: 0.06
  vertigo: 0.05
  vomiting: 0.12
