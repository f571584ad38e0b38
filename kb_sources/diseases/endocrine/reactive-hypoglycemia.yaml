# yaml-language-server: $schema=../../schema/disease.json
name: Reactive hypoglycemia
synonyms: [postprandial hypoglycemia, alimentary hypoglycemia]
icd10cm: [E16.1]
expected: 0.00003
ages: {"<15": 0.2, 15-44: 1.6, 45-64: 1.1, 65+: 0.5}
usual_ages: {from: 18, to: 62}
sexes: {male: 1, female: 2.5}
urgency: routine
course: relapsing
broader: hypoglycemia
risks:
  carbohydrate-load: 10
  prior-gastric-surgery: 20
findings:
  abnormal-glucose-tolerance: 0.5
  anxiety: 0.35
  blurred-vision: 0.22
  confusion: 0.22
  course-days: 0.1
  course-hours: 0.15
  course-months: 0.55
  course-weeks: 0.2
  daytime-sleepiness: 0.15
  dizziness: 0.65
  episodic-course: 0.85
  fatigue: 0.5
  generalized-weakness: 0.23
  headache: 0.22
  high-insulin: 0.35
  hypoglycemia: 0.85
  increased-appetite: 0.5
  irritability: 0.25
  lasting-minutes: 0.35
  malaise: 0.17
  nausea: 0.22
  pallor: 0.15
  palpitations: 0.5
  perioral-paresthesia: 0.08
  poor-concentration: 0.35
  postprandial-vasomotor-symptoms: 0.85
  presyncope: 0.22
  relief-with-sugar: 0.85
  sweating: 0.65
  symptoms-resolved: 0.55
  syncope: 0.06
  tachycardia: 0.25
  tremor: 0.65
