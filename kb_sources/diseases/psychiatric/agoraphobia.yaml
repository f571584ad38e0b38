# yaml-language-server: $schema=../../schema/disease.json
name: Agoraphobia
synonyms: [agoraphobia without panic disorder, fear of open spaces]
mondo: MONDO:0003709
icd10cm: [F40.00, F40.02]
expected: 0.00003
ages: {"<15": 0.1, 15-44: 1.5, 45-64: 1, 65+: 0.4}
usual_ages: {from: 17, to: 62}
sexes: {male: 1, female: 2}
urgency: routine
course: chronic
broader: anxiety-disorder
risks:
  family-psychiatric-illness: 2
  known-anxiety: 4
  known-depression: 2.5
  psychosocial-stress: 2
findings:
  agoraphobia: 0.95
  anticipatory-anxiety: 0.65
  anxiety: 0.88
  chest-tightness: 0.22
  course-months: 0.93
  course-weeks: 0.05
  depressed-mood: 0.35
  derealization: 0.18
  diarrhea: 0.08
  dizziness: 0.38
  dyspnea: 0.3
  episodic-course: 0.25
  excessive-worry: 0.3
  fear-of-dying: 0.18
  feeling-on-edge: 0.35
  functional-impairment: 0.7
  gradual-onset: 0.35
  hyperventilation: 0.14
  insomnia: 0.22
  loss-of-independence: 0.25
  nausea: 0.18
  palpitations: 0.5
  panic-attacks: 0.4
  paresthesia: 0.12
  presyncope: 0.2
  social-fear: 0.18
  social-withdrawal: 0.55
  sweating: 0.38
  tachycardia: 0.14
  tremor: 0.25
  worse-with-stress: 0.25
