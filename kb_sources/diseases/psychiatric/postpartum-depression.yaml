# yaml-language-server: $schema=../../schema/disease.json
name: Postpartum depression
synonyms:
  - postnatal depression
  - peripartum depression
  - perinatal depression
  - depression after childbirth
mondo: MONDO:0005929
icd10cm: [F53.0]
expected: 0.00006
ages: {"<15": 0.005, 15-44: 4, 45-64: 0.02, 65+: 0.001}
usual_ages: {from: 19, to: 40}
sex: female
urgency: urgent
course: chronic
broader: major-depressive-disorder
risks:
  family-psychiatric-illness: 2.5
  known-anxiety: 3
  known-depression: 5
  psychosocial-stress: 3
findings:
  agitation: 0.2
  anhedonia: 0.68
  anorexia: 0.45
  anxiety: 0.6
  apathy: 0.3
  course-days: 0.08
  course-months: 0.35
  course-weeks: 0.57
  crying-spells: 0.65
  depressed-mood: 0.9
  early-morning-awakening: 0.17
  emotional-lability: 0.28
  excessive-worry: 0.38
  failure-to-lactate: 0.12
  fatigue: 0.78
  feeling-on-edge: 0.35
  flat-affect: 0.25
  functional-impairment: 0.25
  guilt-worthlessness: 0.65
  headache: 0.14
  hopelessness: 0.35
  hypersomnia: 0.12
  insomnia: 0.68
  irritability: 0.45
  lactating: 0.42
  low-libido: 0.2
  memory-loss: 0.12
  obsessions: 0.18
  panic-attacks: 0.1
  poor-bonding: 0.55
  poor-concentration: 0.48
  postpartum: 0.95
  psychomotor-retardation: 0.16
  self-harm: 0.05
  social-withdrawal: 0.35
  suicidal-ideation: 0.22
  suicide-attempt: 0.03
  weight-gain: 0.08
  weight-loss: 0.16
