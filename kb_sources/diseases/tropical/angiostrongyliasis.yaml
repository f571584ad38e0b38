# yaml-language-server: $schema=../../schema/disease.json
name: Angiostrongyliasis
synonyms: [rat lungworm disease, eosinophilic meningitis, Angiostrongylus cantonensis infection]
mondo: MONDO:0019143
icd10cm: [B83.2]
expected: 0.0000003
ages: {"<15": 1, 15-44: 1.5, 45-64: 0.8, 65+: 0.3}
usual_ages: {from: 6, to: 60}
urgency: urgent
course: acute
risks:
  southeast-asia-stay: 20
findings:
  abduction-deficit: 0.08
  allodynia: 0.3
  angiostrongylus: 0.75
  anorexia: 0.16
  blurred-vision: 0.15
  chills: 0.14
  confusion: 0.15
  course-days: 0.5
  course-hours: 0.04
  course-months: 0.04
  course-weeks: 0.42
  csf-eosinophils: 0.88
  csf-high-pressure: 0.6
  csf-high-protein: 0.75
  csf-pleocytosis: 0.92
  diplopia: 0.15
  eosinophilia: 0.75
  fatigue: 0.3
  fever: 0.45
  headache: 0.92
  leg-weakness: 0.15
  malaise: 0.23
  meningeal-enhancement: 0.45
  myalgia: 0.3
  nausea: 0.45
  neck-stiffness: 0.45
  paresthesia: 0.45
  photophobia: 0.15
  raw-snails: 0.6
  severe-headache: 0.6
  vomiting: 0.45
  abdominal-pain: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  constipation: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  irritability: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  joint-pain: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  projectile-vomiting: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  cerebral-edema: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  distal-weakness: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  neck-pain: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  pruritus: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  seizure: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  ventriculomegaly: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
