# yaml-language-server: $schema=../../schema/disease.json
name: Genitourinary tuberculosis
synonyms: [renal tuberculosis, tuberculous epididymitis, female genital tuberculosis, urogenital tuberculosis]
mondo: MONDO:0006002
icd10cm: [A18.1]
expected: 0.000002
ages: {"<15": 0.1, 15-44: 1.3, 45-64: 1.3, 65+: 0.9}
usual_ages: {from: 23, to: 74}
urgency: urgent
course: chronic
risks:
  immigrant: 6
  prior-tuberculosis: 20
  tuberculosis-contact: 10
findings:
  acid-fast-bacilli: 0.7
  adnexal-mass: 0.1
  anemia: 0.3
  anorexia: 0.15
  antibiotic-failure: 0.55
  bladder-trabeculation: 0.3
  caseating-granulomas: 0.7
  course-days: 0.03
  course-months: 0.77
  course-weeks: 0.2
  dysuria: 0.4
  epididymal-swelling: 0.2
  fatigue: 0.24
  fever: 0.3
  flank-pain: 0.4
  gross-hematuria: 0.15
  hematuria: 0.4
  high-creatinine: 0.2
  high-esr: 0.7
  hydronephrosis: 0.4
  infertility: 0.2
  necrotizing-granulomas: 0.4
  night-sweats: 0.3
  nocturia: 0.2
  pelvic-pain: 0.2
  positive-tuberculin-test: 0.8
  renal-mass: 0.1
  renal-scarring: 0.2
  scrotal-swelling: 0.2
  sterile-pyuria: 0.55
  upper-lobe-opacity: 0.2
  urinary-frequency: 0.4
  urinary-urgency: 0.25
  weight-loss: 0.3
