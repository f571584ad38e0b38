# yaml-language-server: $schema=../../schema/disease.json
name: Gilbert syndrome
synonyms: [constitutional hepatic dysfunction, Gilbert disease, Gilbert's syndrome]
icd9cm: [{code: "277.4", share: 0.8}]
findings:
  abdominal-pain: 0.025
  alcohol-binge: 0.025
  anorexia: 0.025
  athlete: 0.025
  course-days: 0.5
  course-hours: 0.2
  course-months: 0.2
  course-weeks: 0.025
  dehydration: 0.025
  episodic-course: 0.5
  family-jaundice: 0.2
  family-similar-illness: 0.2
  fasting: 0.5
  fatigue: 0.2
  fever: 0.025
  flu-like-illness: 0.025
  gallstones: 0.025
  hyperbilirubinemia: 0.985
  incidental-presentation: 0.5
  insomnia: 0.025
  jaundice: 0.8
  jaundice-with-fasting-or-stress: 0.8
  low-fluid-intake: 0.025
  malaise: 0.025
  nausea: 0.025
  neonatal-jaundice: 0.025
  painless-jaundice: 0.5
  psychosocial-stress: 0.2
  recent-diarrheal-illness: 0.025
  recent-infection: 0.2
  recent-menses: 0.025
  recent-respiratory-infection: 0.2
  recent-surgery: 0.2
  recurrent-jaundice: 0.5
  strenuous-exercise: 0.2
  symptoms-resolved: 0.5
  symptoms-since-childhood: 0.025
  ugt1a1-variant: 0.8
  unconjugated-hyperbilirubinemia: 0.985
  vomiting: 0.025
