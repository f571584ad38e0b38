# yaml-language-server: $schema=../../schema/disease.json
name: Scrub typhus
synonyms:
  - tsutsugamushi disease
  - Orientia tsutsugamushi infection
  - mite-borne typhus
  - bush typhus
mondo: MONDO:0019365
icd10cm: [A75.3]
expected: 0.000001
ages: {"<15": 0.7, 15-44: 1.1, 45-64: 1.3, 65+: 1}
usual_ages: {from: 8, to: 76}
urgency: urgent
course: acute
broader: rickettsiosis
risks:
  mite-exposure: 500
  outdoor-exposure: 8
  rural-residence: 7
  soil-exposure: 10
  south-asia-stay: 60
  southeast-asia-stay: 60
  tropical-travel: 40
findings:
  abdominal-pain: 0.3
  altered-mental-status: 0.18
  anemia: 0.3
  anorexia: 0.42
  antibiotic-failure: 0.35
  bilateral-infiltrates: 0.24
  bilateral-red-eyes: 0.24
  chills: 0.58
  cough: 0.38
  course-days: 0.82
  course-hours: 0.03
  course-weeks: 0.15
  csf-pleocytosis: 0.14
  diarrhea: 0.17
  dyspnea: 0.28
  edema: 0.14
  fatigue: 0.5
  fever: 0.95
  generalized-weakness: 0.23
  headache: 0.72
  hearing-loss: 0.06
  hepatomegaly: 0.3
  high-alkaline-phosphatase: 0.35
  high-creatinine: 0.24
  high-crp: 0.9
  high-fever: 0.58
  high-ldh: 0.65
  high-procalcitonin: 0.5
  high-transaminases: 0.85
  hyperbilirubinemia: 0.3
  hypoalbuminemia: 0.52
  hyponatremia: 0.38
  hypotension: 0.17
  hypoxemia: 0.2
  inoculation-lesion: 0.55
  jaundice: 0.14
  joint-pain: 0.2
  leukocytosis: 0.35
  lymphadenopathy: 0.42
  maculopapular-rash: 0.3
  malaise: 0.55
  multiorgan-failure: 0.12
  myalgia: 0.62
  nausea: 0.38
  neck-stiffness: 0.1
  orientia: 0.93
  pleural-effusion: 0.2
  prolonged-fever: 0.45
  proteinuria: 0.3
  relative-bradycardia: 0.18
  respiratory-failure: 0.12
  rickettsial-test: 0.65
  seizure: 0.06
  skin-necrosis: 0.52
  splenomegaly: 0.27
  tachycardia: 0.5
  tender-lymphadenopathy: 0.24
  thrombocytopenia: 0.65
  truncal-rash: 0.24
  vomiting: 0.35
  sweating: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  photophobia: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  bleeding-tendency: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  restrictive-spirometry: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  tremor: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
