# yaml-language-server: $schema=../../schema/disease.json
name: Olfactory neuroblastoma
synonyms: [esthesioneuroblastoma, esthesioneuroepithelioma, olfactory esthesioneuroblastoma]
mondo: MONDO:0006329
icd10cm: [C30.0]
expected: 0.000001
ages: {"<15": 0.2, 15-44: 1, 45-64: 1.7, 65+: 1.1}
usual_ages: {from: 21, to: 76}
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
  distant-metastases: 0.12
  epistaxis: 0.55
  facial-pain: 0.15
  fdg-avid-lesion: 0.25
  headache: 0.3
  heterogeneous-mass: 0.2
  high-mitotic-activity: 0.15
  hyponatremia: 0.07
  infiltrative-mass: 0.2
  lacrimation: 0.15
  local-invasion: 0.55
  nasal-mass: 0.95
  neuroendocrine-markers: 0.88
  nodal-metastases: 0.12
  nuclear-pleomorphism: 0.15
  proptosis: 0.15
  restricted-diffusion: 0.12
  rhinorrhea: 0.3
  rosettes: 0.45
  s100-positive: 0.75
  sinus-opacification: 0.55
  skull-base-mass: 0.45
  small-round-blue-cells: 0.88
  somatostatin-receptor-uptake: 0.3
  tumor-necrosis: 0.15
  unilateral-nasal-obstruction: 0.75
