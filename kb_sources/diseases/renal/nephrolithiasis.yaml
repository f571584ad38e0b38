# yaml-language-server: $schema=../../schema/disease.json
name: Nephrolithiasis
synonyms: [kidney stone, kidney stones, renal calculus, renal colic, ureteral stone, ureteric calculus, ureteric colic, ureterolithiasis, urolithiasis]
mondo: MONDO:0008171
icd10cm: [N20, N23, N13.2]
icd9cm: ["592", "788.0"]
expected: 0.006
ages: {"<15": 0.06, 15-44: 1.3, 45-64: 1.4, 65+: 0.7}
usual_ages: {from: 21, to: 72}
sexes: {male: 1.6, female: 1}
urgency: urgent
course: relapsing
causes:
  acute-pyelonephritis: 0.04
  obstructive-uropathy: 0.2
  sepsis: 0.01
risks:
  calcium-supplement-use: 1.2
  carbonic-anhydrase-inhibitor-use: 4
  family-kidney-stones: 5
  heat-exposure: 2.5
  high-salt-diet: 1.6
  known-crohn-disease: 2.5
  known-gout: 1.8
  low-fluid-intake: 3.5
  obesity: 1.3
  prior-bowel-resection: 3
  prior-gastric-surgery: 2.3
  prior-kidney-stones: 22
  recurrent-urinary-infections: 1.6
  rich-diet: 1.3
findings:
  abdominal-pain: 0.42
  abdominal-tenderness: 0.17
  acute-distress: 0.42
  agitation: 0.17
  alkaline-urine: 0.06
  anorexia: 0.18
  back-pain: 0.3
  bacteriuria: 0.03
  chills: 0.03
  colicky-pain: 0.66
  concentrated-urine: 0.17
  course-days: 0.21
  course-hours: 0.72
  course-months: 0.02
  course-weeks: 0.05
  crampy-abdominal-pain: 0.17
  cva-tenderness: 0.42
  dark-urine: 0.16
  decreased-bowel-sounds: 0.03
  dehydration: 0.17
  dysuria: 0.22
  elevated-blood-pressure: {rate: 0.623, source: NHAMCS 2016-2021 without 2019, n: 674}  # written as 0.17
  episodic-course: 0.3
  fever: 0.03
  flank-pain: 0.85
  groin-pain: 0.32
  gross-hematuria: 0.3
  hematuria: 0.82
  high-bun: 0.03
  high-creatinine: 0.17
  high-urine-oxalate: 0.04
  hydronephrosis: 0.62
  hypercalcemia: 0.03
  hypercalciuria: 0.25
  hyperuricemia: 0.03
  lasting-minutes: 0.17
  left-sided-abdominal-pain: 0.25
  leukocytosis: 0.17
  llq-pain: 0.17
  llq-tenderness: 0.1
  low-back-pain: 0.17
  lower-abdominal-pain: 0.35
  microscopic-hematuria: 0.75
  nausea: 0.66
  nephrocalcinosis: 0.03
  oliguria: 0.03
  oxalate-crystals: 0.18
  pain-radiating-to-back: 0.17
  pain-radiating-to-groin: 0.66
  pain-waking-at-night: 0.2
  pallor: 0.08
  pelvic-pain: 0.07
  penile-pain: 0.04
  perinephric-stranding: 0.17
  proteinuria: 0.03
  pyuria: 0.17
  renal-colic: 0.66
  rlq-pain: 0.17
  rlq-tenderness: 0.1
  severe-abdominal-pain: 0.42
  severe-pain: 0.7
  staghorn-calculus: 0.03
  stone-passage: 0.17
  sudden-abdominal-pain: 0.3
  sudden-onset: 0.66
  sweating: 0.22
  tachycardia: {rate: 0.0955, source: NHAMCS 2016-2021 without 2019, n: 665}  # written as 0.42
  tenesmus: 0.04
  testicular-pain: 0.17
  urinary-frequency: 0.17
  urinary-stone-on-imaging: 0.94
  urinary-urgency: 0.17
  urine-crystals: 0.25
  voiding-difficulty: 0.08
  vomiting: 0.42
  writhing-in-pain: 0.42
