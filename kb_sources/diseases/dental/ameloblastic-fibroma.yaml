# yaml-language-server: $schema=../../schema/disease.json
name: Ameloblastic fibroma
synonyms: [ameloblastic fibro-odontoma, ameloblastic fibrodentinoma, fibrous adamantinoma]
icd10cm: [D16.4, D16.5]
expected: 0.00000035
ages: {"<15": 3, 15-44: 1, 45-64: 0.07, 65+: 0.02}
usual_ages: {from: 3, to: 30}
sexes: {male: 1.4, female: 1}
urgency: routine
course: chronic
findings:
  ameloblastic-epithelium: 0.75
  biphasic-tumor: 0.3
  bland-cytology: 0.3
  circumscribed-mass: 0.55
  course-days: 0.02
  course-months: 0.83
  course-weeks: 0.15
  displaced-teeth: 0.4
  facial-swelling: 0.45
  incidental-presentation: 0.22
  jaw-expansion: 0.65
  jaw-pain: 0.1
  jaw-swelling: 0.72
  mixed-jaw-lesion: 0.25
  multilocular-jaw-lucency: 0.3
  myxoid-stroma: 0.5
  odontogenic-epithelium: 0.88
  painless-mass: 0.65
  pericoronal-lucency: 0.45
  retained-baby-teeth: 0.25
  root-resorption: 0.1
  slow-growing-mass: 0.5
  stellate-cells: 0.45
  tooth-like-mass: 0.2
  unerupted-tooth: 0.72
  unilocular-jaw-lucency: 0.55
