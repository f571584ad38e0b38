# yaml-language-server: $schema=../../schema/disease.json
name: VIPoma
synonyms: [Verner-Morrison syndrome, WDHA syndrome, pancreatic cholera, vasoactive intestinal peptide-secreting tumor]
mondo: MONDO:0019960
icd10cm: [C25.4]
expected: 0.0000005
ages: {"<15": 0.2, 15-44: 0.7, 45-64: 1.7, 65+: 1.4}
usual_ages: {from: 27, to: 76}
urgency: urgent
course: chronic
broader: pancreatic-neuroendocrine-tumor
causes:
  hypokalemia: 0.8
  dehydration: 0.65
  prerenal-acute-kidney-injury: 0.35
  liver-metastases: 0.5
risks:
  known-endocrine-neoplasia: 50
findings:
  acidemia: 0.5
  anorexia: 0.25
  antibiotic-failure: 0.25
  bloating: 0.18
  chronic-diarrhea: 0.9
  course-days: 0.04
  course-hours: 0.01
  course-months: 0.77
  course-weeks: 0.18
  crampy-abdominal-pain: 0.25
  dehydration: 0.7
  distended-gallbladder: 0.15
  dizziness: 0.22
  dry-mouth: 0.25
  ecg-long-qt: 0.17
  ecg-u-waves: 0.24
  fatigue: 0.55
  fecal-incontinence: 0.1
  flushing: 0.25
  generalized-weakness: 0.62
  hepatomegaly: 0.17
  high-bun: 0.45
  high-chromogranin: 0.72
  high-creatinine: 0.42
  high-vip: 0.95
  hypercalcemia: 0.35
  hyperchloremia: 0.45
  hyperglycemia: 0.35
  hypervascular-pancreatic-mass: 0.65
  hypokalemia: 0.9
  hypomagnesemia: 0.25
  hyponatremia: 0.2
  hypophosphatemia: 0.25
  hypotension: 0.22
  lethargy: 0.25
  liver-metastases: 0.52
  low-bicarbonate: 0.68
  malaise: 0.19
  muscle-cramps: 0.3
  nausea: 0.3
  neuroendocrine-markers: 0.9
  nocturnal-diarrhea: 0.55
  normal-gap-acidosis: 0.62
  organoid-nests: 0.55
  orthostatic-hypotension: 0.22
  pancreatic-mass: 0.85
  secretory-diarrhea: 0.85
  somatostatin-receptor-uptake: 0.85
  tachycardia: 0.35
  vomiting: 0.22
  watery-diarrhea: 0.95
  weight-loss: 0.72
  recurrent-abdominal-pain: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  ascites: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  recurrent-jaundice: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
