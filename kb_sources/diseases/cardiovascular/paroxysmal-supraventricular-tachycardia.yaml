# yaml-language-server: $schema=../../schema/disease.json
name: Paroxysmal supraventricular tachycardia
synonyms:
  - AV nodal reentrant tachycardia
  - AVNRT
  - PSVT
  - supraventricular tachycardia
  - SVT
  - Wolff-Parkinson-White syndrome
icd10cm: [I47.1]
icd9cm: ["426.7", "427.0"]
urgency: urgent
course: relapsing
risks:
  alcohol-binge: 2
  caffeine-use: 2
  decongestant-use: 2
  known-hyperthyroidism: 2
  pregnancy: 1.5
  psychosocial-stress: 1.5
  stimulant-use: 2
  strenuous-exercise: 2
findings:
  abrupt-offset: 0.5
  anxiety: 0.5
  cannon-waves: 0.2
  chest-pain: 0.2
  chest-pain-at-rest: 0.025
  chest-tightness: 0.2
  course-days: 0.2
  course-hours: 0.8
  course-months: 0.2
  dizziness: 0.5
  dyspnea: 0.5
  ecg-preexcitation: 0.2
  ecg-st-depression: 0.2
  ecg-svt: 0.985
  episodic-course: 0.8
  exercise-intolerance: 0.025
  fatigue: 0.2
  generalized-weakness: 0.2
  high-troponin: 0.025
  hypotension: 0.2
  jugular-venous-distension: 0.025
  known-anxiety: 0.025
  lasting-minutes: 0.5
  marked-tachycardia: 0.8
  nausea: 0.025
  pallor: 0.025
  palpitations: 0.985
  polyuria: 0.025
  presyncope: 0.2
  substernal-chest-pain: 0.025
  sudden-dyspnea: 0.2
  sudden-onset: 0.8
  sweating: 0.2
  symptoms-resolved: 0.5
  syncope: 0.025
  tachycardia: 0.8
  tachypnea: 0.2
  vagal-termination: 0.8
