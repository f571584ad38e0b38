# yaml-language-server: $schema=../../schema/disease.json
name: Polycystic ovary syndrome
synonyms:
  - PCOS
  - polycystic ovarian syndrome
  - Stein-Leventhal syndrome
  - polycystic ovarian disease
  - PCOD
mondo: MONDO:0008487
icd10cm: [E28.2]
expected: 0.00006
ages: {"<15": 0.2, 15-44: 2.4, 45-64: 0.12, 65+: 0.003}
usual_ages: {from: 15, to: 37}
sex: female
urgency: routine
course: chronic
causes:
  acanthosis-nigricans: 0.25
  anovulatory-uterine-bleeding: 0.18
  nonalcoholic-fatty-liver-disease: 0.25
  type-2-diabetes-mellitus: 0.07
risks:
  family-diabetes: 1.7
  family-similar-illness: 3
  known-prediabetes: 2.5
  valproate-use: 3
findings:
  abnormal-glucose-tolerance: 0.3
  acanthosis-nigricans: 0.32
  acne: 0.5
  amenorrhea: 0.35
  anxiety: 0.22
  bloating: 0.15
  central-obesity: 0.48
  coarse-hair: 0.15
  course-days: 0.01
  course-months: 0.95
  course-weeks: 0.04
  depressed-mood: 0.22
  elevated-blood-pressure: 0.15
  emotional-lability: 0.14
  fatigue: 0.22
  fatty-liver: 0.25
  gradual-onset: 0.65
  hair-loss: 0.25
  high-17-hydroxyprogesterone: 0.06
  high-amh: 0.75
  high-androgens: 0.72
  high-cholesterol: 0.28
  high-dheas: 0.25
  high-hba1c: 0.16
  high-insulin: 0.55
  high-lh-fsh-ratio: 0.55
  high-prolactin: 0.1
  high-transaminases: 0.14
  high-triglycerides: 0.3
  hirsutism: 0.68
  hyperglycemia: 0.14
  hyperpigmented-patches: 0.1
  increased-appetite: 0.1
  infertility: 0.42
  intermenstrual-bleeding: 0.14
  irregular-menses: 0.88
  low-hdl: 0.4
  low-vitamin-d: 0.4
  menorrhagia: 0.2
  missed-period: 0.25
  normal-puberty: 0.4
  nulliparity: 0.4
  obesity: 0.45
  oily-skin: 0.32
  overweight: 0.62
  patterned-hair-loss: 0.18
  pelvic-pain: 0.12
  polycystic-ovaries: 0.85
  progressive-course: 0.33
  recurrent-miscarriage: 0.07
  skin-tags: 0.15
  snoring: 0.1
  stretch-marks: 0.12
  thick-endometrium: 0.14
  weight-gain: 0.55
