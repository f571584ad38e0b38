# yaml-language-server: $schema=../../schema/disease.json
name: Posterior urethral valves
synonyms: [posterior urethral valve, PUV, congenital obstructing posterior urethral membrane]
mondo: MONDO:0019640
icd10cm: [Q64.2]
expected: 0.000003
ages: {"<15": 1, 15-44: 0.01, 45-64: 0.001, 65+: 0.001}
usual_ages: {from: 0, to: 6}
sex: male
urgency: urgent
course: chronic
causes:
  obstructive-uropathy: 0.8
  chronic-kidney-disease: 0.3
risks:
  newborn: 35
findings:
  abdominal-distension: 0.32
  abdominal-mass: 0.3
  ascites: 0.06
  bacteriuria: 0.35
  bedwetting: 0.14
  bladder-trabeculation: 0.78
  course-days: 0.22
  course-hours: 0.18
  course-months: 0.45
  course-weeks: 0.15
  dilated-posterior-urethra: 0.92
  distended-bladder: 0.62
  dysuria: 0.15
  elevated-blood-pressure: 0.15
  failure-to-thrive: 0.3
  fever: 0.27
  flank-mass: 0.22
  high-bun: 0.5
  high-creatinine: 0.58
  hydronephrosis: 0.9
  hyperkalemia: 0.2
  hyponatremia: 0.2
  lethargy: 0.15
  low-bicarbonate: 0.3
  low-gfr: 0.45
  oligohydramnios: 0.35
  oliguria: 0.17
  onset-at-birth: 0.52
  overflow-incontinence: 0.32
  polyuria: 0.17
  poor-feeding: 0.22
  postvoid-dribbling: 0.3
  prenatal-detection: 0.5
  pyuria: 0.35
  recurrent-urinary-infections: 0.38
  renal-scarring: 0.25
  respiratory-distress: 0.17
  urinary-frequency: 0.17
  urinary-retention: 0.32
  vesicoureteral-backflow: 0.5
  voiding-difficulty: 0.52
  vomiting: 0.17
  weak-urinary-stream: 0.62
