# yaml-language-server: $schema=../../schema/disease.json
name: Aggressive angiomyxoma
synonyms: [deep angiomyxoma, aggressive angiomyxoma of the vulva, pelvic angiomyxoma]
icd10cm: [D48.19]
expected: 0.0000005
ages: {"<15": 0.05, 15-44: 2, 45-64: 1.1, 65+: 0.2}
usual_ages: {from: 22, to: 61}
sexes: {male: 1, female: 7}
urgency: routine
course: chronic
findings:
  abdominal-mass: 0.15
  bartholin-swelling: 0.1
  bland-cytology: 0.85
  cd34-positive: 0.45
  circumscribed-mass: 0.25
  constipation: 0.06
  course-days: 0.01
  course-months: 0.93
  course-weeks: 0.06
  deep-pelvic-tumor: 0.45
  desmin-positive: 0.75
  dyspareunia: 0.12
  groin-bulge: 0.04
  heterogeneous-mass: 0.2
  hormone-receptor-positive: 0.85
  hypervascular-mass: 0.25
  infiltrative-mass: 0.45
  myxoid-stroma: 0.95
  painless-mass: 0.75
  pelvic-heaviness: 0.2
  pelvic-pain: 0.12
  perineal-swelling: 0.45
  scrotal-swelling: 0.05
  slow-growing-mass: 0.75
  sma-positive: 0.55
  spindle-cells: 0.85
  stellate-cells: 0.45
  urinary-frequency: 0.12
  vaginal-mass: 0.2
  vascular-proliferation: 0.4
  vimentin-positive: 0.85
  vulvar-mass: 0.55
