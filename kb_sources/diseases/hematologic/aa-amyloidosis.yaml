# yaml-language-server: $schema=../../schema/disease.json
name: AA amyloidosis
synonyms: [secondary amyloidosis, reactive systemic amyloidosis, inflammatory amyloidosis, serum amyloid A amyloidosis]
mondo: MONDO:0019439
icd10cm: [E85.3]
expected: 0.000004
ages: {"<15": 0.1, 15-44: 0.6, 45-64: 1.5, 65+: 1.5}
usual_ages: {from: 22, to: 77}
urgency: routine
course: chronic
broader: amyloidosis
causes:
  nephrotic-syndrome: 0.55
  chronic-kidney-disease: 0.5
risks:
  known-rheumatoid-arthritis: 25
  known-spondylitis: 20
  known-crohn-disease: 10
  known-bronchiectasis: 12
  prior-tuberculosis: 6
  injection-drug-use: 6
  mediterranean-ancestry: 4
  periodic-fever: 20
findings:
  aa-amyloid: 0.88
  abdominal-pain: 0.15
  amyloid-deposits: 0.95
  anasarca: 0.15
  anemia: 0.55
  anorexia: 0.25
  ascites: 0.12
  bilateral-leg-edema: 0.65
  chronic-diarrhea: 0.2
  course-days: 0.04
  course-months: 0.76
  course-weeks: 0.2
  enlarged-kidneys: 0.2
  fatigue: 0.55
  fever: 0.14
  foamy-urine: 0.25
  generalized-weakness: 0.25
  gi-bleeding: 0.06
  goiter: 0.05
  hepatomegaly: 0.12
  high-alkaline-phosphatase: 0.15
  high-bun: 0.5
  high-cholesterol: 0.35
  high-creatinine: 0.6
  high-crp: 0.8
  high-esr: 0.75
  high-serum-amyloid-a: 0.7
  hypoalbuminemia: 0.7
  joint-pain: 0.35
  joint-swelling: 0.22
  low-gfr: 0.55
  low-total-protein: 0.4
  malaise: 0.19
  mefv-mutation: 0.12
  nausea: 0.12
  nephrotic-proteinuria: 0.6
  orthostatic-hypotension: 0.1
  pallor: 0.28
  periorbital-edema: 0.17
  pleural-effusion: 0.14
  polyclonal-gammopathy: 0.3
  proteinuria: 0.93
  splenomegaly: 0.1
  thrombocytosis: 0.2
  vomiting: 0.1
  weight-gain: 0.14
  weight-loss: 0.3
  hypotension: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  jaw-claudication: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  peripheral-neuropathy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
