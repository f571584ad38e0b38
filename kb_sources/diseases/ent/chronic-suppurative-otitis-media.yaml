# yaml-language-server: $schema=../../schema/disease.json
name: Chronic suppurative otitis media
synonyms:
  - CSOM
  - chronic otitis media
  - chronic draining ear
  - chronic ear infection
  - tubotympanic disease
mondo: MONDO:0001920
icd10cm: [H66.1, H66.2, H66.3]
expected: 0.00004
ages: {"<15": 2, 15-44: 1, 45-64: 0.8, 65+: 0.6}
usual_ages: {from: 3, to: 66}
urgency: routine
course: chronic
causes:
  cholesteatoma: 0.08
  mastoiditis: 0.03
risks:
  cleft-palate: 6
  crowded-living: 3
  immigrant: 3
  recurrent-ear-infections: 35
  secondhand-smoke: 1.6
  swimming: 2
findings:
  antibiotic-failure: 0.25
  bilateral-hearing-loss: 0.22
  bloody-ear-discharge: 0.06
  chronic-ear-discharge: 0.88
  conductive-hearing-loss: 0.8
  course-days: 0.02
  course-months: 0.8
  course-weeks: 0.18
  dizziness: 0.1
  ear-canal-debris: 0.22
  ear-canal-granulation: 0.15
  ear-discharge: 0.93
  ear-fullness: 0.28
  ear-pain: 0.16
  episodic-course: 0.4
  fever: 0.04
  headache: 0.1
  hearing-loss: 0.82
  immobile-eardrum: 0.45
  itchy-ear: 0.14
  mastoid-opacification: 0.62
  otitis-media: 0.9
  perforated-eardrum: 0.92
  progressive-hearing-loss: 0.3
  proteus: 0.12
  pseudomonas: 0.38
  purulent-ear-discharge: 0.78
  sensorineural-hearing-loss: 0.12
  speech-delay: 0.06
  staphylococcus-aureus: 0.28
  symptoms-since-childhood: 0.35
  temporal-bone-erosion: 0.15
  tinnitus: 0.28
  unilateral-hearing-loss: 0.58
  vertigo: 0.06
