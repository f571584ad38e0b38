# yaml-language-server: $schema=../../schema/disease.json
name: Hyperventilation syndrome
synonyms: [dysfunctional breathing, breathing pattern disorder, psychogenic hyperventilation]
icd10cm: [F45.8]
expected: 0.0001
ages: {"<15": 0.4, 15-44: 2, 45-64: 0.6, 65+: 0.2}
usual_ages: {from: 13, to: 58}
sexes: {male: 1, female: 3}
urgency: routine
course: relapsing
risks:
  known-anxiety: 4
  known-asthma: 2
  psychosocial-stress: 3
findings:
  alkalemia: 0.6
  anxiety: 0.62
  belching: 0.08
  bloating: 0.1
  blurred-vision: 0.15
  chest-pain: 0.32
  chest-tightness: 0.52
  cool-extremities: 0.12
  course-days: 0.1
  course-hours: 0.55
  course-months: 0.25
  course-weeks: 0.1
  derealization: 0.15
  distal-paresthesia: 0.6
  dizziness: 0.68
  dry-mouth: 0.15
  dyspnea: 0.88
  dyspnea-at-rest: 0.5
  episodic-course: 0.62
  episodic-dyspnea: 0.5
  fatigue: 0.3
  fear-of-dying: 0.2
  generalized-weakness: 0.18
  globus: 0.1
  headache: 0.15
  hyperventilation: 0.82
  hypocapnia: 0.72
  lasting-minutes: 0.35
  muscle-cramps: 0.18
  nausea: 0.12
  palpitations: 0.42
  perioral-paresthesia: 0.52
  poor-concentration: 0.12
  presyncope: 0.25
  sharp-chest-pain: 0.12
  sudden-onset: 0.4
  sweating: 0.18
  symptoms-resolved: 0.35
  tachycardia: 0.32
  tachypnea: 0.55
  tetany: 0.25
  throat-tightness: 0.18
  tremor: 0.2
  worse-with-stress: 0.5
  yawning: 0.22
