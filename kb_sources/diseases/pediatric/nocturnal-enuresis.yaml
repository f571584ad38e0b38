# yaml-language-server: $schema=../../schema/disease.json
name: Nocturnal enuresis
synonyms: [enuresis, primary nocturnal enuresis, monosymptomatic enuresis, sleep enuresis]
mondo: MONDO:0000022
icd10cm: [N39.44, F98.0]
expected: 0.00003
ages: {"<15": 5, 15-44: 0.15, 45-64: 0.01, 65+: 0.01}
usual_ages: {from: 5, to: 14}
sexes: {male: 2, female: 1}
urgency: routine
course: chronic
findings:
  anxiety: 0.1
  bedwetting: 0.95
  constipation: 0.25
  course-days: 0.02
  course-months: 0.92
  course-weeks: 0.06
  dilute-urine: 0.1
  enlarged-tonsils: 0.08
  episodic-course: 0.15
  family-similar-illness: 0.5
  fecal-loading: 0.1
  guilt-worthlessness: 0.08
  hard-stools: 0.15
  hyperactivity: 0.1
  hypersomnia: 0.08
  nocturia: 0.1
  poor-concentration: 0.1
  psychosocial-stress: 0.15
  snoring: 0.15
  social-withdrawal: 0.1
  symptoms-since-childhood: 0.65
  symptoms-worse-at-night: 0.25
  urge-incontinence: 0.06
  urinary-frequency: 0.15
  urinary-urgency: 0.15
