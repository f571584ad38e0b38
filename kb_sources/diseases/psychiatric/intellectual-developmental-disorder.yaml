# yaml-language-server: $schema=../../schema/disease.json
name: Intellectual developmental disorder
synonyms: [intellectual disability, global developmental delay, developmental delay]
mondo: MONDO:0001071
icd10cm: [F70, F71, F72, F79, F88]
expected: 0.00002
ages: {"<15": 5, 15-44: 0.5, 45-64: 0.1, 65+: 0.03}
usual_ages: {from: 0.8, to: 14}
sexes: {male: 1.5, female: 1}
urgency: routine
course: chronic
risks:
  birth-asphyxia: 5
  consanguinity: 3
  family-developmental-disorder: 5
  premature-birth: 3
  prenatal-alcohol-exposure: 5
findings:
  aggression: 0.15
  course-months: 0.95
  developmental-delay: 0.88
  dysmorphic-features: 0.15
  functional-impairment: 0.58
  hyperactivity: 0.25
  hypotonia: 0.2
  intellectual-disability: 0.75
  learning-difficulty: 0.68
  motor-delay: 0.52
  poor-concentration: 0.38
  seizure: 0.1
  social-communication-deficit: 0.25
  speech-delay: 0.78
  symptoms-since-childhood: 0.7
