# yaml-language-server: $schema=../../schema/disease.json
name: Olfactory neuroblastoma
synonyms: [esthesioneuroblastoma, esthesioneuroepithelioma, olfactory esthesioneuroblastoma]
mondo: MONDO:0006329
icd10cm: []
expected: 0.000001
ages: {"<15": 0.2, 15-44: 1, 45-64: 1.7, 65+: 1.1}
urgency: urgent
course: chronic
findings:
  anosmia: 0.45
  bone-destruction: 0.55
  calretinin-positive: 0.45
  cd56-positive: 0.88
  cervical-lymphadenopathy: 0.15
  course-days: 0.02
  course-months: 0.83
  course-weeks: 0.15
  diplopia: 0.07
  epistaxis: 0.55
  facial-pain: 0.15
  headache: 0.3
  hyponatremia: 0.07
  lacrimation: 0.15
  local-invasion: 0.55
  nasal-mass: 0.95
  neuroendocrine-markers: 0.88
  proptosis: 0.15
  rhinorrhea: 0.3
  rosettes: 0.45
  s100-positive: 0.75
  sinus-opacification: 0.55
  skull-base-mass: 0.45
  small-round-blue-cells: 0.88
  somatostatin-receptor-uptake: 0.3
  unilateral-nasal-obstruction: 0.75
