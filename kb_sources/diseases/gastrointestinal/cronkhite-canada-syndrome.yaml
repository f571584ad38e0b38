# yaml-language-server: $schema=../../schema/disease.json
name: Cronkhite-Canada syndrome
synonyms: [Cronkhite-Canada polyposis, polyposis with alopecia and nail dystrophy, CCS polyposis]
mondo: MONDO:0008283
icd10cm: [K63.89]
expected: 0.0000002
ages: {"<15": 0.001, 15-44: 0.15, 45-64: 1.8, 65+: 2.6}
usual_ages: {from: 42, to: 80}
sexes: {male: 2, female: 1}
urgency: routine
course: chronic
causes:
  protein-losing-enteropathy: 0.4
risks:
  asian-ancestry: 6
findings:
  abdominal-pain: 0.45
  altered-taste: 0.6
  anemia: 0.45
  anorexia: 0.6
  brittle-nails: 0.75
  chronic-diarrhea: 0.85
  colonic-polyps: 0.92
  course-days: 0.01
  course-months: 0.8
  course-weeks: 0.19
  fatigue: 0.45
  fecal-occult-blood: 0.45
  generalized-weakness: 0.2
  hair-loss: 0.85
  hamartomatous-polyps: 0.85
  high-fecal-antitrypsin: 0.3
  hyperpigmentation: 0.75
  hypoalbuminemia: 0.85
  hypocalcemia: 0.25
  hypokalemia: 0.25
  innumerable-polyps: 0.75
  leg-edema: 0.45
  low-total-protein: 0.65
  low-zinc: 0.25
  malaise: 0.16
  nausea: 0.2
  onycholysis: 0.75
  steroid-responsive: 0.6
  thickened-gastric-folds: 0.6
  tissue-eosinophilia: 0.45
  weight-loss: 0.85
  cachexia: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  cataract: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hepatomegaly: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  macrocephaly: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  seizure: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  splenomegaly: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
