# yaml-language-server: $schema=../../schema/disease.json
name: Post-traumatic stress disorder
synonyms:
  - PTSD
  - posttraumatic stress disorder
  - combat stress disorder
  - shell shock
  - complex PTSD
mondo: MONDO:0005146
icd10cm: [F43.1]
expected: 0.0003
ages: {"<15": 0.3, 15-44: 1.8, 45-64: 1, 65+: 0.3}
usual_ages: {from: 16, to: 62}
sexes: {male: 1, female: 1.8}
urgency: routine
course: chronic
risks:
  assault: 8
  childhood-adversity: 10
  heavy-alcohol-use: 2
  known-depression: 3
  military-service: 10
  road-accident: 3
  ssri-use: 3
findings:
  aggression: 0.15
  agitation: 0.25
  agoraphobia: 0.18
  anhedonia: 0.4
  anorexia: 0.14
  anxiety: 0.68
  apathy: 0.17
  auditory-hallucinations: 0.06
  chest-tightness: 0.1
  course-days: 0.02
  course-months: 0.78
  course-weeks: 0.2
  crying-spells: 0.22
  depressed-mood: 0.48
  derealization: 0.2
  dyspnea: 0.1
  emotional-lability: 0.22
  emotional-numbing: 0.5
  exaggerated-startle: 0.58
  excessive-worry: 0.28
  fatigue: 0.28
  feeling-on-edge: 0.35
  flashbacks: 0.78
  flat-affect: 0.22
  fragmented-sleep: 0.45
  functional-impairment: 0.48
  guilt-worthlessness: 0.4
  headache: 0.18
  hopelessness: 0.18
  hypervigilance: 0.68
  insomnia: 0.75
  irritability: 0.58
  low-libido: 0.12
  memory-loss: 0.14
  muscle-tension: 0.2
  night-sweats: 0.14
  nightmares: 0.75
  palpitations: 0.22
  panic-attacks: 0.28
  poor-concentration: 0.5
  reckless-behavior: 0.12
  self-harm: 0.08
  sleep-onset-insomnia: 0.35
  social-withdrawal: 0.45
  suicidal-ideation: 0.22
  suicide-attempt: 0.08
  sweating: 0.2
  symptoms-worse-at-night: 0.18
  tachycardia: 0.14
  trauma-avoidance: 0.72
  traumatic-event: 0.92
  tremor: 0.1
  unstable-relationships: 0.12
  worse-with-stress: 0.25
