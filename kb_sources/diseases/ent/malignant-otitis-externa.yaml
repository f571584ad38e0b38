# yaml-language-server: $schema=../../schema/disease.json
name: Malignant otitis externa
synonyms:
  - necrotizing otitis externa
  - skull base osteomyelitis
  - necrotizing external otitis
  - malignant external otitis
mondo: MONDO:0001050
icd10cm: [H60.2]
expected: 0.000012
ages: {"<15": 0.02, 15-44: 0.12, 45-64: 0.9, 65+: 4}
usual_ages: {from: 50, to: 88}
sexes: {male: 2, female: 1}
urgency: urgent
course: acute
broader: otitis-externa
risks:
  chemotherapy: 3
  cotton-swab-use: 4
  insulin-use: 1.5
  known-hiv: 3
  known-immunocompromise: 5
  known-kidney-disease: 2
findings:
  abduction-deficit: 0.03
  anemia: 0.3
  antibiotic-failure: 0.72
  aspergillus: 0.07
  bloody-ear-discharge: 0.1
  bone-destruction: 0.55
  bone-marrow-edema: 0.55
  bone-scan-uptake: 0.9
  chronic-ear-discharge: 0.45
  conductive-hearing-loss: 0.42
  course-days: 0.15
  course-hours: 0.01
  course-months: 0.28
  course-weeks: 0.56
  dysphagia: 0.08
  ear-canal-debris: 0.35
  ear-canal-granulation: 0.72
  ear-discharge: 0.82
  ear-fullness: 0.3
  ear-pain: 0.95
  facial-pain: 0.25
  fever: 0.18
  headache: 0.45
  hearing-loss: 0.62
  high-crp: 0.78
  high-esr: 0.88
  high-hba1c: 0.72
  hoarseness: 0.06
  hyperglycemia: 0.68
  jaw-joint-tenderness: 0.25
  jaw-pain: 0.22
  known-diabetes: 0.85
  leukocytosis: 0.25
  lower-cranial-nerve-signs: 0.1
  malaise: 0.25
  marked-esr: 0.62
  mastoid-opacification: 0.65
  mastoid-tenderness: 0.28
  multiple-cranial-neuropathies: 0.1
  pain-waking-at-night: 0.55
  peripheral-facial-palsy: 0.25
  pseudomonas: 0.7
  purulent-ear-discharge: 0.72
  red-swollen-auricle: 0.18
  severe-ear-pain: 0.82
  skull-base-mass: 0.12
  staphylococcus-aureus: 0.1
  swollen-ear-canal: 0.8
  symptoms-worse-at-night: 0.45
  temporal-bone-erosion: 0.78
  temporal-headache: 0.28
  tragal-tenderness: 0.55
  trismus: 0.09
  unilateral-hearing-loss: 0.5
  vertigo: 0.06
  weight-loss: 0.15
