# yaml-language-server: $schema=../../schema/disease.json
name: Gilbert syndrome
synonyms: [constitutional hepatic dysfunction, Gilbert disease, Gilbert's syndrome]
mondo: MONDO:0007745
icd10cm: [E80.4]
icd9cm: [{code: "277.4", share: 0.8}]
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
  abdominal-pain: 0.025
  anorexia: 0.025
  course-days: 0.5
  course-hours: 0.2
  course-months: 0.2
  course-weeks: 0.025
  dehydration: 0.025
  episodic-course: 0.5
  fatigue: 0.2
  fever: 0.025
  flu-like-illness: 0.025
  gallstones: 0.025
  hyperbilirubinemia: 0.985
  incidental-presentation: 0.5
  insomnia: 0.025
  jaundice: 0.8
  jaundice-with-fasting-or-stress: 0.8
  malaise: 0.025
  nausea: 0.025
  neonatal-jaundice: 0.025
  painless-jaundice: 0.5
  recurrent-jaundice: 0.5
  symptoms-resolved: 0.5
  symptoms-since-childhood: 0.025
  ugt1a1-variant: 0.8
  unconjugated-hyperbilirubinemia: 0.985
  vomiting: 0.025
