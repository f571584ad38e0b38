# yaml-language-server: $schema=../../schema/disease.json
name: Anorexia nervosa
synonyms:
  - restrictive eating disorder
  - anorexia nervosa restricting type
  - anorexia nervosa binge-purge type
  - self-starvation
mondo: MONDO:0005351
icd10cm: [F50.0]
expected: 0.00008
ages: {"<15": 1, 15-44: 3, 45-64: 0.15, 65+: 0.02}
usual_ages: {from: 12, to: 32}
sexes: {male: 1, female: 10}
urgency: urgent
course: chronic
broader: eating-disorder
causes:
  osteoporosis: 0.25
  refeeding-syndrome: 0.08
risks:
  athlete: 3
  family-psychiatric-illness: 2
  known-anxiety: 2.5
  known-depression: 2.5
  known-eating-disorder: 60
findings:
  abdominal-pain: 0.18
  acrocyanosis: 0.15
  amenorrhea: 0.65
  anemia: 0.28
  anorexia: 0.3
  anxiety: 0.4
  binge-eating: 0.16
  bloating: 0.25
  body-image-distortion: 0.75
  bradycardia: 0.55
  brittle-nails: 0.16
  cachexia: 0.52
  cold-intolerance: 0.42
  compulsive-exercise: 0.48
  constipation: 0.42
  cool-extremities: 0.3
  course-days: 0.01
  course-months: 0.9
  course-weeks: 0.09
  dehydration: 0.2
  depressed-mood: 0.42
  dizziness: 0.35
  dry-skin: 0.42
  early-satiety: 0.2
  ecg-long-qt: 0.12
  fasting: 0.3
  fatigue: 0.48
  fear-of-weight-gain: 0.82
  food-restriction: 0.88
  generalized-weakness: 0.3
  hair-loss: 0.3
  high-bun: 0.17
  high-cholesterol: 0.2
  high-transaminases: 0.28
  hypertrichosis: 0.32
  hypoglycemia: 0.16
  hypokalemia: 0.2
  hypomagnesemia: 0.12
  hyponatremia: 0.12
  hypophosphatemia: 0.14
  hypotension: 0.38
  hypothermia: 0.18
  insomnia: 0.25
  irritability: 0.25
  ketonuria: 0.2
  lack-of-insight: 0.28
  laxative-use: 0.16
  leg-edema: 0.1
  leukopenia: 0.3
  low-bone-density: 0.48
  low-estradiol: 0.55
  low-gonadotropins: 0.5
  low-thyroid-hormone: 0.25
  low-vitamin-d: 0.3
  muscle-atrophy: 0.3
  nausea: 0.14
  obsessions: 0.18
  orthostatic-hypotension: 0.28
  pallor: 0.25
  palpitations: 0.1
  pericardial-effusion: 0.12
  poor-concentration: 0.25
  purging: 0.28
  restricted-diet: 0.4
  social-withdrawal: 0.28
  suicidal-ideation: 0.14
  syncope: 0.12
  thin-habitus: 0.95
  thrombocytopenia: 0.08
  underweight: 0.9
  vomiting: 0.2
  weight-loss: 0.9
