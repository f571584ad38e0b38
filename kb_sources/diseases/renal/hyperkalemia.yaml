# yaml-language-server: $schema=../../schema/disease.json
name: Hyperkalemia
synonyms: [hyperkalaemia, hyperpotassemia, potassium intoxication]
icd10cm: [E87.5]
expected: 0.0009
ages: {"<15": 0.05, 15-44: 0.3, 45-64: 1, 65+: 3}
usual_ages: {from: 37, to: 89}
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
  acidemia: 0.32
  anemia: 0.45
  anorexia: 0.2
  ascending-weakness: 0.04
  bilateral-leg-edema: 0.22
  bradycardia: 0.22
  cardiac-arrest: 0.03
  chest-pain: 0.09
  confusion: 0.12
  course-days: 0.4
  course-hours: 0.52
  course-weeks: 0.08
  dehydration: 0.2
  diarrhea: 0.12
  dizziness: 0.17
  dyspnea: 0.18
  ecg-av-block: 0.14
  ecg-complete-heart-block: 0.04
  ecg-junctional-rhythm: 0.09
  ecg-peaked-t-waves: 0.42
  ecg-sinus-pauses: 0.04
  ecg-wide-complex-tachycardia: 0.03
  ecg-wide-qrs: 0.22
  elevated-blood-pressure: 0.3
  fatigue: 0.42
  generalized-weakness: 0.48
  high-anion-gap: 0.25
  high-bun: 0.75
  high-creatinine: 0.8
  hyperglycemia: 0.3
  hyperkalemia: 0.95
  hyperphosphatemia: 0.35
  hypocalcemia: 0.17
  hyponatremia: 0.22
  hyporeflexia: 0.1
  hypotension: 0.14
  incidental-presentation: 0.32
  leg-weakness: 0.17
  lethargy: 0.14
  low-bicarbonate: 0.5
  low-gfr: 0.75
  malaise: 0.25
  muscle-cramps: 0.09
  nausea: 0.25
  normal-gap-acidosis: 0.18
  oliguria: 0.2
  palpitations: 0.14
  paresthesia: 0.12
  presyncope: 0.1
  pulmonary-edema: 0.08
  symmetric-limb-weakness: 0.06
  syncope: 0.06
  very-high-creatinine: 0.48
  vomiting: 0.15
