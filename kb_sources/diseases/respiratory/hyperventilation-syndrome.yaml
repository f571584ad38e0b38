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
  chest-tightness: 0.52
  course-days: 0.1
  course-hours: 0.55
  course-months: 0.25
  course-weeks: 0.1
  distal-paresthesia: 0.6
  dizziness: 0.68
  dry-mouth: 0.15
  dyspnea: 0.88
  dyspnea-at-rest: 0.5
  episodic-dyspnea: 0.5
  hyperventilation: 0.82
  hypocapnia: 0.72
  palpitations: 0.42
  perioral-paresthesia: 0.52
  presyncope: 0.25
  tachycardia: 0.32
  tachypnea: 0.55
  tetany: 0.25
  worse-with-stress: 0.5
  yawning: 0.22
