# yaml-language-server: $schema=../../schema/disease.json
name: Obsessive-compulsive disorder
synonyms:
  - OCD
  - obsessive compulsive disorder
  - obsessional neurosis
mondo: MONDO:0008114
icd10cm: [F42]
expected: 0.00008
ages: {"<15": 0.9, 15-44: 2, 45-64: 0.6, 65+: 0.2}
usual_ages: {from: 9, to: 48}
urgency: routine
course: chronic
risks:
  family-psychiatric-illness: 4
  known-anxiety: 3
  known-depression: 3
  postpartum: 2
  ssri-use: 3
findings:
  agitation: 0.17
  anhedonia: 0.17
  anxiety: 0.8
  compulsions: 0.9
  course-days: 0.02
  course-months: 0.9
  course-weeks: 0.08
  crying-spells: 0.12
  depressed-mood: 0.38
  dry-skin: 0.18
  eczematous-rash: 0.12
  excessive-worry: 0.42
  excoriations: 0.08
  fatigue: 0.2
  feeling-on-edge: 0.25
  functional-impairment: 0.62
  gradual-onset: 0.4
  guilt-worthlessness: 0.28
  hand-rash: 0.16
  health-anxiety: 0.12
  insomnia: 0.28
  irritability: 0.2
  obsessions: 0.9
  panic-attacks: 0.12
  poor-concentration: 0.28
  skin-fissures: 0.12
  social-withdrawal: 0.25
  suicidal-ideation: 0.12
  symptoms-since-childhood: 0.25
  tics: 0.12
  weight-loss: 0.06
  worse-with-stress: 0.32
