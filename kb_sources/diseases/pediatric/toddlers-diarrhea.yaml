# yaml-language-server: $schema=../../schema/disease.json
name: Toddler's diarrhea
synonyms: [chronic nonspecific diarrhea of childhood, functional diarrhea of childhood]
icd10cm: [K59.1]
expected: 0.00002
ages: {"<15": 6, 15-44: 0.01, 45-64: 0.005, 65+: 0.005}
usual_ages: {from: 0.8, to: 4.5}
sexes: {male: 1.4, female: 1}
urgency: routine
course: chronic
risks:
  recent-antibiotics: 1.5
  recent-diarrheal-illness: 2.5
findings:
  abdominal-distension: 0.07
  abdominal-pain: 0.12
  alternating-bowel-habit: 0.12
  bloating: 0.1
  chronic-diarrhea: 0.92
  course-days: 0.03
  course-months: 0.6
  course-weeks: 0.38
  crampy-abdominal-pain: 0.1
  diaper-rash: 0.22
  diarrhea: 0.95
  episodic-course: 0.35
  fecal-incontinence: 0.1
  fecal-urgency: 0.12
  flatulence: 0.2
  foul-smelling-stool: 0.25
  gradual-onset: 0.3
  high-juice-intake: 0.5
  increased-appetite: 0.06
  mucus-in-stool: 0.25
  polydipsia: 0.12
  preserved-functioning: 0.15
  undigested-food-in-stool: 0.65
  watery-diarrhea: 0.55
