# yaml-language-server: $schema=../../schema/disease.json
name: Panic disorder
synonyms: [episodic paroxysmal anxiety, panic attack, panic attacks]
mondo: MONDO:0005383
icd10cm: [F41.0, F40.01]
icd9cm: ["300.01", "300.21"]
urgency: routine
course: relapsing
causes:
  major-depressive-disorder: 0.2
risks:
  acute-emotional-shock: 3
  caffeine-use: 2
  cannabis-use: 1.6
  family-psychiatric-illness: 3
  known-anxiety: 8
  known-depression: 2.3
  psychosocial-stress: 4
  stimulant-use: 1.7
findings:
  abdominal-pain: 0.2
  abrupt-offset: 0.2
  adrenergic-spells: 0.2
  agitation: 0.2
  agoraphobia: 0.5
  alkalemia: 0.2
  anticipatory-anxiety: 0.8
  anxiety: 0.8
  blurred-vision: 0.025
  chest-pain: 0.5
  chest-pain-at-rest: 0.2
  chest-tightness: 0.5
  chills: 0.2
  course-days: 0.025
  course-hours: 0.2
  course-months: 0.8
  course-weeks: 0.5
  depressed-mood: 0.2
  derealization: 0.5
  diarrhea: 0.025
  distal-paresthesia: 0.2
  dizziness: 0.5
  dry-mouth: 0.025
  dyspnea: 0.8
  elevated-blood-pressure: 0.2
  episodic-course: 0.8
  episodic-dyspnea: 0.5
  excessive-worry: 0.2
  fatigue: 0.025
  fear-of-dying: 0.8
  flushing: 0.2
  functional-impairment: 0.2
  generalized-weakness: 0.025
  globus: 0.025
  headache: 0.025
  hyperventilation: 0.5
  hypocapnia: 0.2
  insomnia: 0.2
  irritability: 0.025
  lasting-minutes: 0.8
  nausea: 0.5
  palpitations: 0.8
  panic-attacks: 0.8
  paresthesia: 0.5
  perioral-paresthesia: 0.2
  poor-concentration: 0.025
  presyncope: 0.5
  sedative-use: 0.025
  sharp-chest-pain: 0.025
  social-withdrawal: 0.2
  ssri-use: 0.025
  substernal-chest-pain: 0.2
  sudden-chest-pain: 0.2
  sudden-dyspnea: 0.2
  sudden-onset: 0.8
  sweating: 0.8
  symptoms-resolved: 0.5
  syncope: 0.025
  tachycardia: 0.5
  tachypnea: 0.2
  tetany: 0.025
  throat-tightness: 0.5
  tremor: 0.5
