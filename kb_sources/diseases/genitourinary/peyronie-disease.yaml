# yaml-language-server: $schema=../../schema/disease.json
name: Peyronie disease
synonyms:
  - Peyronie's disease
  - penile fibromatosis
  - induratio penis plastica
  - acquired penile curvature
mondo: MONDO:0008231
icd10cm: [N48.6]
expected: 0.000012
ages: {"<15": 0.005, 15-44: 0.4, 45-64: 2.3, 65+: 1.3}
usual_ages: {from: 35, to: 72}
sex: male
urgency: routine
course: chronic
risks:
  known-diabetes: 2
  known-hypertension: 1.3
  known-prostate-cancer: 2
  pelvic-trauma: 8
  prior-pelvic-surgery: 3
  smoking: 1.4
findings:
  anxiety: 0.3
  calcified-mass: 0.15
  course-days: 0.02
  course-months: 0.85
  course-weeks: 0.13
  depressed-mood: 0.3
  dupuytren-contracture: 0.15
  erectile-dysfunction: 0.48
  firm-skin-nodule: 0.12
  gradual-onset: 0.62
  local-tenderness: 0.2
  low-libido: 0.12
  low-testosterone: 0.15
  painless-mass: 0.24
  penile-curvature: 0.93
  penile-mass: 0.27
  penile-pain: 0.55
  penile-plaque: 0.85
  progressive-course: 0.42
  skin-induration: 0.22
  social-withdrawal: 0.08
  soft-tissue-calcification: 0.27
