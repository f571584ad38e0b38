# yaml-language-server: $schema=../../schema/disease.json
name: Erectile dysfunction
synonyms:
  - impotence
  - male erectile disorder
  - vasculogenic erectile dysfunction
  - erection problems
  - psychogenic erectile dysfunction
mondo: MONDO:0005362
icd10cm: [N52, F52.21]
expected: 0.00006
ages: {"<15": 0.005, 15-44: 0.5, 45-64: 1.8, 65+: 2}
usual_ages: {from: 29, to: 77}
sex: male
urgency: routine
course: chronic
risks:
  beta-blocker-use: 1.7
  heavy-alcohol-use: 1.5
  known-coronary-disease: 2.2
  known-depression: 2
  known-diabetes: 3
  known-hyperlipidemia: 1.6
  known-hypertension: 1.8
  known-peripheral-arterial-disease: 3
  known-prostate-cancer: 5
  pde5-inhibitor-use: 20
  pelvic-radiation: 5
  prior-pelvic-surgery: 5
  psychosocial-stress: 2
  smoking: 1.6
  ssri-use: 2
  thiazide-use: 1.6
findings:
  anticipatory-anxiety: 0.2
  anxiety: 0.3
  central-obesity: 0.32
  course-days: 0.02
  course-months: 0.88
  course-weeks: 0.1
  depressed-mood: 0.22
  diminished-leg-pulses: 0.09
  early-ejaculation: 0.15
  elevated-blood-pressure: 0.42
  erectile-dysfunction: 0.95
  fatigue: 0.2
  gradual-onset: 0.68
  high-cholesterol: 0.38
  high-hba1c: 0.27
  high-prolactin: 0.02
  high-triglycerides: 0.3
  hyperglycemia: 0.24
  infertility: 0.04
  insomnia: 0.12
  irritability: 0.08
  low-hdl: 0.27
  low-libido: 0.3
  low-testosterone: 0.18
  nocturia: 0.22
  obesity: 0.42
  overweight: 0.65
  penile-curvature: 0.04
  peripheral-neuropathy: 0.09
  progressive-course: 0.42
  sudden-onset: 0.12
  weak-urinary-stream: 0.17
  worse-with-stress: 0.15
