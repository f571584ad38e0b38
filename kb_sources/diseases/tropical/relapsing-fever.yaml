# yaml-language-server: $schema=../../schema/disease.json
name: Relapsing fever
synonyms:
  - tick-borne relapsing fever
  - louse-borne relapsing fever
  - Borrelia recurrentis infection
  - Borrelia hermsii infection
  - Borrelia miyamotoi disease
mondo: MONDO:0019633
icd10cm: [A68]
expected: 0.0000004
ages: {"<15": 1, 15-44: 1.4, 45-64: 0.9, 65+: 0.5}
usual_ages: {from: 7, to: 63}
urgency: urgent
course: relapsing
risks:
  africa-travel: 30
  homeless-or-prison: 4
  immigrant: 8
  louse-exposure: 200
  outdoor-exposure: 12
  rodent-exposure: 50
  southwestern-us: 12
  tick-bite: 40
findings:
  abdominal-pain: 0.38
  anemia: 0.38
  anorexia: 0.42
  bilateral-red-eyes: 0.14
  blood-spirochetes: 0.85
  chills: 0.82
  confusion: 0.2
  course-days: 0.55
  course-hours: 0.1
  course-months: 0.02
  course-weeks: 0.33
  csf-pleocytosis: 0.08
  diarrhea: 0.18
  dizziness: 0.2
  dry-cough: 0.24
  episodic-course: 0.52
  epistaxis: 0.12
  fatigue: 0.58
  fever: 0.95
  generalized-weakness: 0.26
  headache: 0.88
  hematuria: 0.17
  hepatomegaly: 0.24
  high-creatinine: 0.2
  high-crp: 0.9
  high-esr: 0.6
  high-fever: 0.72
  high-ldh: 0.45
  high-transaminases: 0.48
  hyperbilirubinemia: 0.35
  hypotension: 0.17
  jaundice: 0.17
  joint-pain: 0.62
  leukocytosis: 0.28
  leukopenia: 0.17
  malaise: 0.6
  myalgia: 0.82
  nausea: 0.62
  neck-pain: 0.22
  neck-stiffness: 0.12
  night-sweats: 0.3
  periodic-fever: 0.72
  petechiae: 0.14
  photophobia: 0.2
  proteinuria: 0.25
  rash: 0.17
  rigors: 0.58
  splenomegaly: 0.35
  sudden-onset: 0.58
  sweating: 0.52
  tachycardia: 0.62
  thrombocytopenia: 0.72
  vomiting: 0.52
  bleeding-tendency: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
