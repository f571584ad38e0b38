# yaml-language-server: $schema=../../schema/disease.json
name: Crimean-Congo hemorrhagic fever
synonyms:
  - CCHF
  - Congo fever
  - Crimean hemorrhagic fever
mondo: MONDO:0020501
icd10cm: [A98.0]
expected: 0.0000001
ages: {"<15": 0.3, 15-44: 1.3, 45-64: 1.4, 65+: 0.7}
usual_ages: {from: 17, to: 70}
sexes: {male: 1.5, female: 1}
urgency: emergency
course: acute
risks:
  healthcare-worker: 2
  livestock-contact: 100
  middle-east-stay: 70
  rural-residence: 8
  south-asia-stay: 10
findings:
  abdominal-pain: 0.36
  abnormal-vaginal-bleeding: 0.1
  anemia: 0.28
  anorexia: 0.52
  back-pain: 0.32
  bilateral-red-eyes: 0.35
  bruising: 0.27
  cchf-test: 0.95
  chills: 0.45
  confusion: 0.13
  course-days: 0.77
  course-hours: 0.22
  course-weeks: 0.01
  diarrhea: 0.3
  dizziness: 0.25
  epistaxis: 0.24
  fatigue: 0.78
  fever: 0.92
  flushing: 0.32
  generalized-weakness: 0.45
  gum-bleeding: 0.2
  headache: 0.72
  hematemesis: 0.13
  hematuria: 0.17
  hepatomegaly: 0.24
  high-ck: 0.62
  high-creatinine: 0.18
  high-crp: 0.45
  high-d-dimer: 0.55
  high-ferritin: 0.6
  high-fever: 0.5
  high-ldh: 0.85
  high-transaminases: 0.88
  hypotension: 0.17
  jaundice: 0.08
  joint-pain: 0.3
  leukopenia: 0.8
  low-fibrinogen: 0.2
  maculopapular-rash: 0.17
  malaise: 0.6
  marked-thrombocytopenia: 0.62
  melena: 0.14
  myalgia: 0.78
  nausea: 0.62
  petechiae: 0.32
  prolonged-pt: 0.42
  prolonged-ptt: 0.58
  puncture-site-oozing: 0.15
  sore-throat: 0.14
  splenomegaly: 0.14
  sudden-onset: 0.62
  tachycardia: 0.35
  thrombocytopenia: 0.95
  tick-bite: 0.62
  vomiting: 0.48
  eye-pain: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  neck-pain: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  neck-stiffness: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  agitation: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  bradycardia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  coma: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  emotional-lability: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  fasciculations: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hemoptysis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  leukocytosis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  lymphadenopathy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  photophobia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  purpura: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  sweating: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  vertigo: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
