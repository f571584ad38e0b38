# yaml-language-server: $schema=../../schema/disease.json
# Its numbers are a weighted mean of its subtypes', adjusted for patients who are of none of them.
name: Eating disorder
synonyms: [other specified feeding or eating disorder, OSFED, EDNOS, avoidant restrictive food intake disorder, ARFID]
mondo: MONDO:0005451
icd10cm: [F50.9]
expected: 0.000021
ages: {"<15": 0.63, 15-44: 2.9, 45-64: 0.4, 65+: 0.065}
usual_ages: {from: 12, to: 35}
sexes: {male: 0.27, female: 1.7}
urgency: routine
course: chronic
risks:
  athlete: 2.1
  childhood-adversity: 1.5
  family-psychiatric-illness: 1.4
  known-anxiety: 2.1
  known-depression: 2.2
  known-eating-disorder: 28
findings:
  abdominal-pain: 0.17
  amenorrhea: 0.33
  anemia: 0.14
  anorexia: 0.15
  anxiety: 0.38
  bilateral-parotid-swelling: 0.093
  binge-eating: 0.54
  bloating: 0.25
  body-image-distortion: 0.61
  bradycardia: 0.28
  cachexia: 0.26
  cold-intolerance: 0.21
  compulsive-exercise: 0.34
  constipation: 0.28
  cool-extremities: 0.15
  course-months: 0.91
  course-weeks: 0.08
  dehydration: 0.15
  dental-erosion: 0.14
  depressed-mood: 0.44
  dizziness: 0.24
  dry-skin: 0.25
  early-satiety: 0.1
  fatigue: 0.38
  fear-of-weight-gain: 0.63
  food-restriction: 0.61
  generalized-weakness: 0.2
  guilt-worthlessness: 0.3
  hair-loss: 0.15
  heartburn: 0.1
  high-bicarbonate: 0.093
  high-cholesterol: 0.12
  high-transaminases: 0.14
  hypertrichosis: 0.16
  hypochloremia: 0.086
  hypokalemia: 0.2
  hypomagnesemia: 0.097
  hypotension: 0.19
  hypothermia: 0.09
  impulsivity: 0.1
  insomnia: 0.17
  irregular-menses: 0.099
  irritability: 0.13
  ketonuria: 0.1
  lack-of-insight: 0.14
  laxative-use: 0.18
  leukopenia: 0.15
  low-bone-density: 0.24
  low-estradiol: 0.28
  low-gonadotropins: 0.25
  low-thyroid-hormone: 0.13
  low-vitamin-d: 0.15
  muscle-atrophy: 0.15
  nausea: 0.15
  obesity: 0.12
  obsessions: 0.09
  orthostatic-hypotension: 0.18
  pallor: 0.13
  palpitations: 0.087
  parotid-enlargement: 0.11
  poor-concentration: 0.13
  psychosocial-stress: 0.085
  purging: 0.4
  restricted-diet: 0.25
  russell-sign: 0.099
  social-withdrawal: 0.24
  suicidal-ideation: 0.14
  thin-habitus: 0.48
  underweight: 0.45
  vomiting: 0.29
  weight-gain: 0.19
  weight-loss: 0.51
  worse-with-stress: 0.085
