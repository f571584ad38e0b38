# yaml-language-server: $schema=../../schema/disease.json
name: Pellagra
synonyms: [niacin deficiency, vitamin B3 deficiency, nicotinic acid deficiency]
mondo: MONDO:0019975
icd10cm: [E52]
prior: 0.000003
ages: {"<15": 0.2, 15-44: 1, 45-64: 1.4, 65+: 1}
urgency: urgent
course: chronic
risks:
  heavy-alcohol-use: 10
  poor-diet: 12
  restricted-diet: 20
  antituberculous-drug-use: 25
  homeless-or-prison: 6
  prior-gastric-surgery: 6
  known-eating-disorder: 8
  known-crohn-disease: 5
findings:
  rash: 0.9
  low-niacin: 0.85
  hand-rash: 0.72
  photosensitivity: 0.7
  hyperpigmentation: 0.65
  scaly-rash: 0.62
  course-months: 0.6
  arm-rash: 0.55
  diarrhea: 0.55
  weight-loss: 0.52
  fatigue: 0.52
  glossitis: 0.45
  anorexia: 0.45
  pellagra: 0.42
  desquamation: 0.42
  anemia: 0.42
  hypoalbuminemia: 0.42
  underweight: 0.42
  confusion: 0.38
  course-weeks: 0.35
  foot-rash: 0.35
  angular-cheilitis: 0.35
  skin-burning: 0.32
  cognitive-decline: 0.32
  facial-rash: 0.28
  irritability: 0.25
  depressed-mood: 0.25
  skin-fissures: 0.22
  abdominal-pain: 0.22
  peripheral-neuropathy: 0.22
  insomnia: 0.2
  hallucinations: 0.12
  bullae: 0.1
  course-days: 0.05
