# yaml-language-server: $schema=../../schema/disease.json
name: Geographic tongue
synonyms: [benign migratory glossitis, erythema areata migrans, wandering rash of the tongue]
mondo: MONDO:0005771
icd10cm: [K14.1]
expected: 0.00001
ages: {"<15": 1.4, 15-44: 1.3, 45-64: 0.7, 65+: 0.5}
usual_ages: {from: 4, to: 65}
urgency: routine
course: relapsing
risks:
  known-psoriasis: 3
findings:
  altered-taste: 0.08
  anxiety: 0.08
  burning-mouth: 0.22
  burning-pain: 0.3
  coated-tongue: 0.08
  course-days: 0.17
  course-hours: 0.03
  course-months: 0.55
  course-weeks: 0.25
  dry-mouth: 0.06
  episodic-course: 0.65
  family-similar-illness: 0.18
  glossitis: 0.65
  health-anxiety: 0.1
  incidental-presentation: 0.4
  map-like-tongue: 0.95
  mouth-pain: 0.4
  oral-red-patch: 0.65
  oral-ulcers: 0.06
  oral-white-patch: 0.18
  recurrent-oral-ulcers: 0.03
  symptoms-after-spicy-food: 0.3
  symptoms-resolved: 0.2
  symptoms-since-childhood: 0.1
  worse-with-stress: 0.18
