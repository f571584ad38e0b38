# yaml-language-server: $schema=../../schema/disease.json
name: Epididymitis
synonyms:
  - epididymo-orchitis
  - acute epididymitis
  - epididymal infection
  - inflamed epididymis
mondo: MONDO:0004779
icd10cm: [N45.1, N45.3]
expected: 0.0009
ages: {"<15": 0.4, 15-44: 1.5, 45-64: 1.1, 65+: 0.9}
usual_ages: {from: 14, to: 73}
sex: male
urgency: urgent
course: acute
risks:
  anal-intercourse: 3
  high-risk-sex: 5
  known-prostatic-hyperplasia: 2.5
  prior-sexually-transmitted-infection: 3
  recurrent-urinary-infections: 3
  sexually-active: 2
  urinary-catheter: 5
  urologic-procedure: 8
findings:
  bacteriuria: 0.35
  chills: 0.2
  chlamydia: 0.2
  cloudy-urine: 0.12
  course-days: 0.6
  course-hours: 0.28
  course-months: 0.02
  course-weeks: 0.1
  dysuria: 0.38
  epididymal-swelling: 0.88
  escherichia-coli: 0.25
  fever: 0.32
  flank-pain: 0.07
  gait-disturbance: 0.08
  gonococcus: 0.09
  gradual-onset: 0.68
  groin-pain: 0.35
  hematospermia: 0.04
  hematuria: 0.14
  high-crp: 0.7
  high-esr: 0.5
  inguinal-lymphadenopathy: 0.09
  leukocytosis: 0.5
  local-tenderness: 0.6
  low-grade-fever: 0.2
  lower-abdominal-pain: 0.2
  malaise: 0.2
  nausea: 0.11
  neutrophilia: 0.42
  pain-on-sitting: 0.12
  pain-radiating-to-groin: 0.2
  painful-mass: 0.3
  perineal-pain: 0.08
  prehn-sign: 0.45
  progressive-course: 0.34
  pyuria: 0.52
  scrotal-erythema: 0.52
  scrotal-fluid: 0.48
  scrotal-heaviness: 0.27
  scrotal-swelling: 0.8
  severe-pain: 0.3
  skin-induration: 0.2
  skin-warmth: 0.35
  sterile-pyuria: 0.15
  sudden-testicular-pain: 0.15
  tachycardia: {rate: 0.359, source: NHAMCS 2016-2021 without 2019, n: 42}  # written as 0.2
  tender-prostate: 0.11
  testicular-flow-increased: 0.88
  testicular-mass: 0.12
  testicular-pain: 0.95
  urethral-discharge: 0.15
  urinary-frequency: 0.28
  urinary-urgency: 0.2
  urine-nitrites: 0.18
  vomiting: 0.05
  worse-with-use: 0.3
  abdominal-pain: {rate: 0.281, source: NHAMCS 2016-2021 without 2019, n: 54}  # added by counting
