# yaml-language-server: $schema=../../schema/disease.json
name: Cardiac rhabdomyoma
synonyms: [fetal cardiac rhabdomyoma, rhabdomyoma of the heart, multiple cardiac rhabdomyomas]
mondo: MONDO:0006123
icd10cm: [D15.1]
expected: 0.0000005
ages: {"<15": 6, 15-44: 0.15, 45-64: 0.02, 65+: 0.01}
usual_ages: {from: 0, to: 6}
urgency: urgent
course: chronic
risks:
  family-similar-illness: 4
  known-neurocutaneous-syndrome: 50
findings:
  ash-leaf-spots: 0.28
  cardiac-mass: 0.95
  cardiomegaly: 0.2
  circumscribed-mass: 0.48
  cortical-tubers: 0.42
  course-days: 0.3
  course-hours: 0.25
  course-months: 0.25
  course-weeks: 0.15
  cyanosis: 0.15
  ecg-preexcitation: 0.08
  ecg-svt: 0.13
  ecg-ventricular-ectopy: 0.13
  glycogen-accumulation: 0.12
  hydrops-fetalis: 0.06
  incidental-presentation: 0.38
  low-ejection-fraction: 0.1
  newborn: 0.62
  pericardial-effusion: 0.12
  poor-feeding: 0.12
  prenatal-detection: 0.62
  respiratory-distress: 0.22
  rv-outflow-obstruction: 0.15
  seizure: 0.15
  systolic-murmur: 0.38
  tachycardia: 0.2
  tsc-mutation: 0.45
