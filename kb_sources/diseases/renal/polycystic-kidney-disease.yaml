# yaml-language-server: $schema=../../schema/disease.json
name: Polycystic kidney disease
synonyms: [ADPKD, adult polycystic kidney disease, autosomal dominant polycystic kidney disease, PKD, polycystic kidneys]
mondo: MONDO:0020642
icd10cm: [Q61.2, Q61.3, Q61.1]
icd9cm: ["753.12", "753.13"]
expected: 0.00005
ages: {"<15": 0.12, 15-44: 1.2, 45-64: 1.6, 65+: 0.6}
usual_ages: {from: 19, to: 63}
urgency: routine
course: chronic
causes:
  acute-pyelonephritis: 0.07
  chronic-kidney-disease: 0.4
  mitral-valve-prolapse: 0.1
  nephrolithiasis: 0.1
  subarachnoid-hemorrhage: 0.01
  unruptured-intracranial-aneurysm: 0.08
risks:
  family-aneurysm: 9
  family-hypertension: 1.5
  family-kidney-disease: 60
  family-similar-illness: 2
  family-stroke: 1.7
  family-sudden-death: 2
findings:
  abdominal-distension: 0.17
  abdominal-hernia: 0.17
  abdominal-mass: 0.28
  abdominal-pain: 0.42
  abdominal-tenderness: 0.03
  anemia: 0.1
  antihypertensive-use: 0.35
  back-pain: 0.32
  bilateral-flank-masses: 0.25
  bloating: 0.17
  cerebral-aneurysm: 0.03
  colonic-diverticula: 0.17
  course-days: 0.1
  course-hours: 0.04
  course-months: 0.76
  course-weeks: 0.1
  cva-tenderness: 0.17
  dark-urine: 0.08
  dysuria: 0.03
  early-satiety: 0.17
  ecg-lvh: 0.17
  echo-mitral-prolapse: 0.17
  elevated-blood-pressure: 0.66
  enlarged-kidneys: 0.8
  erythrocytosis: 0.03
  exertional-dyspnea: 0.03
  fatigue: 0.17
  fever: 0.03
  flank-mass: 0.28
  flank-pain: 0.52
  gradual-onset: 0.3
  gross-hematuria: 0.32
  headache: 0.22
  hematuria: 0.42
  hepatomegaly: 0.17
  high-bun: 0.42
  high-creatinine: 0.42
  incidental-presentation: 0.3
  known-hypertension: 0.6
  known-kidney-disease: 0.17
  known-polycystic-kidneys: 0.17
  late-systolic-murmur: 0.03
  leg-edema: 0.03
  liver-cysts: 0.66
  low-back-pain: 0.17
  low-gfr: 0.42
  microscopic-hematuria: 0.42
  midsystolic-click: 0.06
  multiple-renal-cysts: 0.95
  nausea: 0.03
  nocturia: 0.17
  painless-hematuria: 0.03
  pancreatic-cyst: 0.03
  pkd-mutation: 0.5
  polyuria: 0.03
  prior-kidney-stones: 0.17
  proteinuria: 0.42
  pyuria: 0.17
  recurrent-hematuria: 0.17
  recurrent-urinary-infections: 0.17
  renal-colic: 0.03
  resistant-hypertension: 0.03
  severe-hypertension: 0.03
  simple-kidney-cyst: 0.3
  systolic-murmur: 0.03
  thunderclap-headache: 0.03
  urinary-frequency: 0.03
  urinary-stone-on-imaging: 0.17
  very-high-creatinine: 0.03
