# yaml-language-server: $schema=../../schema/disease.json
name: Extranodal NK/T-cell lymphoma
synonyms: [nasal NK/T-cell lymphoma, extranodal NK/T-cell lymphoma nasal type, lethal midline granuloma, angiocentric lymphoma, ENKTL]
mondo: MONDO:0019472
icd10cm: [C86.0]
expected: 0.000003
ages: {"<15": 0.08, 15-44: 1, 45-64: 1.5, 65+: 1.4}
usual_ages: {from: 22, to: 75}
sexes: {male: 2, female: 1}
urgency: urgent
course: chronic
broader: non-hodgkin-lymphoma
causes:
  hemophagocytic-lymphohistiocytosis: 0.1
risks:
  asian-ancestry: 7
  latin-america-stay: 4
findings:
  anemia: 0.35
  angiocentric-infiltrate: 0.68
  anorexia: 0.19
  anosmia: 0.1
  antibiotic-failure: 0.48
  atypical-t-cell-infiltrate: 0.6
  bone-destruction: 0.35
  cd3-positive: 0.85
  cd30-positive: 0.35
  cd56-positive: 0.87
  cervical-lymphadenopathy: 0.25
  chills: 0.14
  chronic-nasal-obstruction: 0.62
  course-days: 0.05
  course-months: 0.62
  course-weeks: 0.33
  cytotoxic-markers: 0.9
  diplopia: 0.06
  dysphagia: 0.1
  eber-positive: 0.95
  ebv-dna: 0.8
  epistaxis: 0.4
  facial-pain: 0.25
  facial-swelling: 0.4
  fatigue: 0.35
  fdg-avid-lesion: 0.9
  fever: 0.48
  gi-bleeding: 0.04
  halitosis: 0.15
  headache: 0.22
  hemophagocytosis: 0.08
  heterogeneous-mass: 0.2
  high-crp: 0.5
  high-ferritin: 0.3
  high-ldh: 0.45
  high-mitotic-activity: 0.6
  infiltrative-mass: 0.2
  leukopenia: 0.2
  local-invasion: 0.45
  lymphoma-histology: 0.88
  malaise: 0.24
  nasal-crusting: 0.48
  nasal-mass: 0.6
  nasopharyngeal-mass: 0.2
  necrotic-palate: 0.27
  night-sweats: 0.25
  oral-ulcers: 0.2
  prolonged-fever: 0.25
  proptosis: 0.1
  purulent-nasal-discharge: 0.42
  restricted-diffusion: 0.2
  saddle-nose: 0.24
  sinus-opacification: 0.58
  skin-nodule: 0.14
  sore-throat: 0.16
  splenomegaly: 0.12
  thrombocytopenia: 0.17
  tumor-necrosis: 0.75
  ulcerated-skin-lesion: 0.16
  unilateral-eyelid-swelling: 0.16
  unilateral-nasal-obstruction: 0.42
  weight-loss: 0.38
