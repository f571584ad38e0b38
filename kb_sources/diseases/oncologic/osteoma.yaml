# yaml-language-server: $schema=../../schema/disease.json
name: Osteoma
synonyms: [ivory osteoma, skull osteoma, paranasal sinus osteoma]
mondo: MONDO:0005166
icd10cm: [D16.4]
expected: 0.000004
ages: {"<15": 0.2, 15-44: 1.2, 45-64: 1.4, 65+: 0.8}
usual_ages: {from: 16, to: 72}
urgency: routine
course: chronic
findings:
  bland-cytology: 0.3
  bone-scan-uptake: 0.4
  bony-exostosis: 0.15
  bony-mass: 0.6
  calcified-mass: 0.6
  chronic-sinusitis: 0.08
  circumscribed-mass: 0.72
  compact-bone-histology: 0.88
  conductive-hearing-loss: 0.04
  course-days: 0.01
  course-months: 0.94
  course-weeks: 0.05
  csf-leak: 0.01
  diplopia: 0.03
  dural-based-mass: 0.01
  ear-fullness: 0.03
  facial-pain: 0.08
  facial-swelling: 0.2
  forehead-swelling: 0.15
  frontal-headache: 0.15
  hard-fixed-mass: 0.5
  headache: 0.25
  incidental-presentation: 0.42
  innumerable-polyps: 0.01
  jaw-mass: 0.14
  jaw-swelling: 0.12
  lacrimation: 0.02
  malocclusion: 0.04
  nasal-congestion: 0.1
  nasal-mass: 0.15
  oral-mass: 0.07
  orbital-mass: 0.04
  osteoid-nidus-histology: 0.1
  painful-mass: 0.06
  painless-mass: 0.58
  postauricular-swelling: 0.02
  proptosis: 0.06
  rhinorrhea: 0.05
  sclerotic-bone-lesions: 0.75
  sinus-opacification: 0.2
  sinus-pain: 0.12
  slow-growing-mass: 0.55
  trismus: 0.04
  unilateral-eyelid-swelling: 0.03
  unilateral-nasal-obstruction: 0.06
