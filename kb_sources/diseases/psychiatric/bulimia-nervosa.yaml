# yaml-language-server: $schema=../../schema/disease.json
name: Bulimia nervosa
synonyms:
  - bulimia
  - binge-purge syndrome
  - bulimic disorder
mondo: MONDO:0005452
icd10cm: [F50.2]
expected: 0.00004
ages: {"<15": 0.3, 15-44: 3.2, 45-64: 0.25, 65+: 0.02}
usual_ages: {from: 14, to: 35}
sexes: {male: 1, female: 10}
urgency: routine
course: chronic
broader: eating-disorder
causes:
  hypokalemia: 0.2
risks:
  athlete: 2
  childhood-adversity: 4
  known-anxiety: 2.5
  known-depression: 3
  known-eating-disorder: 60
findings:
  abdominal-pain: 0.2
  alkalemia: 0.22
  amenorrhea: 0.1
  anxiety: 0.38
  bilateral-parotid-swelling: 0.3
  binge-eating: 0.9
  bloating: 0.28
  body-image-distortion: 0.62
  compulsive-exercise: 0.32
  constipation: 0.22
  course-days: 0.02
  course-hours: 0.01
  course-months: 0.9
  course-weeks: 0.07
  dehydration: 0.16
  dental-erosion: 0.45
  depressed-mood: 0.48
  diuretic-use: 0.1
  dizziness: 0.22
  dry-skin: 0.12
  ecg-long-qt: 0.08
  ecg-u-waves: 0.1
  edema: 0.08
  facial-swelling: 0.15
  fatigue: 0.32
  fear-of-weight-gain: 0.72
  food-restriction: 0.42
  generalized-weakness: 0.17
  guilt-worthlessness: 0.52
  heartburn: 0.25
  hematemesis: 0.04
  high-bicarbonate: 0.3
  high-pancreatic-enzymes: 0.25
  hypochloremia: 0.28
  hypokalemia: 0.32
  hypomagnesemia: 0.12
  hyponatremia: 0.08
  impulsivity: 0.2
  irregular-menses: 0.32
  jaw-swelling: 0.15
  laxative-use: 0.32
  low-urine-chloride: 0.2
  muscle-cramps: 0.12
  orthostatic-hypotension: 0.14
  palpitations: 0.12
  parotid-enlargement: 0.35
  purging: 0.85
  russell-sign: 0.32
  self-harm: 0.14
  social-withdrawal: 0.2
  sore-throat: 0.2
  subconjunctival-blood: 0.03
  suicidal-ideation: 0.17
  syncope: 0.06
  tooth-cavity: 0.2
  tooth-sensitivity: 0.15
  vomiting: 0.62
  weight-gain: 0.14
  weight-loss: 0.2
