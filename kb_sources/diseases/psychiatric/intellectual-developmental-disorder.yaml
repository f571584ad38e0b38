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
  bedwetting: 0.18
  course-months: 0.95
  course-weeks: 0.02
  defiance: 0.2
  developmental-delay: 0.88
  drooling: 0.08
  dysmorphic-features: 0.15
  executive-dysfunction: 0.25
  functional-impairment: 0.58
  hand-clumsiness: 0.25
  hyperactivity: 0.25
  hypotonia: 0.2
  impulsivity: 0.22
  insomnia: 0.16
  intellectual-disability: 0.75
  learning-difficulty: 0.68
  loss-of-independence: 0.4
  memory-loss: 0.18
  microcephaly: 0.1
  motor-delay: 0.52
  poor-concentration: 0.38
  reading-difficulty: 0.4
  seizure: 0.1
  self-harm: 0.08
  short-stature: 0.08
  social-communication-deficit: 0.25
  speech-delay: 0.78
  stereotypies: 0.14
  symptoms-at-home-and-school: 0.25
  symptoms-since-childhood: 0.7
