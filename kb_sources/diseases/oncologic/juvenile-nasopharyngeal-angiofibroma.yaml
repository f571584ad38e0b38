# yaml-language-server: $schema=../../schema/disease.json
name: Juvenile nasopharyngeal angiofibroma
synonyms: [nasopharyngeal angiofibroma, juvenile angiofibroma, JNA]
mondo: MONDO:0017340
icd10cm: [D10.6]
expected: 0.000001
ages: {"<15": 2, 15-44: 1.6, 45-64: 0.02, 65+: 0.01}
usual_ages: {from: 10, to: 23}
sexes: {male: 100, female: 1}
urgency: urgent
course: chronic
findings:
  androgen-receptor-positive: 0.3
  anemia: 0.2
  anosmia: 0.2
  bland-cytology: 0.55
  bone-destruction: 0.45
  conductive-hearing-loss: 0.12
  course-days: 0.03
  course-hours: 0.01
  course-months: 0.8
  course-weeks: 0.16
  ear-fullness: 0.1
  facial-pain: 0.08
  facial-swelling: 0.2
  headache: 0.3
  hypervascular-mass: 0.9
  hyponasal-voice: 0.2
  local-invasion: 0.45
  mouth-breathing: 0.25
  nasal-mass: 0.8
  nasopharyngeal-mass: 0.85
  nuclear-beta-catenin: 0.55
  proptosis: 0.12
  recurrent-epistaxis: 0.85
  rhinorrhea: 0.3
  sinus-opacification: 0.45
  skull-base-mass: 0.15
  snoring: 0.2
  spindle-cells: 0.45
  staghorn-vessels: 0.55
  unilateral-nasal-obstruction: 0.8
  vascular-proliferation: 0.35
  vimentin-positive: 0.3
  diplopia: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
