# yaml-language-server: $schema=../../schema/disease.json
name: Gilbert syndrome
synonyms: [constitutional hepatic dysfunction, Gilbert disease, Gilbert's syndrome, Meulengracht syndrome]
mondo: MONDO:0007745
icd10cm: [E80.4]
icd9cm: [{code: "277.4", share: 0.8}]
expected: 0.00002
ages: {"<15": 0.4, 15-44: 2, 45-64: 0.5, 65+: 0.2}
usual_ages: {from: 14, to: 45}
sexes: {male: 2.5, female: 1}
urgency: routine
course: relapsing
risks:
  alcohol-binge: 2
  family-jaundice: 35
  family-similar-illness: 5
  fasting: 35
  low-fluid-intake: 3
  psychosocial-stress: 2
  recent-diarrheal-illness: 3
  recent-infection: 2.3
  recent-menses: 2
  recent-surgery: 2.5
  strenuous-exercise: 10
findings:
  abdominal-pain: 0.1
  anorexia: 0.03
  course-days: 0.33
  course-hours: 0.12
  course-months: 0.45
  course-weeks: 0.1
  dehydration: 0.03
  episodic-course: 0.42
  fatigue: 0.25
  fever: 0.03
  flu-like-illness: 0.03
  gallstones: 0.03
  hyperbilirubinemia: 0.95
  incidental-presentation: 0.42
  insomnia: 0.03
  jaundice: 0.85
  jaundice-with-fasting-or-stress: 0.66
  malaise: 0.03
  nausea: 0.1
  neonatal-jaundice: 0.03
  painless-jaundice: 0.42
  prolonged-neonatal-jaundice: 0.04
  recurrent-jaundice: 0.42
  symptoms-resolved: 0.42
  symptoms-since-childhood: 0.03
  ugt1a1-variant: 0.66
  unconjugated-hyperbilirubinemia: 0.95
  vomiting: 0.03
  worse-with-stress: 0.35
