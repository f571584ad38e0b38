# yaml-language-server: $schema=../../schema/disease.json
name: Typhoid fever
synonyms:
  - enteric fever
  - typhoid
  - paratyphoid fever
  - Salmonella Typhi infection
mondo: MONDO:0005619
icd10cm: [A01]
expected: 0.000012
ages: {"<15": 1.6, 15-44: 1.5, 45-64: 0.45, 65+: 0.2}
usual_ages: {from: 3, to: 50}
urgency: urgent
course: acute
causes:
  intestinal-perforation: 0.02
risks:
  africa-travel: 15
  immigrant: 4
  recent-travel: 12
  south-asia-stay: 87
  suspect-food: 6
  tropical-travel: 70
  untreated-water: 25
findings:
  abdominal-distension: 0.17
  abdominal-pain: 0.55
  abdominal-tenderness: 0.42
  anemia: 0.4
  anorexia: 0.65
  antibiotic-failure: 0.25
  apathy: 0.12
  bloating: 0.14
  bowel-perforation-seen: 0.03
  chills: 0.52
  coated-tongue: 0.35
  confusion: 0.11
  constipation: 0.24
  cough: 0.32
  course-days: 0.65
  course-hours: 0.03
  course-months: 0.01
  course-weeks: 0.31
  dehydration: 0.25
  diarrhea: 0.45
  dry-cough: 0.28
  fatigue: 0.58
  fever: 0.95
  generalized-weakness: 0.35
  gi-bleeding: 0.05
  gradual-onset: 0.48
  gram-negative-rods: 0.48
  headache: 0.68
  hepatomegaly: 0.32
  high-crp: 0.9
  high-esr: 0.55
  high-fever: 0.62
  high-ldh: 0.48
  high-transaminases: 0.62
  hypokalemia: 0.17
  hyponatremia: 0.3
  ill-appearance: 0.42
  jaundice: 0.06
  joint-pain: 0.14
  lethargy: 0.17
  leukopenia: 0.27
  lymphopenia: 0.4
  malaise: 0.7
  mesenteric-lymphadenopathy: 0.2
  myalgia: 0.38
  nausea: 0.42
  night-sweats: 0.17
  pallor: 0.22
  positive-blood-culture: 0.68
  progressive-course: 0.35
  prolonged-fever: 0.58
  quotidian-fever: 0.15
  relative-bradycardia: 0.28
  rigors: 0.25
  rlq-pain: 0.15
  rose-spots: 0.13
  salmonella: 0.72
  sore-throat: 0.1
  splenomegaly: 0.36
  tachycardia: 0.35
  terminal-ileitis: 0.15
  thrombocytopenia: 0.3
  truncal-rash: 0.12
  typhoid-test: 0.9
  vomiting: 0.36
  weight-loss: 0.22
  insomnia: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hyperreflexia: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  increased-tone: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  cardiac-arrest: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  coma: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  epistaxis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  interstitial-opacities: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  tremor: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
