# yaml-language-server: $schema=../../schema/disease.json
name: Social anxiety disorder
synonyms:
  - social phobia
  - performance anxiety disorder
  - social anxiety
mondo: MONDO:0001247
icd10cm: [F40.1]
expected: 0.00004
ages: {"<15": 0.9, 15-44: 2.3, 45-64: 0.5, 65+: 0.15}
usual_ages: {from: 11, to: 42}
sexes: {male: 1, female: 1.4}
urgency: routine
course: chronic
broader: anxiety-disorder
risks:
  childhood-adversity: 2
  family-psychiatric-illness: 2.5
  known-depression: 2.5
findings:
  abdominal-pain: 0.1
  agoraphobia: 0.14
  alcohol-use: 0.38
  anticipatory-anxiety: 0.32
  anxiety: 0.95
  chest-tightness: 0.12
  course-days: 0.01
  course-months: 0.94
  course-weeks: 0.04
  depressed-mood: 0.25
  diarrhea: 0.08
  dizziness: 0.12
  dry-mouth: 0.18
  dyspnea: 0.14
  excessive-worry: 0.32
  feeling-on-edge: 0.3
  flat-affect: 0.25
  flushing: 0.45
  functional-impairment: 0.55
  guilt-worthlessness: 0.32
  insomnia: 0.2
  muscle-tension: 0.22
  nausea: 0.22
  palpitations: 0.48
  panic-attacks: 0.25
  poor-concentration: 0.2
  social-fear: 0.95
  social-withdrawal: 0.68
  suicidal-ideation: 0.07
  sweating: 0.5
  symptoms-since-childhood: 0.35
  tachycardia: 0.15
  tremor: 0.42
  urinary-urgency: 0.06
  weak-voice: 0.14
  worse-with-stress: 0.28
