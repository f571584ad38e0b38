# yaml-language-server: $schema=../../schema/disease.json
name: Cesarean scar pregnancy
synonyms: [cesarean scar ectopic pregnancy, caesarean scar pregnancy, uterine scar pregnancy]
icd10cm: [O00]
expected: 0.000004
ages: {"<15": 0.001, 15-44: 3, 45-64: 0.05, 65+: 0.001}
usual_ages: {from: 24, to: 43}
urgency: urgent
course: acute
sex: female
broader: ectopic-pregnancy
risks:
  fertility-treatment: 2
  multiparity: 2
findings:
  abnormal-vaginal-bleeding: 0.65
  anemia: 0.25
  bleeding-in-pregnancy: 0.55
  chorionic-villi: 0.38
  closed-cervical-os: 0.42
  course-days: 0.48
  course-hours: 0.2
  course-months: 0.05
  course-weeks: 0.27
  early-pregnancy: 0.85
  empty-uterus: 0.7
  enlarged-uterus: 0.22
  heavy-vaginal-bleeding: 0.2
  hemoperitoneum: 0.08
  heterogeneous-mass: 0.22
  hypervascular-mass: 0.42
  hypotension: 0.08
  incidental-presentation: 0.25
  lower-abdominal-pain: 0.4
  missed-period: 0.58
  painless-vaginal-bleeding: 0.3
  pelvic-pain: 0.2
  positive-pregnancy-test: 0.92
  pregnancy: 0.92
  previous-cesarean: 0.95
  recent-pregnancy-loss: 0.15
  scar-gestational-sac: 0.95
  tachycardia: 0.13
  uterine-tenderness: 0.13
