# yaml-language-server: $schema=../../schema/disease.json
name: Polycystic kidney disease
synonyms:
  - ADPKD
  - adult polycystic kidney disease
  - autosomal dominant polycystic kidney disease
  - PKD
mondo: MONDO:0020642
icd10cm: [Q61.2, Q61.3, Q61.1]
icd9cm: ["753.12", "753.13"]
urgency: routine
course: chronic
causes:
  acute-pyelonephritis: 0.07
  chronic-kidney-disease: 0.4
  mitral-valve-prolapse: 0.1
  nephrolithiasis: 0.1
  subarachnoid-hemorrhage: 0.01
risks:
  family-aneurysm: 9
  family-hypertension: 1.5
  family-kidney-disease: 60
  family-similar-illness: 2
  family-stroke: 1.7
  family-sudden-death: 2
findings:
  abdominal-distension: 0.2
  abdominal-hernia: 0.2
  abdominal-mass: 0.5
  abdominal-pain: 0.5
  abdominal-tenderness: 0.025
  anemia: 0.025
  back-pain: 0.2
  bilateral-flank-masses: 0.5
  bloating: 0.2
  cerebral-aneurysm: 0.025
  cola-colored-urine: 0.025
  colonic-diverticula: 0.2
  course-days: 0.2
  course-months: 0.8
  course-weeks: 0.2
  cva-tenderness: 0.2
  dark-urine: 0.2
  dysuria: 0.025
  early-satiety: 0.2
  ecg-lvh: 0.2
  echo-mitral-prolapse: 0.2
  elevated-blood-pressure: 0.8
  enlarged-kidneys: 0.8
  erythrocytosis: 0.025
  exertional-dyspnea: 0.025
  fatigue: 0.2
  fever: 0.025
  flank-mass: 0.5
  flank-pain: 0.5
  gross-hematuria: 0.5
  headache: 0.2
  hematuria: 0.5
  hepatomegaly: 0.2
  high-bun: 0.5
  high-creatinine: 0.5
  incidental-presentation: 0.2
  known-hypertension: 0.5
  known-kidney-disease: 0.2
  known-polycystic-kidneys: 0.2
  late-systolic-murmur: 0.025
  leg-edema: 0.025
  liver-cysts: 0.8
  low-back-pain: 0.2
  low-gfr: 0.5
  microscopic-hematuria: 0.5
  midsystolic-click: 0.2
  multiple-renal-cysts: 0.985
  nausea: 0.025
  nocturia: 0.2
  nodular-liver: 0.025
  painless-hematuria: 0.025
  pancreatic-cyst: 0.025
  polyuria: 0.025
  prior-kidney-stones: 0.2
  proteinuria: 0.5
  pyuria: 0.2
  recurrent-hematuria: 0.2
  recurrent-urinary-infections: 0.2
  renal-colic: 0.025
  resistant-hypertension: 0.025
  severe-hypertension: 0.025
  systolic-murmur: 0.025
  thunderclap-headache: 0.025
  urinary-frequency: 0.025
  urinary-stone-on-imaging: 0.2
  very-high-creatinine: 0.025
