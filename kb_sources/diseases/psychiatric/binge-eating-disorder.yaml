# yaml-language-server: $schema=../../schema/disease.json
name: Binge eating disorder
synonyms: [compulsive overeating, BED eating disorder, binge-eating syndrome]
mondo: MONDO:0005582
icd10cm: [F50.81]
expected: 0.00002
ages: {"<15": 0.2, 15-44: 1.7, 45-64: 1, 65+: 0.2}
usual_ages: {from: 16, to: 55}
sexes: {male: 1, female: 2}
urgency: routine
course: chronic
broader: eating-disorder
findings:
  abdominal-pain: 0.12
  anxiety: 0.35
  binge-eating: 0.95
  bloating: 0.22
  body-image-distortion: 0.25
  course-months: 0.96
  course-weeks: 0.04
  depressed-mood: 0.45
  elevated-blood-pressure: 0.2
  emotional-lability: 0.2
  fatigue: 0.22
  food-restriction: 0.2
  functional-impairment: 0.3
  guilt-worthlessness: 0.75
  heartburn: 0.12
  high-cholesterol: 0.12
  hyperglycemia: 0.12
  impulsivity: 0.22
  increased-appetite: 0.35
  insomnia: 0.22
  obesity: 0.65
  psychosocial-stress: 0.45
  social-withdrawal: 0.22
  suicidal-ideation: 0.08
  weight-gain: 0.75
  worse-with-stress: 0.45
