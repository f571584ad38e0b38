# yaml-language-server: $schema=../../schema/disease.json
name: Tobacco use disorder
synonyms: [nicotine dependence, nicotine addiction, nicotine withdrawal]
mondo: MONDO:0008575
icd10cm: [F17.2]
expected: 0.0003
ages: {"<15": 0.02, 15-44: 1.3, 45-64: 1.4, 65+: 0.6}
usual_ages: {from: 18, to: 69}
sexes: {male: 1.2, female: 1}
urgency: routine
course: chronic
findings:
  anxiety: 0.3
  chronic-cough: 0.3
  course-days: 0.03
  course-hours: 0.01
  course-months: 0.93
  course-weeks: 0.03
  depressed-mood: 0.12
  exertional-dyspnea: 0.2
  fatigue: 0.15
  halitosis: 0.15
  heavy-smoking: 0.65
  hoarseness: 0.06
  increased-appetite: 0.2
  insomnia: 0.2
  irritability: 0.4
  loss-of-control-of-use: 0.65
  poor-concentration: 0.2
  poor-dentition: 0.15
  productive-cough: 0.2
  smoking: 0.95
  substance-craving: 0.65
  substance-tolerance: 0.4
  vaping: 0.12
  wants-to-quit-smoking: 0.8
  wheezing: 0.1
