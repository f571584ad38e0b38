# yaml-language-server: $schema=../../schema/disease.json
name: Inflammatory fibroid polyp
synonyms: [Vanek tumor, Vanek's tumor, Vanek polyp]
icd10cm: [K63.89]
expected: 0.0000006
ages: {"<15": 0.08, 15-44: 0.7, 45-64: 1.6, 65+: 1.5}
usual_ages: {from: 25, to: 82}
sexes: {male: 1, female: 1.3}
urgency: routine
course: chronic
causes:
  intussusception: 0.4
  small-bowel-obstruction: 0.3
findings:
  abdominal-distension: 0.32
  abdominal-pain: 0.75
  abdominal-tenderness: 0.38
  anemia: 0.32
  bland-cytology: 0.42
  bowel-target-sign: 0.4
  cd34-positive: 0.8
  chronic-inflammatory-infiltrate: 0.55
  circumscribed-mass: 0.45
  colicky-pain: 0.32
  constipation: 0.2
  course-days: 0.28
  course-hours: 0.12
  course-months: 0.38
  course-weeks: 0.2
  dilated-small-bowel: 0.32
  epigastric-pain: 0.28
  gastric-mass: 0.38
  incidental-presentation: 0.13
  melena: 0.13
  myxoid-stroma: 0.32
  nausea: 0.45
  small-bowel-mass: 0.45
  spindle-cells: 0.85
  submucosal-gut-mass: 0.68
  tissue-eosinophilia: 0.85
  vascular-proliferation: 0.48
  vimentin-positive: 0.35
  vomiting: 0.48
  weight-loss: 0.2
