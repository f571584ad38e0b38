# yaml-language-server: $schema=../../schema/disease.json
name: Dumping syndrome
synonyms:
  - rapid gastric emptying syndrome
  - postgastrectomy syndrome
  - early dumping
  - late dumping
  - post-bariatric hypoglycemia
mondo: MONDO:0001979
icd10cm: [K91.1]
expected: 0.00003
ages: {"<15": 0.1, 15-44: 1.1, 45-64: 1.7, 65+: 0.9}
usual_ages: {from: 26, to: 73}
sexes: {male: 0.55, female: 1}
urgency: routine
course: relapsing
risks:
  carbohydrate-load: 40
  feeding-tube: 4
  known-upper-gi-cancer: 25
  prior-lung-surgery: 10
  recent-surgery: 3
findings:
  abnormal-glucose-tolerance: 0.52
  anemia: 0.2
  anxiety: 0.17
  belching: 0.15
  bloating: 0.55
  blurred-vision: 0.12
  confusion: 0.17
  course-days: 0.1
  course-hours: 0.03
  course-months: 0.6
  course-weeks: 0.27
  crampy-abdominal-pain: 0.62
  daytime-sleepiness: 0.25
  diarrhea: 0.65
  dizziness: 0.62
  early-satiety: 0.48
  episodic-course: 0.78
  fatigue: 0.55
  fear-of-eating: 0.28
  fecal-urgency: 0.28
  flushing: 0.45
  generalized-weakness: 0.45
  headache: 0.14
  high-c-peptide: 0.28
  high-insulin: 0.3
  hyperactive-bowel-sounds: 0.35
  hypoglycemia: 0.42
  hypotension: 0.14
  increased-appetite: 0.2
  lasting-minutes: 0.42
  malaise: 0.19
  nausea: 0.62
  pallor: 0.17
  palpitations: 0.62
  poor-concentration: 0.22
  postprandial-pain: 0.58
  postprandial-vasomotor-symptoms: 0.88
  presyncope: 0.38
  prior-gastric-surgery: 0.92
  provoked-flushing: 0.32
  rapid-gastric-emptying: 0.78
  relief-with-sugar: 0.32
  seizure: 0.02
  sweating: 0.62
  syncope: 0.12
  tachycardia: 0.42
  tremor: 0.32
  vomiting: 0.22
  watery-diarrhea: 0.42
  weight-loss: 0.38
