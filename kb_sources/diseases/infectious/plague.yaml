# yaml-language-server: $schema=../../schema/disease.json
name: Plague
synonyms:
  - bubonic plague
  - pneumonic plague
  - septicemic plague
  - Yersinia pestis infection
  - Black Death
mondo: MONDO:0019095
icd10cm: [A20]
expected: 0.0000001
ages: {"<15": 1, 15-44: 1.1, 45-64: 1, 65+: 0.7}
usual_ages: {from: 8, to: 70}
urgency: emergency
course: acute
causes:
  sepsis: 0.4
risks:
  africa-travel: 12
  cat-contact: 3
  flea-bites: 150
  rabbit-contact: 30
  rodent-exposure: 120
  rural-residence: 5
  southwestern-us: 50
findings:
  abdominal-pain: 0.24
  altered-mental-status: 0.25
  anorexia: 0.3
  axillary-lymphadenopathy: 0.2
  bubo: 0.72
  cervical-lymphadenopathy: 0.12
  chest-pain: 0.1
  chills: 0.72
  cough: 0.22
  course-days: 0.54
  course-hours: 0.45
  course-weeks: 0.01
  diarrhea: 0.17
  digital-gangrene: 0.05
  dyspnea: 0.18
  fatigue: 0.45
  fever: 0.95
  generalized-weakness: 0.52
  gram-negative-rods: 0.65
  groin-pain: 0.38
  headache: 0.58
  hemoptysis: 0.1
  high-creatinine: 0.28
  high-crp: 0.85
  high-fever: 0.62
  high-transaminases: 0.35
  hypotension: 0.35
  ill-appearance: 0.65
  inguinal-lymphadenopathy: 0.5
  inoculation-lesion: 0.15
  left-shift: 0.5
  leukocytosis: 0.82
  malaise: 0.72
  myalgia: 0.48
  nausea: 0.38
  neutrophilia: 0.7
  positive-blood-culture: 0.58
  prolonged-pt: 0.22
  pulmonary-infiltrate: 0.2
  purpura: 0.11
  rapid-progression: 0.4
  shock: 0.2
  skin-erythema: 0.25
  sudden-onset: 0.68
  sweating: 0.17
  tachycardia: 0.78
  tachypnea: 0.35
  tender-lymphadenopathy: 0.78
  thrombocytopenia: 0.4
  vomiting: 0.38
  yersinia-pestis: 0.93
  anxiety: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  bullae: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  dry-skin: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hepatomegaly: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  skin-ulcer: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  splenomegaly: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  bleeding-tendency: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  bloody-diarrhea: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  coma: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  edema: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  erythema-nodosum: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  glossitis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hearing-loss: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hematemesis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  joint-pain: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  mesenteric-lymphadenopathy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  mydriasis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  rash: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  respiratory-distress: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
