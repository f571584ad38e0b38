# yaml-language-server: $schema=../../schema/disease.json
name: Failure to thrive
synonyms: [faltering growth, growth faltering, weight faltering, nonorganic failure to thrive]
icd10cm: [R62.51]
prior: 0.00005  # its codes mostly count patients of other entries
ages: {"<15": 6, 15-44: 0.01, 45-64: 0.001, 65+: 0.001}
usual_ages: {from: 0.08, to: 3}
urgency: routine
course: chronic
risks:
  low-birth-weight: 3
  poor-diet: 4
  premature-birth: 2.5
  psychosocial-stress: 2.5
findings:
  anemia: 0.22
  constipation: 0.14
  course-months: 0.62
  course-weeks: 0.35
  decreased-activity: 0.2
  developmental-delay: 0.2
  failure-to-thrive: 0.95
  food-restriction: 0.15
  fussiness: 0.38
  growth-delay: 0.45
  muscle-atrophy: 0.14
  pallor: 0.18
  poor-feeding: 0.65
  spitting-up: 0.22
  thin-habitus: 0.52
  underweight: 0.65
  weight-loss: 0.22
