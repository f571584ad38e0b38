# yaml-language-server: $schema=../../schema/disease.json
name: Paraphimosis
synonyms:
  - trapped foreskin
  - irreducible retracted foreskin
  - strangulated foreskin
mondo: MONDO:0006889
icd10cm: [N47.2]
expected: 0.00004
ages: {"<15": 1.8, 15-44: 0.8, 45-64: 0.6, 65+: 1.6}
usual_ages: {from: 4, to: 84}
sex: male
urgency: emergency
course: acute
risks:
  known-diabetes: 1.4
  nursing-home: 3
  recent-intercourse: 5
  urinary-catheter: 25
  urologic-procedure: 12
findings:
  acute-distress: 0.32
  agitation: 0.08
  anxiety: 0.24
  balanitis: 0.3
  course-days: 0.11
  course-hours: 0.88
  course-weeks: 0.01
  dysuria: 0.15
  fussiness: 0.12
  inconsolable-crying: 0.11
  local-tenderness: 0.42
  penile-pain: 0.9
  penile-swelling: 0.95
  progressive-course: 0.25
  severe-pain: 0.38
  skin-erosions: 0.08
  skin-erythema: 0.4
  skin-necrosis: 0.04
  skin-tenderness: 0.55
  sudden-onset: 0.52
  tachycardia: 0.2
  trapped-foreskin: 0.95
  uncircumcised: 0.92
  urinary-retention: 0.11
  violaceous-lesions: 0.11
  voiding-difficulty: 0.22
  weak-urinary-stream: 0.08
