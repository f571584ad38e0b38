# yaml-language-server: $schema=../../schema/disease.json
name: Nephrolithiasis
synonyms:
  - kidney stone
  - renal calculus
  - renal colic
  - ureteral stone
  - ureterolithiasis
  - urolithiasis
mondo: MONDO:0008171
icd10cm: [N20, N23, N13.2]
icd9cm: ["592", "788.0"]
urgency: urgent
course: acute
causes:
  acute-pyelonephritis: 0.04
  sepsis: 0.01
risks:
  calcium-supplement-use: 1.2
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
  abdominal-pain: 0.5
  abdominal-tenderness: 0.2
  acute-distress: 0.5
  agitation: 0.2
  back-pain: 0.2
  bacteriuria: 0.025
  chills: 0.025
  colicky-pain: 0.8
  concentrated-urine: 0.2
  course-days: 0.2
  course-hours: 0.8
  crampy-abdominal-pain: 0.2
  cva-tenderness: 0.5
  dark-urine: 0.025
  decreased-bowel-sounds: 0.025
  dehydration: 0.2
  dysuria: 0.2
  elevated-blood-pressure: 0.2
  episodic-course: 0.2
  fever: 0.025
  flank-pain: 0.8
  gross-hematuria: 0.2
  hematuria: 0.8
  high-bun: 0.025
  high-creatinine: 0.2
  hydronephrosis: 0.5
  hypercalcemia: 0.025
  hypercalciuria: 0.5
  hyperuricemia: 0.025
  lasting-minutes: 0.2
  left-sided-abdominal-pain: 0.2
  leukocytosis: 0.2
  llq-pain: 0.2
  llq-tenderness: 0.025
  low-back-pain: 0.2
  lower-abdominal-pain: 0.2
  microscopic-hematuria: 0.8
  nausea: 0.8
  nephrocalcinosis: 0.025
  oliguria: 0.025
  pain-radiating-to-back: 0.2
  pain-radiating-to-groin: 0.8
  pelvic-pain: 0.025
  perinephric-stranding: 0.2
  proteinuria: 0.025
  pyuria: 0.2
  renal-colic: 0.8
  rlq-pain: 0.2
  rlq-tenderness: 0.025
  severe-abdominal-pain: 0.5
  stone-passage: 0.2
  sudden-abdominal-pain: 0.2
  sudden-onset: 0.8
  sweating: 0.2
  tachycardia: 0.5
  testicular-pain: 0.2
  urinary-frequency: 0.2
  urinary-stone-on-imaging: 0.985
  urinary-urgency: 0.2
  urine-crystals: 0.5
  vomiting: 0.5
  writhing-in-pain: 0.5
