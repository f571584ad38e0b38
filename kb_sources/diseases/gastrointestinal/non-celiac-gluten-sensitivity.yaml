# yaml-language-server: $schema=../../schema/disease.json
name: Non-celiac gluten sensitivity
synonyms: [gluten sensitivity, non-celiac wheat sensitivity]
icd10cm: [K90.41]
expected: 0.000015
ages: {"<15": 0.3, 15-44: 1.8, 45-64: 0.9, 65+: 0.3}
usual_ages: {from: 15, to: 62}
sexes: {male: 1, female: 4}
urgency: routine
course: chronic
risks:
  family-celiac-disease: 2
  known-irritable-bowel: 3
findings:
  abdominal-distension: 0.35
  alternating-bowel-habit: 0.25
  anxiety: 0.22
  belching: 0.15
  bloating: 0.85
  constipation: 0.22
  course-months: 0.9
  course-weeks: 0.08
  crampy-abdominal-pain: 0.4
  depressed-mood: 0.15
  diarrhea: 0.5
  dyspepsia: 0.25
  episodic-course: 0.45
  fatigue: 0.6
  flatulence: 0.48
  headache: 0.42
  heartburn: 0.15
  joint-pain: 0.24
  malaise: 0.35
  myalgia: 0.2
  nausea: 0.32
  oral-ulcers: 0.08
  paresthesia: 0.12
  poor-concentration: 0.38
  postprandial-pain: 0.4
  rash: 0.15
  recurrent-abdominal-pain: 0.72
  symptoms-with-gluten: 0.94
