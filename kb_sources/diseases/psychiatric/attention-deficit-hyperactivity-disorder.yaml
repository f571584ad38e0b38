# yaml-language-server: $schema=../../schema/disease.json
name: Attention deficit hyperactivity disorder
synonyms:
  - ADHD
  - attention deficit disorder
  - hyperkinetic disorder
  - attention-deficit/hyperactivity disorder
mondo: MONDO:0007743
icd10cm: [F90]
expected: 0.0004
ages: {"<15": 6, 15-44: 1.2, 45-64: 0.2, 65+: 0.03}
usual_ages: {from: 5, to: 36}
sexes: {male: 2.3, female: 1}
urgency: routine
course: chronic
risks:
  family-developmental-disorder: 20
  premature-birth: 2.5
  prenatal-alcohol-exposure: 4
findings:
  aggression: 0.12
  agitation: 0.45
  anxiety: 0.2
  bedwetting: 0.07
  course-months: 0.95
  course-weeks: 0.03
  daytime-sleepiness: 0.08
  defiance: 0.3
  depressed-mood: 0.14
  disorganization: 0.78
  emotional-lability: 0.22
  executive-dysfunction: 0.4
  fatigue: 0.08
  feeling-on-edge: 0.1
  functional-impairment: 0.7
  guilt-worthlessness: 0.12
  hand-clumsiness: 0.1
  hyperactivity: 0.7
  impulsivity: 0.65
  increased-energy: 0.3
  insomnia: 0.25
  irritability: 0.28
  learning-difficulty: 0.35
  memory-loss: 0.28
  poor-concentration: 0.9
  pressured-speech: 0.22
  racing-thoughts: 0.12
  reading-difficulty: 0.2
  reckless-behavior: 0.12
  rule-breaking: 0.1
  sleep-onset-insomnia: 0.2
  snoring: 0.08
  social-communication-deficit: 0.1
  speech-delay: 0.08
  stereotypies: 0.05
  stimulant-medication-use: 0.2
  symptoms-at-home-and-school: 0.72
  symptoms-since-childhood: 0.45
  tics: 0.07
  unstable-relationships: 0.1
