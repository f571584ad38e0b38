# yaml-language-server: $schema=../../schema/disease.json
name: Oculomotor nerve palsy
synonyms:
  - third nerve palsy
  - third cranial nerve palsy
  - CN III palsy
  - oculomotor palsy
  - diabetic third nerve palsy
mondo: MONDO:0001309
icd10cm: [H49.0]
expected: 0.00003
ages: {"<15": 0.15, 15-44: 0.4, 45-64: 1.5, 65+: 3}
usual_ages: {from: 24, to: 83}
urgency: urgent
course: acute
risks:
  head-trauma: 6
  known-diabetes: 4
  known-hyperlipidemia: 1.5
  known-hypertension: 2
findings:
  abnormal-cover-test: 0.45
  ataxia: 0.04
  blurred-near-vision: 0.14
  blurred-vision: 0.25
  brainstem-lesion: 0.06
  cavernous-sinus-lesion: 0.07
  cerebral-aneurysm: 0.12
  course-days: 0.48
  course-hours: 0.38
  course-months: 0.03
  course-weeks: 0.11
  dilated-pupil: 0.38
  diplopia: 0.85
  dizziness: 0.1
  elevated-blood-pressure: 0.42
  eye-misalignment: 0.58
  eye-pain: 0.35
  headache: 0.5
  hemiparesis: 0.04
  high-hba1c: 0.32
  hyperglycemia: 0.3
  mydriasis: 0.22
  nausea: 0.08
  ophthalmoplegia: 0.85
  periorbital-headache: 0.48
  photophobia: 0.1
  pituitary-mass: 0.03
  ptosis: 0.9
  retro-orbital-pain: 0.3
  severe-headache: 0.14
  sluggish-pupils: 0.25
  small-vessel-white-matter-disease: 0.3
  subarachnoid-blood: 0.04
  sudden-onset: 0.55
  third-nerve-signs: 0.88
  unilateral-headache: 0.35
  upgaze-palsy: 0.38
  vomiting: 0.05
