# yaml-language-server: $schema=../../schema/disease.json
name: Prerenal acute kidney injury
synonyms: [prerenal azotemia, prerenal AKI, prerenal failure, prerenal uremia]
icd10cm: []
prior: 0.003
ages: {"<15": 0.1, 15-44: 0.3, 45-64: 1, 65+: 3.5}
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
  high-creatinine: 0.95
  high-bun: 0.92
  low-gfr: 0.9
  low-fena: 0.78
  high-bun-creatinine-ratio: 0.72
  low-urine-sodium: 0.72
  concentrated-urine: 0.7
  dehydration: 0.7
  course-days: 0.65
  oliguria: 0.55
  dry-mouth: 0.52
  generalized-weakness: 0.52
  fatigue: 0.5
  tachycardia: 0.45
  anorexia: 0.45
  hyaline-casts: 0.42
  hyperuricemia: 0.42
  hypotension: 0.38
  nausea: 0.38
  low-bicarbonate: 0.38
  orthostatic-hypotension: 0.35
  dizziness: 0.35
  vomiting: 0.35
  diarrhea: 0.32
  very-high-creatinine: 0.3
  polydipsia: 0.27
  hyperkalemia: 0.27
  course-hours: 0.25
  dark-urine: 0.25
  hyponatremia: 0.25
  confusion: 0.22
  lethargy: 0.22
  high-anion-gap: 0.22
  hyperphosphatemia: 0.22
  weight-loss: 0.17
  high-lactate: 0.17
  delayed-capillary-refill: 0.12
  course-weeks: 0.1
  hypernatremia: 0.1
  syncope: 0.07
