# yaml-language-server: $schema=../../schema/disease.json
# Its numbers are a weighted mean of its subtypes', adjusted for patients who are of none of them.
name: Anxiety disorder
synonyms: [anxiety, anxiety state, anxiety neurosis]
mondo: MONDO:0005618
icd10cm: [F41.9]
expected: 0.00015
ages: {"<15": 0.36, 15-44: 2, 45-64: 1.1, 65+: 0.51}
usual_ages: {from: 15, to: 67}
sexes: {male: 0.68, female: 1.3}
urgency: routine
course: chronic
risks:
  acute-emotional-shock: 1.5
  caffeine-use: 1.9
  childhood-adversity: 2.2
  family-psychiatric-illness: 2.9
  known-anxiety: 6.6
  known-depression: 2.6
  known-irritable-bowel: 1.6
  psychosocial-stress: 3.7
  recent-life-change: 1.5
  sedative-use: 1.8
  ssri-use: 1.8
findings:
  abdominal-pain: 0.15
  abrupt-offset: 0.067
  adrenergic-spells: 0.067
  agitation: 0.3
  agoraphobia: 0.14
  alkalemia: 0.067
  anorexia: 0.073
  anticipatory-anxiety: 0.4
  anxiety: 0.92
  band-like-headache: 0.079
  chest-pain: 0.29
  chest-pain-at-rest: 0.067
  chest-tightness: 0.28
  chills: 0.099
  course-days: 0.06
  course-hours: 0.1
  course-months: 0.67
  course-weeks: 0.17
  crying-spells: 0.081
  depressed-mood: 0.23
  derealization: 0.17
  diarrhea: 0.077
  distal-paresthesia: 0.067
  dizziness: 0.37
  dry-mouth: 0.14
  dyspnea: 0.36
  elevated-blood-pressure: 0.3
  episodic-course: 0.27
  episodic-dyspnea: 0.17
  excessive-worry: 0.55
  fatigue: 0.36
  fear-of-dying: 0.26
  feeling-on-edge: 0.47
  flushing: 0.13
  fragmented-sleep: 0.16
  functional-impairment: 0.3
  generalized-weakness: 0.071
  globus: 0.089
  gradual-onset: 0.18
  headache: 0.25
  health-anxiety: 0.21
  hyperventilation: 0.22
  hypocapnia: 0.067
  insomnia: 0.43
  irritability: 0.29
  lasting-minutes: 0.27
  muscle-tension: 0.29
  myalgia: 0.079
  nausea: 0.29
  neck-pain: 0.079
  palpitations: 0.53
  panic-attacks: 0.48
  paresthesia: 0.21
  perioral-paresthesia: 0.067
  poor-concentration: 0.31
  presyncope: 0.17
  racing-thoughts: 0.13
  sleep-onset-insomnia: 0.23
  social-withdrawal: 0.17
  substernal-chest-pain: 0.067
  sudden-chest-pain: 0.067
  sudden-onset: 0.26
  sweating: 0.41
  symptoms-resolved: 0.17
  tachycardia: 0.24
  tachypnea: 0.22
  throat-tightness: 0.17
  tremor: 0.29
  unexplained-symptoms: 0.079
  unrefreshing-sleep: 0.13
  worse-with-stress: 0.35
