# yaml-language-server: $schema=../../schema/disease.json
name: Posterior urethral valves
synonyms: [posterior urethral valve, PUV, congenital obstructing posterior urethral membrane]
mondo: MONDO:0019640
icd10cm: [Q64.2]
prior: 0.000003
ages: {"<15": 1, 15-44: 0.01, 45-64: 0.001, 65+: 0.001}
sex: male
urgency: urgent
course: chronic
causes:
  obstructive-uropathy: 0.8
  chronic-kidney-disease: 0.3
risks:
  newborn: 35
findings:
  dilated-posterior-urethra: 0.92
  hydronephrosis: 0.9
  bladder-trabeculation: 0.78
  distended-bladder: 0.62
  weak-urinary-stream: 0.62
  high-creatinine: 0.58
  voiding-difficulty: 0.52
  onset-at-birth: 0.52
  vesicoureteral-backflow: 0.5
  course-months: 0.45
  recurrent-urinary-infections: 0.38
  oligohydramnios: 0.35
  pyuria: 0.35
  overflow-incontinence: 0.32
  urinary-retention: 0.32
  abdominal-distension: 0.32
  low-bicarbonate: 0.3
  failure-to-thrive: 0.3
  fever: 0.27
  course-days: 0.22
  flank-mass: 0.22
  hyperkalemia: 0.2
  course-hours: 0.18
  vomiting: 0.17
  respiratory-distress: 0.17
  course-weeks: 0.15
  bedwetting: 0.14
  ascites: 0.06
