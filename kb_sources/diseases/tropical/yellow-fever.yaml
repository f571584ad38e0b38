# yaml-language-server: $schema=../../schema/disease.json
name: Yellow fever
synonyms:
  - yellow fever virus infection
  - sylvatic yellow fever
  - yellow jack
mondo: MONDO:0020502
icd10cm: [A95]
expected: 0.00000003
ages: {"<15": 0.4, 15-44: 1.6, 45-64: 1.1, 65+: 0.5}
usual_ages: {from: 14, to: 63}
sexes: {male: 3, female: 1}
urgency: emergency
course: acute
causes:
  acute-liver-failure: 0.25
risks:
  africa-travel: 70
  latin-america-stay: 60
  mosquito-bites: 50
  outdoor-exposure: 5
  tropical-travel: 90
  unvaccinated: 40
findings:
  anorexia: 0.52
  back-pain: 0.48
  bilateral-red-eyes: 0.35
  biphasic-fever: 0.32
  chills: 0.55
  coma: 0.1
  confusion: 0.27
  course-days: 0.87
  course-hours: 0.12
  course-weeks: 0.01
  dark-urine: 0.35
  diarrhea: 0.17
  dizziness: 0.2
  epigastric-pain: 0.42
  epistaxis: 0.14
  extreme-transaminases: 0.62
  fatigue: 0.62
  fever: 0.95
  flushing: 0.22
  generalized-weakness: 0.28
  gum-bleeding: 0.2
  headache: 0.8
  hematemesis: 0.22
  hepatic-encephalopathy: 0.2
  hepatomegaly: 0.2
  high-ast-alt-ratio: 0.45
  high-creatinine: 0.48
  high-fever: 0.55
  high-lactate: 0.3
  high-ldh: 0.6
  high-pancreatic-enzymes: 0.3
  hyperbilirubinemia: 0.7
  hypoglycemia: 0.1
  jaundice: 0.62
  joint-pain: 0.3
  leukopenia: 0.58
  low-fibrinogen: 0.25
  malaise: 0.6
  marked-transaminases: 0.82
  melena: 0.17
  myalgia: 0.75
  nausea: 0.68
  oliguria: 0.3
  petechiae: 0.17
  prolonged-pt: 0.6
  proteinuria: 0.55
  relative-bradycardia: 0.35
  seizure: 0.1
  shock: 0.18
  sudden-onset: 0.58
  sweating: 0.17
  tender-liver: 0.3
  thrombocytopenia: 0.78
  vomiting: 0.62
  yellow-fever-test: 0.95
  bradycardia: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  high-ck: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  leukocytosis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  low-back-pain: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  neutrophilia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
