# yaml-language-server: $schema=../../schema/disease.json
name: Acute stress disorder
synonyms: [acute stress reaction, acute crisis reaction, psychic shock]
mondo: MONDO:0003763
icd10cm: [F43.0]
expected: 0.0002
ages: {"<15": 0.4, 15-44: 1.6, 45-64: 0.9, 65+: 0.4}
usual_ages: {from: 14, to: 62}
sexes: {male: 1, female: 1.6}
urgency: urgent
course: acute
findings:
  agitation: 0.2
  anhedonia: 0.25
  anorexia: 0.2
  anxiety: 0.85
  chest-tightness: 0.14
  course-days: 0.55
  course-hours: 0.25
  course-weeks: 0.2
  crying-spells: 0.5
  dazed: 0.28
  depressed-mood: 0.28
  derealization: 0.4
  dizziness: 0.14
  emotional-lability: 0.25
  emotional-numbing: 0.4
  exaggerated-startle: 0.4
  excessive-worry: 0.25
  fatigue: 0.3
  feeling-on-edge: 0.5
  flashbacks: 0.6
  fragmented-sleep: 0.35
  functional-impairment: 0.4
  guilt-worthlessness: 0.25
  headache: 0.15
  hyperventilation: 0.1
  hypervigilance: 0.6
  insomnia: 0.7
  irritability: 0.5
  memory-loss: 0.18
  muscle-tension: 0.2
  nausea: 0.15
  nightmares: 0.5
  palpitations: 0.28
  panic-attacks: 0.28
  poor-concentration: 0.6
  sleep-onset-insomnia: 0.35
  social-withdrawal: 0.3
  sweating: 0.15
  tachycardia: 0.18
  trauma-avoidance: 0.6
  traumatic-event: 0.92
  tremor: 0.15
