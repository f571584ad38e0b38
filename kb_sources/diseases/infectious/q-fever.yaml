# yaml-language-server: $schema=../../schema/disease.json
name: Q fever
synonyms:
  - Coxiella burnetii infection
  - query fever
  - coxiellosis
  - chronic Q fever
mondo: MONDO:0019186
icd10cm: [A78]
expected: 0.0000025
ages: {"<15": 0.15, 15-44: 1, 45-64: 1.5, 65+: 0.9}
usual_ages: {from: 22, to: 73}
sexes: {male: 2.5, female: 1}
urgency: urgent
course: acute
risks:
  animal-contact: 5
  known-valve-disease: 3
  livestock-contact: 110
  middle-east-stay: 6
  prosthetic-valve: 6
  rural-residence: 6
  unpasteurized-dairy: 20
findings:
  abdominal-pain: 0.15
  anemia: 0.22
  anorexia: 0.38
  antibiotic-failure: 0.3
  antiphospholipid-antibodies: 0.3
  back-pain: 0.12
  chest-pain: 0.15
  chills: 0.58
  cough: 0.35
  course-days: 0.56
  course-hours: 0.04
  course-months: 0.14
  course-weeks: 0.26
  coxiella: 0.95
  cryoglobulins: 0.04
  diarrhea: 0.12
  dyspnea: 0.2
  fatigue: 0.72
  fever: 0.92
  fibrin-ring-granulomas: 0.17
  flu-like-illness: 0.35
  generalized-weakness: 0.32
  glomerular-lesion: 0.04
  granulomatous-inflammation: 0.22
  headache: 0.62
  heart-murmur: 0.14
  hepatomegaly: 0.24
  high-alkaline-phosphatase: 0.35
  high-crp: 0.9
  high-esr: 0.7
  high-fever: 0.52
  high-ldh: 0.4
  high-transaminases: 0.7
  hyponatremia: 0.25
  jaundice: 0.05
  joint-pain: 0.27
  leg-edema: 0.1
  leukocytosis: 0.2
  lobar-consolidation: 0.22
  low-c3: 0.08
  low-complement: 0.1
  malaise: 0.6
  myalgia: 0.55
  nausea: 0.25
  night-sweats: 0.35
  polyarthralgia: 0.08
  prolonged-fever: 0.4
  proteinuria: 0.15
  pulmonary-infiltrate: 0.35
  rash: 0.08
  relative-bradycardia: 0.15
  retro-orbital-pain: 0.1
  rheumatoid-factor: 0.12
  rigors: 0.25
  severe-headache: 0.32
  splenomegaly: 0.17
  sweating: 0.4
  tachycardia: 0.3
  thrombocytopenia: 0.32
  valve-vegetation: 0.1
  vomiting: 0.17
  weight-loss: 0.25
  muscle-weakness: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  photophobia: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  csf-high-protein: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  fetal-growth-restriction: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hematuria: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  oligohydramnios: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  purpura: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
