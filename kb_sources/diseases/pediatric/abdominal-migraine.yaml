# yaml-language-server: $schema=../../schema/disease.json
name: Abdominal migraine
synonyms: [childhood abdominal migraine, migraine of the abdomen]
icd10cm: [G43.D]
expected: 0.000015
ages: {"<15": 5, 15-44: 0.3, 45-64: 0.04, 65+: 0.01}
usual_ages: {from: 4, to: 16}
sexes: {male: 1, female: 1.5}
urgency: routine
course: relapsing
risks:
  family-migraine: 8
  known-migraine: 3
  psychosocial-stress: 1.6
findings:
  abdominal-pain: 0.95
  abdominal-tenderness: 0.18
  anorexia: 0.7
  course-days: 0.05
  course-hours: 0.14
  course-months: 0.75
  course-weeks: 0.06
  cyclical-vomiting: 0.14
  decreased-activity: 0.4
  diffuse-abdominal-pain: 0.25
  dizziness: 0.15
  epigastric-pain: 0.14
  episodic-course: 0.9
  fatigue: 0.35
  flushing: 0.07
  functional-impairment: 0.45
  headache: 0.35
  irritability: 0.2
  lethargy: 0.35
  nausea: 0.72
  nocturnal-abdominal-pain: 0.12
  pallor: 0.68
  periumbilical-pain: 0.72
  phonophobia: 0.15
  photophobia: 0.25
  recurrent-abdominal-pain: 0.94
  recurrent-headache: 0.25
  severe-abdominal-pain: 0.35
  sudden-onset: 0.3
  symptoms-in-moving-vehicle: 0.2
  symptoms-resolved: 0.6
  vomiting: 0.48
  worse-with-stress: 0.3
