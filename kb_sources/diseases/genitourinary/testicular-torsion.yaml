# yaml-language-server: $schema=../../schema/disease.json
name: Testicular torsion
synonyms:
  - torsion of the testis
  - spermatic cord torsion
  - twisted testicle
  - torsion of the testicle
mondo: MONDO:0008541
icd10cm: [N44.00, N44.01, N44.02]
expected: 0.00013
ages: {"<15": 2.6, 15-44: 1.5, 45-64: 0.1, 65+: 0.03}
usual_ages: {from: 8, to: 30}
sex: male
urgency: emergency
course: acute
risks:
  cold-exposure: 2
  recent-trauma: 2
  strenuous-exercise: 2.5
  undescended-testis: 5
findings:
  abdominal-pain: 0.38
  absent-cremasteric-reflex: 0.82
  acute-distress: 0.48
  anorexia: 0.15
  course-days: 0.11
  course-hours: 0.88
  course-weeks: 0.01
  dysuria: 0.04
  epididymal-swelling: 0.2
  episodic-course: 0.17
  flank-pain: 0.05
  gait-disturbance: 0.15
  groin-pain: 0.3
  high-riding-testis: 0.62
  inconsolable-crying: 0.03
  leukocytosis: 0.35
  llq-pain: 0.1
  local-tenderness: 0.6
  low-grade-fever: 0.07
  lower-abdominal-pain: 0.33
  nausea: 0.62
  pain-radiating-to-groin: 0.25
  pain-waking-at-night: 0.27
  pallor: 0.1
  rlq-pain: 0.1
  scrotal-erythema: 0.38
  scrotal-fluid: 0.42
  scrotal-heaviness: 0.05
  scrotal-swelling: 0.72
  severe-pain: 0.72
  skin-induration: 0.15
  sudden-onset: 0.82
  sudden-testicular-pain: 0.85
  sweating: 0.14
  tachycardia: 0.35
  testicular-flow-absent: 0.92
  testicular-mass: 0.17
  testicular-pain: 0.95
  vomiting: 0.48
  whirl-sign: 0.55
  writhing-in-pain: 0.15
