# yaml-language-server: $schema=../../schema/disease.json
name: Pulmonary hamartoma
synonyms: [lung hamartoma, chondroid hamartoma, endobronchial hamartoma]
mondo: MONDO:0021540
icd10cm: [D14.3]
expected: 0.00001
ages: {"<15": 0.03, 15-44: 0.4, 45-64: 1.8, 65+: 1.7}
usual_ages: {from: 37, to: 76}
sexes: {male: 2, female: 1}
urgency: routine
course: chronic
findings:
  atelectasis: 0.06
  bland-cytology: 0.65
  calcified-mass: 0.22
  cartilaginous-tumor-histology: 0.45
  chest-pain: 0.12
  chondromyxoid-stroma: 0.5
  circumscribed-mass: 0.88
  cough: 0.22
  course-days: 0.04
  course-months: 0.8
  course-weeks: 0.16
  dyspnea: 0.12
  endobronchial-lesion: 0.12
  fatty-mass: 0.35
  hemoptysis: 0.06
  heterogeneous-mass: 0.2
  incidental-presentation: 0.75
  lung-mass: 0.1
  lung-nodule: 0.88
  mature-adipocytes: 0.75
  popcorn-calcification: 0.5
  recurrent-respiratory-infections: 0.04
  s100-positive: 0.15
  slow-growing-mass: 0.35
  spindle-cells: 0.2
