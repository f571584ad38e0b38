# yaml-language-server: $schema=../../schema/disease.json
name: Torsion of the appendix testis
synonyms:
  - testicular appendage torsion
  - torsion of the hydatid of Morgagni
  - appendix epididymis torsion
  - twisted testicular appendage
icd10cm: [N44.03, N44.04]
expected: 0.00004
ages: {"<15": 7, 15-44: 0.25, 45-64: 0.02, 65+: 0.01}
usual_ages: {from: 6, to: 14}
sex: male
urgency: urgent
course: acute
risks:
  recent-trauma: 1.6
  strenuous-exercise: 2
findings:
  blue-dot-sign: 0.25
  course-days: 0.46
  course-hours: 0.52
  course-weeks: 0.02
  epididymal-swelling: 0.35
  gait-disturbance: 0.12
  gradual-onset: 0.52
  groin-pain: 0.14
  leukocytosis: 0.12
  local-tenderness: 0.52
  low-grade-fever: 0.03
  lower-abdominal-pain: 0.08
  nausea: 0.06
  painful-mass: 0.32
  scrotal-erythema: 0.42
  scrotal-fluid: 0.52
  scrotal-heaviness: 0.08
  scrotal-swelling: 0.58
  skin-tenderness: 0.2
  sudden-onset: 0.35
  sudden-testicular-pain: 0.3
  testicular-flow-increased: 0.58
  testicular-mass: 0.15
  testicular-pain: 0.95
  upper-pole-tenderness: 0.72
  vomiting: 0.03
  worse-with-use: 0.35
