# yaml-language-server: $schema=../../schema/disease.json
name: Specific phobia
synonyms: [simple phobia, phobia, isolated phobia, claustrophobia, needle phobia]
mondo: MONDO:0012000
icd10cm: [F40.2]
expected: 0.00003
ages: {"<15": 1.2, 15-44: 1.4, 45-64: 0.7, 65+: 0.3}
usual_ages: {from: 6, to: 55}
sexes: {male: 1, female: 2}
urgency: routine
course: chronic
broader: anxiety-disorder
risks:
  family-psychiatric-illness: 2
  known-anxiety: 2.5
  traumatic-event: 2
findings:
  anticipatory-anxiety: 0.55
  anxiety: 0.95
  chest-tightness: 0.15
  course-months: 0.95
  course-weeks: 0.04
  crying-spells: 0.15
  dizziness: 0.25
  dry-mouth: 0.14
  dyspnea: 0.25
  episodic-course: 0.45
  excessive-worry: 0.15
  fear-of-dying: 0.18
  fear-of-specific-object: 0.95
  flushing: 0.1
  functional-impairment: 0.45
  hyperventilation: 0.18
  insomnia: 0.1
  lasting-minutes: 0.3
  nausea: 0.22
  palpitations: 0.55
  panic-attacks: 0.4
  paresthesia: 0.08
  preserved-functioning: 0.25
  presyncope: 0.15
  sweating: 0.45
  symptoms-resolved: 0.3
  symptoms-since-childhood: 0.45
  syncope: 0.08
  tachycardia: 0.2
  tremor: 0.35
