# yaml-language-server: $schema=../../schema/disease.json
name: Sinonasal inverted papilloma
synonyms: [inverted papilloma, Schneiderian papilloma, inverting papilloma]
icd10cm: [D14.0]
expected: 0.000004
ages: {"<15": 0.02, 15-44: 0.5, 45-64: 1.8, 65+: 1.6}
usual_ages: {from: 32, to: 78}
sexes: {male: 3, female: 1}
urgency: routine
course: chronic
risks:
  smoking: 1.5
  solvent-exposure: 2
findings:
  anosmia: 0.22
  bone-destruction: 0.18
  chronic-nasal-obstruction: 0.7
  course-months: 0.9
  epistaxis: 0.28
  epithelial-dysplasia: 0.12
  headache: 0.22
  lacrimation: 0.06
  nasal-mass: 0.92
  nasal-polyps: 0.3
  papillary-architecture: 0.6
  postnasal-drip: 0.2
  progressive-course: 0.5
  rhinorrhea: 0.42
  sinus-opacification: 0.82
  sinus-pain: 0.22
  unilateral-nasal-obstruction: 0.85
