# yaml-language-server: $schema=../../schema/disease.json
name: Hyperemesis gravidarum
synonyms: [severe morning sickness, HG, pernicious vomiting of pregnancy, excessive vomiting in pregnancy]
mondo: MONDO:0006791
icd10cm: [O21.0, O21.1]
expected: 0.0013
ages: {"<15": 0.02, 15-44: 2.5, 45-64: 0.01, 65+: 0.0005}
usual_ages: {from: 18, to: 38}
sex: female
urgency: urgent
course: acute
causes:
  dehydration: 0.6
  hypokalemia: 0.22
  mallory-weiss-tear: 0.02
  wernicke-encephalopathy: 0.002
risks:
  family-similar-illness: 2
  first-pregnancy: 1.3
  known-migraine: 1.5
  multiple-pregnancy: 2.5
  previous-molar-pregnancy: 3
findings:
  alkalemia: 0.2
  altered-taste: 0.15
  amenorrhea: 0.42
  anorexia: 0.6
  anxiety: 0.15
  bilious-vomiting: 0.18
  concentrated-urine: 0.58
  constipation: 0.2
  course-days: 0.48
  course-hours: 0.14
  course-months: 0.03
  course-weeks: 0.35
  dark-urine: 0.25
  dehydration: 0.68
  depressed-mood: 0.12
  dizziness: 0.48
  drooling: 0.18
  dry-mouth: 0.48
  early-pregnancy: 0.9
  epigastric-pain: 0.22
  epigastric-tenderness: 0.15
  fatigue: 0.62
  functional-impairment: 0.35
  generalized-weakness: 0.42
  headache: 0.22
  heartburn: 0.25
  hematemesis: 0.06
  high-bicarbonate: 0.14
  high-bun: 0.14
  high-creatinine: 0.06
  high-ketones: 0.45
  high-pancreatic-enzymes: 0.1
  high-thyroid-hormone: 0.2
  high-transaminases: 0.24
  hyperbilirubinemia: 0.08
  hypochloremia: 0.2
  hypokalemia: 0.32
  hypomagnesemia: 0.15
  hyponatremia: 0.25
  hypotension: {probability: 0.01, source: NHAMCS 2016-2021 without 2019, n: 54}  # written as 0.12
  intrauterine-pregnancy: 0.88
  ketonuria: 0.75
  lethargy: 0.12
  leukocytosis: 0.22
  low-thiamine: 0.15
  low-tsh: 0.42
  malaise: 0.35
  missed-period: 0.2
  morning-sickness: 0.6
  nausea: 0.95
  oliguria: 0.3
  orthostatic-hypotension: 0.28
  orthostatic-intolerance: 0.35
  palpitations: 0.1
  positive-pregnancy-test: 0.9
  postprandial-vomiting: 0.48
  pregnancy: 0.95
  presyncope: 0.18
  progressive-course: 0.3
  proteinuria: 0.15
  retching: 0.48
  syncope: 0.05
  tachycardia: {rate: 0.15, source: NHAMCS 2016-2021 without 2019, n: 52}  # written as 0.45
  tachypnea: {probability: 0.01, source: NHAMCS 2016-2021 without 2019, n: 53}  # written as 0.05
  very-high-hcg: 0.45
  vomiting: 0.95
  weight-loss: 0.58
  abdominal-pain: {rate: 0.411, source: NHAMCS 2016-2021 without 2019, n: 55}  # added by counting
