# yaml-language-server: $schema=../../schema/disease.json
name: Hemangioma
synonyms: [cavernous hemangioma, capillary hemangioma, anastomosing hemangioma, soft tissue hemangioma]
mondo: MONDO:0006500
icd10cm: [D18.00, D18.09]
expected: 0.000006
ages: {"<15": 0.8, 15-44: 1.2, 45-64: 1.2, 65+: 0.7}
usual_ages: {from: 6, to: 73}
sexes: {male: 1, female: 1.3}
urgency: routine
course: chronic
findings:
  abdominal-pain: 0.12
  anemia: 0.1
  bland-cytology: 0.45
  blood-filled-spaces: 0.45
  calcified-mass: 0.17
  cardiac-mass: 0.05
  cavernous-spaces: 0.65
  cd34-positive: 0.45
  circumscribed-mass: 0.62
  compressible-blue-lump: 0.15
  course-days: 0.04
  course-hours: 0.02
  course-months: 0.78
  course-weeks: 0.12
  deep-soft-tissue-mass: 0.2
  endothelial-markers: 0.55
  epistaxis: 0.07
  expansile-bone-lesion: 0.08
  gi-bleeding: 0.07
  hemosiderin-laden-tissue: 0.12
  heterogeneous-mass: 0.35
  hypervascular-mass: 0.5
  incidental-presentation: 0.28
  lobular-capillary-proliferation: 0.2
  mediastinal-mass: 0.05
  nasal-mass: 0.07
  oral-mass: 0.08
  orbital-mass: 0.08
  painful-mass: 0.22
  painless-mass: 0.42
  phleboliths: 0.2
  proptosis: 0.07
  slow-growing-mass: 0.5
  vascular-proliferation: 0.72
