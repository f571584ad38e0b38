# yaml-language-server: $schema=../../schema/disease.json
name: Acute transplant rejection
synonyms:
  - acute allograft rejection
  - acute cellular rejection
  - antibody-mediated rejection
  - acute graft rejection
  - kidney transplant rejection
  - transplant rejection
mondo: MONDO:1010187
icd10cm: [T86.11, T86.21, T86.41, T86.810]
expected: 0.00004
ages: {"<15": 0.3, 15-44: 1.1, 45-64: 1.6, 65+: 0.7}
usual_ages: {from: 15, to: 70}
sexes: {male: 1.4, female: 1}
urgency: urgent
course: acute
risks:
  medication-nonadherence: 6
  calcineurin-inhibitor-use: 100
  immunosuppressant-use: 25
findings:
  abdominal-pain: 0.18
  abdominal-tenderness: 0.2
  anemia: 0.4
  anorexia: 0.2
  chills: 0.1
  chronic-inflammatory-infiltrate: 0.6
  cough: 0.07
  course-days: 0.58
  course-hours: 0.1
  course-months: 0.05
  course-weeks: 0.27
  donor-specific-antibody: 0.38
  dyspnea: 0.17
  edema: 0.28
  elevated-blood-pressure: 0.42
  enlarged-kidneys: 0.22
  eosinophilia: 0.08
  fatigue: 0.38
  fever: 0.25
  graft-dysfunction: 0.8
  graft-rejection-histology: 0.92
  ground-glass-opacities: 0.06
  hematuria: 0.14
  high-alkaline-phosphatase: 0.17
  high-bnp: 0.12
  high-bun: 0.5
  high-creatinine: 0.65
  high-crp: 0.32
  high-ggt: 0.2
  high-transaminases: 0.2
  high-troponin: 0.07
  hyperbilirubinemia: 0.15
  hyperkalemia: 0.17
  hypoxemia: 0.07
  incidental-presentation: 0.32
  interstitial-nephritis-on-biopsy: 0.45
  jaundice: 0.09
  leukocytosis: 0.18
  low-ejection-fraction: 0.07
  low-gfr: 0.6
  low-grade-fever: 0.18
  low-immunosuppressant-level: 0.35
  malaise: 0.35
  myalgia: 0.1
  nausea: 0.17
  oliguria: 0.25
  pleural-effusion: 0.08
  prior-kidney-transplant: 0.6
  prior-transplant: 0.95
  proteinuria: 0.35
  pyuria: 0.12
  steroid-responsive: 0.55
  tachycardia: 0.2
  thrombotic-microangiopathy-histology: 0.06
  weight-gain: 0.17
