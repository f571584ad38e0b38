# yaml-language-server: $schema=../../schema/disease.json
name: Paroxysmal supraventricular tachycardia
synonyms: [atrial tachycardia, atrioventricular nodal reentrant tachycardia, AV nodal reentrant tachycardia, AVNRT, AVRT, PSVT, supraventricular tachycardia, SVT]
icd10cm: [I47.1, I47.19]
icd9cm: ["426.7", "427.0"]
expected: 0.0009
ages: {"<15": 0.3, 15-44: 1, 45-64: 1.3, 65+: 1.3}
usual_ages: {from: 12, to: 80}
sexes: {male: 1, female: 2}
urgency: urgent
course: relapsing
risks:
  alcohol-binge: 2
  antiarrhythmic-use: 5
  caffeine-use: 2
  decongestant-use: 2
  known-hyperthyroidism: 2
  pregnancy: 1.5
  psychosocial-stress: 1.5
  stimulant-use: 2
  strenuous-exercise: 2
findings:
  abrupt-offset: 0.55
  anxiety: 0.32
  cannon-waves: 0.18
  chest-pain: 0.28
  chest-pain-at-rest: 0.03
  chest-tightness: 0.28
  course-days: 0.08
  course-hours: 0.72
  course-months: 0.15
  course-weeks: 0.05
  dizziness: 0.42
  dyspnea: 0.42
  ecg-preexcitation: 0.06
  ecg-short-pr: 0.05
  ecg-st-depression: 0.17
  ecg-svt: 0.92
  ecg-wide-complex-tachycardia: 0.05
  episodic-course: 0.66
  exercise-intolerance: 0.03
  exertional-dyspnea: 0.08
  exertional-symptoms: 0.1
  fatigue: 0.17
  fear-of-dying: 0.06
  generalized-weakness: 0.17
  high-troponin: 0.2
  hypotension: 0.08
  jugular-venous-distension: 0.03
  known-anxiety: 0.03
  lasting-minutes: 0.42
  marked-tachycardia: 0.82
  nausea: 0.12
  pallor: 0.08
  palpitations: 0.93
  polyuria: 0.08
  poor-feeding: 0.03
  presyncope: 0.22
  skipped-beats: 0.14
  substernal-chest-pain: 0.03
  sudden-dyspnea: 0.17
  sudden-onset: 0.8
  sweating: 0.17
  symptoms-resolved: 0.42
  syncope: 0.06
  tachycardia: 0.88
  tachypnea: 0.17
  throat-tightness: 0.06
  tremor: 0.06
  vagal-termination: 0.66
