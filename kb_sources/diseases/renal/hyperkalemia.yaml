# yaml-language-server: $schema=../../schema/disease.json
name: Hyperkalemia
synonyms: [hyperkalaemia, hyperpotassemia, potassium intoxication]
icd10cm: [E87.5]
prior: 0.0009
ages: {"<15": 0.05, 15-44: 0.3, 45-64: 1, 65+: 3}
sexes: {male: 1.3, female: 1}
urgency: emergency
course: acute
risks:
  known-kidney-disease: 9
  on-dialysis: 30
  potassium-raising-drug-use: 15
  ace-inhibitor-use: 3
  arb-use: 3
  known-diabetes: 2.5
  known-heart-failure: 3
  sulfonamide-use: 4
  nsaid-use: 1.5
findings:
  hyperkalemia: 0.95
  high-creatinine: 0.8
  high-bun: 0.75
  low-gfr: 0.75
  course-hours: 0.52
  low-bicarbonate: 0.5
  very-high-creatinine: 0.48
  generalized-weakness: 0.48
  anemia: 0.45
  ecg-peaked-t-waves: 0.42
  fatigue: 0.42
  course-days: 0.4
  hyperphosphatemia: 0.35
  acidemia: 0.32
  incidental-presentation: 0.32
  hyperglycemia: 0.3
  elevated-blood-pressure: 0.3
  nausea: 0.25
  ecg-wide-qrs: 0.22
  bradycardia: 0.22
  hyponatremia: 0.22
  bilateral-leg-edema: 0.22
  oliguria: 0.2
  anorexia: 0.2
  dehydration: 0.2
  dyspnea: 0.18
  leg-weakness: 0.17
  dizziness: 0.17
  vomiting: 0.15
  ecg-av-block: 0.14
  palpitations: 0.14
  hypotension: 0.14
  paresthesia: 0.12
  confusion: 0.12
  hyporeflexia: 0.1
  ecg-junctional-rhythm: 0.09
  muscle-cramps: 0.09
  chest-pain: 0.09
  course-weeks: 0.08
  syncope: 0.06
  ascending-weakness: 0.04
  ecg-sinus-pauses: 0.04
  ecg-wide-complex-tachycardia: 0.03
  cardiac-arrest: 0.03
