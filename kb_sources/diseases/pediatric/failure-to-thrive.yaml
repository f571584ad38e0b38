# yaml-language-server: $schema=../../schema/disease.json
name: Failure to thrive
synonyms: [faltering growth, growth faltering, weight faltering, nonorganic failure to thrive]
icd10cm: [R62.51]
prior: 0.00003  # its codes mostly count patients of other entries
ages: {"<15": 6, 15-44: 0.01, 45-64: 0.001, 65+: 0.001}
usual_ages: {from: 0.08, to: 3}
urgency: routine
course: chronic
risks:
  childhood-adversity: 3
  high-juice-intake: 4
  low-birth-weight: 3
  poor-diet: 4
  premature-birth: 2.5
  psychosocial-stress: 2.5
  restricted-diet: 4
findings:
  anemia: 0.22
  anorexia: 0.4
  constipation: 0.14
  course-days: 0.03
  course-months: 0.62
  course-weeks: 0.35
  decreased-activity: 0.2
  developmental-delay: 0.2
  diarrhea: 0.08
  dry-skin: 0.1
  failure-to-thrive: 0.95
  fatigue: 0.12
  fewer-wet-diapers: 0.07
  fussiness: 0.38
  gradual-onset: 0.45
  growth-delay: 0.45
  hypotonia: 0.08
  incidental-presentation: 0.35
  lethargy: 0.08
  low-ferritin: 0.22
  low-prealbumin: 0.18
  low-vitamin-d: 0.18
  motor-delay: 0.16
  muscle-atrophy: 0.14
  pallor: 0.18
  poor-feeding: 0.65
  recurrent-infections: 0.1
  short-stature: 0.25
  speech-delay: 0.1
  spitting-up: 0.22
  thin-habitus: 0.52
  underweight: 0.65
  vomiting: 0.12
  weight-loss: 0.22
