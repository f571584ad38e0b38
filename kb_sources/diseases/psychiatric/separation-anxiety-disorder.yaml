# yaml-language-server: $schema=../../schema/disease.json
name: Separation anxiety disorder
synonyms: [separation anxiety, childhood separation anxiety]
mondo: MONDO:0001098
icd10cm: [F93.0]
expected: 0.000015
ages: {"<15": 5, 15-44: 0.3, 45-64: 0.05, 65+: 0.02}
usual_ages: {from: 4, to: 14}
urgency: routine
course: chronic
broader: anxiety-disorder
risks:
  family-psychiatric-illness: 2
  psychosocial-stress: 2
  recent-life-change: 4
findings:
  abdominal-pain: 0.48
  anorexia: 0.1
  anticipatory-anxiety: 0.45
  anxiety: 0.85
  bedwetting: 0.07
  course-months: 0.68
  course-weeks: 0.3
  crying-spells: 0.6
  defiance: 0.3
  depressed-mood: 0.18
  distress-on-separation: 0.95
  dizziness: 0.1
  excessive-worry: 0.65
  fear-of-abandonment: 0.35
  functional-impairment: 0.55
  fussiness: 0.18
  headache: 0.3
  insomnia: 0.48
  irritability: 0.35
  nausea: 0.25
  nightmares: 0.35
  palpitations: 0.12
  panic-attacks: 0.14
  poor-concentration: 0.2
  recurrent-abdominal-pain: 0.4
  sleep-onset-insomnia: 0.4
  social-withdrawal: 0.25
  vomiting: 0.12
  worse-in-morning: 0.25
  worse-with-stress: 0.28
