# yaml-language-server: $schema=../../schema/disease.json
name: Rhinosporidiosis
synonyms: [nasal rhinosporidiosis, Rhinosporidium infection, ocular rhinosporidiosis]
mondo: MONDO:0005946
icd10cm: [B48.1]
expected: 0.0000001
ages: {"<15": 1, 15-44: 2, 45-64: 0.6, 65+: 0.2}
usual_ages: {from: 10, to: 55}
sexes: {male: 3, female: 1}
urgency: routine
course: chronic
risks:
  freshwater-exposure: 20
  south-asia-stay: 50
findings:
  chronic-inflammatory-infiltrate: 0.75
  conjunctival-growth: 0.15
  course-days: 0.01
  course-months: 0.88
  course-weeks: 0.11
  epistaxis: 0.65
  eye-foreign-body-sensation: 0.1
  globus: 0.15
  granulomatous-inflammation: 0.35
  itchy-nose: 0.15
  lacrimation: 0.15
  multinucleated-giant-cells: 0.3
  nasal-congestion: 0.7
  nasal-mass: 0.75
  nasal-polyps: 0.45
  nasopharyngeal-mass: 0.3
  painless-mass: 0.5
  postnasal-drip: 0.1
  red-vascular-nodule: 0.5
  rhinorrhea: 0.3
  rhinosporidium: 0.95
  slow-growing-mass: 0.5
  sneezing: 0.12
  subcutaneous-nodules: 0.05
  unilateral-nasal-obstruction: 0.65
