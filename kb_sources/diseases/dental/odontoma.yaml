# yaml-language-server: $schema=../../schema/disease.json
name: Odontoma
synonyms: [compound odontoma, complex odontoma, odontome]
mondo: MONDO:0043251
icd10cm: [D16.4, D16.5]
expected: 0.00001
ages: {"<15": 2.5, 15-44: 1.5, 45-64: 0.2, 65+: 0.08}
usual_ages: {from: 7, to: 45}
urgency: routine
course: chronic
findings:
  bony-mass: 0.2
  calcified-mass: 0.55
  cementum-like-deposits: 0.35
  circumscribed-mass: 0.65
  course-days: 0.02
  course-months: 0.9
  course-weeks: 0.08
  dental-pain: 0.12
  facial-swelling: 0.12
  ghost-cells: 0.06
  gum-swelling: 0.12
  incidental-presentation: 0.55
  jaw-expansion: 0.35
  jaw-lucency: 0.25
  jaw-pain: 0.08
  jaw-swelling: 0.25
  malocclusion: 0.25
  mixed-jaw-lesion: 0.2
  odontogenic-epithelium: 0.2
  painless-mass: 0.35
  pericoronal-lucency: 0.12
  radiopaque-jaw-lesion: 0.8
  retained-baby-teeth: 0.4
  slow-growing-mass: 0.25
  tooth-like-mass: 0.95
  unerupted-tooth: 0.65
