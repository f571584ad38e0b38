# yaml-language-server: $schema=../../schema/disease.json
name: Retroperitoneal fibrosis
synonyms:
  - Ormond disease
  - Ormond's disease
  - chronic periaortitis
  - idiopathic retroperitoneal fibrosis
mondo: MONDO:0018848
icd10cm: [K68.2]
expected: 0.000007
ages: {"<15": 0.02, 15-44: 0.35, 45-64: 2, 65+: 1.6}
usual_ages: {from: 38, to: 76}
sexes: {male: 2.4, female: 1}
urgency: urgent
course: chronic
causes:
  obstructive-uropathy: 0.55
risks:
  asbestos-exposure: 4
  beta-blocker-use: 1.4
  known-aortic-aneurysm: 6
  known-autoimmune-disease: 2
  radiation-therapy: 2
  smoking: 2.2
findings:
  abdominal-aortic-dilation: 0.15
  abdominal-pain: 0.55
  abdominal-tenderness: 0.25
  ana-positive: 0.24
  anemia: 0.52
  anorexia: 0.32
  anuria: 0.06
  aortic-wall-thickening: 0.65
  chronic-inflammatory-infiltrate: 0.62
  claudication: 0.07
  constipation: 0.2
  course-days: 0.08
  course-hours: 0.01
  course-months: 0.61
  course-weeks: 0.3
  cva-tenderness: 0.2
  elevated-blood-pressure: 0.48
  fatigue: 0.55
  fdg-avid-lesion: 0.52
  fever: 0.22
  flank-pain: 0.5
  generalized-weakness: 0.25
  gradual-onset: 0.65
  high-bun: 0.48
  high-creatinine: 0.6
  high-crp: 0.78
  high-esr: 0.8
  high-igg: 0.25
  high-igg4: 0.3
  hydronephrosis: 0.72
  hyperkalemia: 0.12
  igg4-plasma-cells: 0.32
  infiltrative-mass: 0.3
  leg-edema: 0.24
  low-back-pain: 0.55
  low-gfr: 0.6
  low-grade-fever: 0.17
  lower-abdominal-pain: 0.27
  malaise: 0.38
  medial-ureteral-deviation: 0.65
  microscopic-hematuria: 0.15
  nausea: 0.24
  night-sweats: 0.1
  oliguria: 0.14
  pain-radiating-to-groin: 0.14
  progressive-course: 0.33
  proteinuria: 0.15
  retroperitoneal-mass: 0.9
  scrotal-fluid: 0.1
  scrotal-swelling: 0.13
  steroid-responsive: 0.62
  storiform-pattern: 0.3
  testicular-pain: 0.15
  tissue-eosinophilia: 0.25
  varicocele: 0.06
  venous-thrombus-on-imaging: 0.08
  very-high-creatinine: 0.25
  vomiting: 0.14
  weight-loss: 0.4
  thyroid-peroxidase-antibody: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  membranous-pattern: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
