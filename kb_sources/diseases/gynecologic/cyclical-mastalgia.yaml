# yaml-language-server: $schema=../../schema/disease.json
name: Cyclical mastalgia
synonyms: [mastalgia, mastodynia, cyclical breast pain, benign breast pain]
icd10cm: [N64.4]
expected: 0.00004
ages: {"<15": 0.1, 15-44: 2, 45-64: 0.8, 65+: 0.1}
usual_ages: {from: 18, to: 54}
urgency: routine
course: relapsing
sex: female
risks:
  caffeine-use: 1.4
  estrogen-use: 2
  oral-contraceptive-use: 1.4
  perimenopausal: 2
  psychosocial-stress: 1.4
findings:
  anxiety: 0.2
  arm-pain: 0.12
  benign-breast-imaging: 0.7
  bloating: 0.14
  breast-cysts: 0.12
  breast-pain: 0.95
  breast-swelling: 0.4
  burning-pain: 0.15
  chest-pain: 0.08
  course-days: 0.1
  course-months: 0.68
  course-weeks: 0.22
  cyclical-breast-pain: 0.72
  episodic-course: 0.52
  fragmented-sleep: 0.1
  functional-impairment: 0.05
  health-anxiety: 0.12
  irregular-menses: 0.1
  irritability: 0.1
  local-tenderness: 0.5
  lumpy-breasts: 0.22
  premenstrual-symptoms: 0.42
  symptoms-resolved: 0.35
  tender-breast-lump: 0.08
  worse-with-stress: 0.1
  worse-with-use: 0.2
