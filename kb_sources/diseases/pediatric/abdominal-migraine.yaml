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
  anorexia: 0.7
  course-hours: 0.2
  course-months: 0.75
  episodic-course: 0.9
  functional-impairment: 0.45
  headache: 0.35
  lethargy: 0.35
  nausea: 0.72
  pallor: 0.68
  periumbilical-pain: 0.72
  phonophobia: 0.15
  photophobia: 0.25
  recurrent-abdominal-pain: 0.94
  severe-abdominal-pain: 0.35
  symptoms-resolved: 0.42
  vomiting: 0.48
  worse-with-stress: 0.3
