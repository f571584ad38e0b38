# yaml-language-server: $schema=../../schema/disease.json
name: Prerenal acute kidney injury
synonyms: [prerenal azotemia, prerenal AKI, prerenal failure, prerenal uremia]
icd10cm: [N17.9, R39.2]
expected: 0.003
ages: {"<15": 0.1, 15-44: 0.3, 45-64: 1, 65+: 3.5}
usual_ages: {from: 30, to: 91}
urgency: urgent
course: acute
broader: acute-kidney-injury
risks:
  diuretic-use: 3
  ace-inhibitor-use: 2.5
  arb-use: 2.5
  nsaid-use: 2
  low-fluid-intake: 10
  recent-diarrheal-illness: 6
  known-heart-failure: 3
  known-kidney-disease: 4
  known-cirrhosis: 3
  recent-hypotension: 8
  nursing-home: 2
findings:
  abdominal-pain: 0.15
  anorexia: 0.45
  bilateral-leg-edema: 0.12
  concentrated-urine: 0.7
  confusion: 0.22
  cool-extremities: 0.12
  course-days: 0.65
  course-hours: 0.25
  course-weeks: 0.1
  dark-urine: 0.25
  dehydration: 0.7
  delayed-capillary-refill: 0.12
  diarrhea: 0.32
  dizziness: 0.35
  dry-mouth: 0.52
  fatigue: 0.5
  fever: 0.14
  generalized-weakness: 0.52
  gi-bleeding: 0.07
  high-anion-gap: 0.22
  high-bun: 0.92
  high-bun-creatinine-ratio: 0.72
  high-creatinine: 0.95
  high-lactate: 0.17
  high-renin: 0.6
  hyaline-casts: 0.42
  hyperkalemia: 0.27
  hypernatremia: 0.1
  hyperphosphatemia: 0.22
  hyperuricemia: 0.42
  hypokalemia: 0.15
  hyponatremia: 0.25
  hypotension: 0.38
  lethargy: 0.22
  low-bicarbonate: 0.38
  low-fena: 0.78
  low-gfr: 0.9
  low-urine-sodium: 0.72
  malaise: 0.3
  muscle-cramps: 0.1
  nausea: 0.38
  oliguria: 0.55
  orthostatic-hypotension: 0.35
  orthostatic-intolerance: 0.3
  polydipsia: 0.27
  postural-tachycardia: 0.22
  presyncope: 0.14
  syncope: 0.07
  tachycardia: 0.45
  very-high-creatinine: 0.3
  vomiting: 0.35
  weight-loss: 0.17
