# yaml-language-server: $schema=../../schema/disease.json
name: Panic disorder
synonyms: [anxiety attack, episodic paroxysmal anxiety, panic attack, panic attacks, panic disorder with agoraphobia]
mondo: MONDO:0005383
icd10cm: [F41.0, F40.01]
icd9cm: ["300.01", "300.21"]
expected: 0.002
ages: {"<15": 0.15, 15-44: 1.8, 45-64: 0.8, 65+: 0.25}
usual_ages: {from: 16, to: 56}
sexes: {male: 1, female: 2}
urgency: routine
course: relapsing
broader: anxiety-disorder
causes:
  major-depressive-disorder: 0.2
risks:
  acute-emotional-shock: 3
  caffeine-use: 2
  cannabis-use: 1.6
  childhood-adversity: 2
  family-psychiatric-illness: 3
  known-anxiety: 8
  known-depression: 2.3
  psychosocial-stress: 4
  recent-life-change: 2.5
  stimulant-use: 1.7
findings:
  abdominal-pain: 0.17
  abrupt-offset: 0.17
  adrenergic-spells: 0.17
  agitation: 0.17
  agoraphobia: 0.3
  alkalemia: 0.17
  anticipatory-anxiety: 0.66
  anxiety: 0.9
  blurred-vision: 0.03
  chest-pain: 0.42
  chest-pain-at-rest: 0.17
  chest-tightness: 0.42
  chills: 0.25
  course-days: 0.06
  course-hours: 0.22
  course-months: 0.48
  course-weeks: 0.24
  depressed-mood: 0.17
  derealization: 0.42
  diarrhea: 0.03
  distal-paresthesia: 0.17
  dizziness: 0.62
  dry-mouth: 0.18
  dyspnea: 0.66
  elevated-blood-pressure: {rate: 0.597, source: NHAMCS 2016-2021 without 2019, n: 71}  # written as 0.17
  episodic-course: 0.66
  episodic-dyspnea: 0.42
  excessive-worry: 0.17
  fatigue: 0.15
  fear-of-dying: 0.66
  fear-of-specific-object: 0.08
  feeling-on-edge: 0.35
  flushing: 0.17
  functional-impairment: 0.17
  generalized-weakness: 0.18
  globus: 0.12
  headache: 0.17
  health-anxiety: 0.32
  hyperventilation: 0.42
  hypocapnia: 0.17
  insomnia: 0.17
  irritability: 0.03
  lasting-minutes: 0.66
  nausea: 0.42
  palpitations: 0.8
  panic-attacks: 0.9
  paresthesia: 0.42
  perioral-paresthesia: 0.17
  poor-concentration: 0.03
  presyncope: 0.42
  sedative-use: 0.03
  sharp-chest-pain: 0.03
  skipped-beats: 0.1
  social-withdrawal: 0.17
  ssri-use: 0.03
  substernal-chest-pain: 0.17
  sudden-chest-pain: 0.17
  sudden-dyspnea: 0.17
  sudden-onset: 0.66
  sweating: 0.66
  symptoms-resolved: 0.42
  syncope: 0.03
  tachycardia: {rate: 0.202, source: NHAMCS 2016-2021 without 2019, n: 70}  # written as 0.42
  tachypnea: {rate: 0.306, source: NHAMCS 2016-2021 without 2019, n: 68}  # written as 0.17
  tetany: 0.03
  throat-tightness: 0.42
  tremor: 0.42
  unexplained-symptoms: 0.2
  worse-with-stress: 0.4
