# yaml-language-server: $schema=../../schema/disease.json
name: Legionnaires disease
synonyms: [legionella pneumonia, Legionella pneumophila infection, legionellosis, Legionnaire's disease, legionnaires' disease]
mondo: MONDO:0005824
icd10cm: [A48.1]
icd9cm: ["482.84"]
expected: 0.00005
ages: {"<15": 0.01, 15-44: 0.35, 45-64: 1.6, 65+: 2.4}
usual_ages: {from: 38, to: 85}
sexes: {male: 2.3, female: 1}
urgency: emergency
course: acute
broader: community-acquired-pneumonia
causes:
  acute-respiratory-distress-syndrome: 0.08
  rhabdomyolysis: 0.04
  sepsis: 0.15
  syndrome-of-inappropriate-antidiuresis: 0.15
risks:
  aerosolized-water-exposure: 80
  corticosteroid-use: 3
  heavy-alcohol-use: 2
  heavy-smoking: 2.7
  immunosuppressant-use: 4
  known-copd: 2.5
  known-diabetes: 1.5
  known-immunocompromise: 4
  nursing-home: 1.6
  prior-transplant: 8
  recent-travel: 6
  sick-contact: 2
  smoking: 2
  soil-exposure: 2
findings:
  abdominal-pain: 0.17
  acute-confusion: 0.28
  anorexia: 0.42
  antibiotic-failure: 0.17
  ataxia: 0.03
  beta-lactam-use: 0.03
  bibasilar-crackles: 0.17
  bilateral-infiltrates: 0.42
  chest-dullness: 0.03
  chills: 0.42
  confusion: 0.32
  consolidation-signs: 0.17
  cough: 0.66
  course-days: 0.85
  course-hours: 0.1
  course-weeks: 0.05
  crackles: 0.66
  diarrhea: 0.35
  dry-cough: 0.42
  dyspnea: 0.66
  fatigue: 0.42
  fever: 0.92
  focal-crackles: 0.17
  generalized-weakness: 0.19
  ground-glass-opacities: 0.35
  headache: 0.42
  hemoptysis: 0.03
  high-bun: 0.17
  high-ck: 0.17
  high-creatinine: 0.17
  high-crp: 0.94
  high-esr: 0.42
  high-ferritin: 0.17
  high-fever: 0.66
  high-ldh: 0.17
  high-procalcitonin: 0.42
  high-transaminases: 0.42
  hyponatremia: 0.5
  hypophosphatemia: 0.17
  hypotension: 0.03
  hypoxemia: 0.42
  ill-appearance: 0.17
  interstitial-opacities: 0.17
  left-shift: 0.17
  legionella-test: 0.92
  lethargy: 0.17
  leukocytosis: 0.66
  lobar-consolidation: 0.42
  malaise: 0.66
  microscopic-hematuria: 0.17
  myalgia: 0.42
  nausea: 0.42
  neutrophilia: 0.42
  pleural-effusion: 0.17
  pleuritic-chest-pain: 0.17
  productive-cough: 0.42
  proteinuria: 0.17
  pulmonary-infiltrate: 0.95
  purulent-sputum: 0.03
  rapid-progression: 0.2
  relative-bradycardia: 0.17
  respiratory-failure: 0.03
  rhonchi: 0.03
  rigors: 0.17
  severe-hyponatremia: 0.03
  sputum-without-organisms: 0.42
  sweating: 0.17
  tachycardia: 0.17
  tachypnea: 0.66
  thrombocytopenia: 0.03
  vomiting: 0.17
  watery-diarrhea: 0.27
  hallucinations: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  jaundice: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  joint-pain: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  lymphadenopathy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  lymphopenia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  muscle-weakness: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  peripheral-neuropathy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  restrictive-spirometry: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
