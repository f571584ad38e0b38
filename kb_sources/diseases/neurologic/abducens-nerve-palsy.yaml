# yaml-language-server: $schema=../../schema/disease.json
name: Abducens nerve palsy
synonyms: [sixth nerve palsy, sixth cranial nerve palsy, lateral rectus palsy, abducens palsy]
mondo: MONDO:0007033
icd10cm: [H49.2]
expected: 0.00002
ages: {"<15": 0.3, 15-44: 0.4, 45-64: 1.3, 65+: 2.3}
usual_ages: {from: 18, to: 84}
urgency: urgent
course: acute
risks:
  head-trauma: 3
  known-diabetes: 3.5
  known-hypertension: 1.8
  recent-viral-illness: 1.5
findings:
  abduction-deficit: 0.94
  abnormal-cover-test: 0.65
  blurred-distance-vision: 0.18
  blurred-vision: 0.22
  brainstem-lesion: 0.05
  cavernous-sinus-lesion: 0.04
  course-days: 0.55
  course-hours: 0.25
  course-months: 0.04
  course-weeks: 0.18
  cranial-nerve-palsy: 0.95
  diplopia: 0.94
  dizziness: 0.15
  elevated-blood-pressure: 0.4
  eye-misalignment: 0.7
  eye-pain: 0.25
  eye-strain: 0.12
  gait-disturbance: 0.1
  headache: 0.32
  high-hba1c: 0.25
  hyperglycemia: 0.22
  multiple-cranial-neuropathies: 0.05
  nausea: 0.06
  neck-twisting: 0.18
  ophthalmoplegia: 0.94
  papilledema: 0.06
  periorbital-headache: 0.25
  retro-orbital-pain: 0.22
  small-vessel-white-matter-disease: 0.3
  sudden-onset: 0.55
