# yaml-language-server: $schema=../../schema/disease.json
name: Spermatocele
synonyms: [epididymal cyst, spermatic cyst, cyst of the epididymal head]
mondo: MONDO:0006977
icd10cm: [N43.4, N50.3]
expected: 0.00004
ages: {"<15": 0.2, 15-44: 1, 45-64: 1.6, 65+: 1.2}
usual_ages: {from: 24, to: 73}
sex: male
urgency: routine
course: chronic
findings:
  circumscribed-mass: 0.55
  course-days: 0.08
  course-hours: 0.02
  course-months: 0.7
  course-weeks: 0.2
  cystic-mass: 0.6
  epididymal-cyst-seen: 0.95
  epididymal-swelling: 0.7
  gradual-onset: 0.55
  incidental-presentation: 0.35
  local-tenderness: 0.08
  mobile-mass: 0.45
  painless-mass: 0.75
  scrotal-fluid: 0.06
  scrotal-heaviness: 0.22
  scrotal-swelling: 0.65
  slow-growing-mass: 0.55
  testicular-mass: 0.35
  testicular-pain: 0.22
  transilluminating-mass: 0.55
