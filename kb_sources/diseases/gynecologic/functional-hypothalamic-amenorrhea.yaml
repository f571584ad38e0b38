# yaml-language-server: $schema=../../schema/disease.json
name: Functional hypothalamic amenorrhea
synonyms: [hypothalamic amenorrhea, exercise-induced amenorrhea, female athlete triad, stress-induced amenorrhea]
mondo: MONDO:1060210
icd10cm: [N91.1]
expected: 0.00002
ages: {"<15": 0.3, 15-44: 2.4, 45-64: 0.02, 65+: 0.001}
usual_ages: {from: 15, to: 35}
urgency: routine
course: chronic
sex: female
risks:
  athlete: 8
  known-eating-disorder: 12
  psychosocial-stress: 3
  restricted-diet: 5
  strenuous-exercise: 6
findings:
  amenorrhea: 0.94
  anxiety: 0.25
  bradycardia: 0.22
  cold-intolerance: 0.22
  compulsive-exercise: 0.38
  course-months: 0.92
  fatigue: 0.38
  food-restriction: 0.45
  infertility: 0.18
  low-bone-density: 0.32
  low-estradiol: 0.85
  low-gonadotropins: 0.68
  low-libido: 0.22
  missed-period: 0.65
  normal-puberty: 0.55
  stress-reaction: 0.1
  thin-habitus: 0.52
  underweight: 0.4
  vaginal-dryness: 0.18
  weight-loss: 0.52
