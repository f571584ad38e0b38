# yaml-language-server: $schema=../../schema/disease.json
name: Cholesteatoma
synonyms:
  - middle ear cholesteatoma
  - acquired cholesteatoma
  - congenital cholesteatoma
  - attic cholesteatoma
  - keratoma of the ear
mondo: MONDO:0006530
icd10cm: [H71]
expected: 0.000015
ages: {"<15": 1.2, 15-44: 1.1, 45-64: 1, 65+: 0.7}
usual_ages: {from: 6, to: 70}
sexes: {male: 1.4, female: 1}
urgency: routine
course: chronic
causes:
  mastoiditis: 0.05
risks:
  cleft-palate: 15
  known-down-syndrome: 4
  recurrent-ear-infections: 30
findings:
  antibiotic-failure: 0.42
  bloody-ear-discharge: 0.09
  chronic-ear-discharge: 0.7
  conductive-hearing-loss: 0.82
  course-days: 0.02
  course-months: 0.89
  course-weeks: 0.09
  dizziness: 0.16
  ear-canal-debris: 0.32
  ear-canal-granulation: 0.25
  ear-discharge: 0.75
  ear-fullness: 0.32
  ear-pain: 0.25
  episodic-course: 0.3
  fever: 0.04
  gradual-onset: 0.6
  headache: 0.1
  hearing-loss: 0.85
  immobile-eardrum: 0.35
  keratin-filled-cyst: 0.85
  mastoid-opacification: 0.75
  mastoid-tenderness: 0.06
  otitis-media: 0.65
  perforated-eardrum: 0.42
  peripheral-facial-palsy: 0.03
  postauricular-swelling: 0.04
  progressive-course: 0.3
  progressive-hearing-loss: 0.48
  proteus: 0.08
  pseudomonas: 0.25
  purulent-ear-discharge: 0.48
  restricted-diffusion: 0.3
  retracted-eardrum: 0.48
  sensorineural-hearing-loss: 0.12
  sound-induced-vertigo: 0.06
  staphylococcus-aureus: 0.15
  temporal-bone-erosion: 0.78
  unilateral-hearing-loss: 0.72
  unilateral-tinnitus: 0.25
  vertigo: 0.12
  white-middle-ear-mass: 0.85
