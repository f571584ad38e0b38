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
  running-sport: 4
  strenuous-exercise: 6
findings:
  amenorrhea: 0.94
  anxiety: 0.25
  body-image-distortion: 0.12
  bradycardia: 0.22
  cold-intolerance: 0.22
  compulsive-exercise: 0.38
  constipation: 0.15
  course-months: 0.92
  course-weeks: 0.08
  depressed-mood: 0.15
  dizziness: 0.12
  dry-skin: 0.12
  dyspareunia: 0.08
  fatigue: 0.38
  fear-of-weight-gain: 0.2
  food-restriction: 0.45
  gradual-onset: 0.4
  hair-loss: 0.14
  hypotension: 0.12
  infertility: 0.18
  insomnia: 0.15
  irregular-menses: 0.4
  low-bone-density: 0.32
  low-estradiol: 0.85
  low-gonadotropins: 0.68
  low-igf-1: 0.25
  low-libido: 0.22
  low-thyroid-hormone: 0.15
  missed-period: 0.4
  normal-puberty: 0.55
  poor-concentration: 0.1
  primary-amenorrhea: 0.06
  stress-reaction: 0.1
  thin-habitus: 0.52
  underweight: 0.4
  vaginal-dryness: 0.18
  weight-loss: 0.52
