# yaml-language-server: $schema=../../schema/disease.json
name: Evans syndrome
synonyms: [Evans' autoimmune cytopenia, autoimmune hemolytic anemia with immune thrombocytopenia, Fisher-Evans syndrome]
mondo: MONDO:0016030
icd10cm: [D69.41]
expected: 0.000002
ages: {"<15": 1.2, 15-44: 1, 45-64: 1, 65+: 1.1}
usual_ages: {from: 3, to: 74}
sexes: {male: 1, female: 1.5}
urgency: urgent
course: relapsing
broader: autoimmune-hemolytic-anemia
risks:
  known-lupus: 15
findings:
  ana-positive: 0.3
  anemia: 0.95
  bruising: 0.45
  course-days: 0.4
  course-hours: 0.05
  course-months: 0.2
  course-weeks: 0.35
  dark-urine: 0.3
  dizziness: 0.19
  epistaxis: 0.3
  exertional-dyspnea: 0.45
  fatigue: 0.75
  fever: 0.15
  generalized-weakness: 0.34
  gum-bleeding: 0.3
  hepatomegaly: 0.12
  high-ldh: 0.85
  increased-megakaryocytes: 0.45
  jaundice: 0.45
  low-haptoglobin: 0.85
  malaise: 0.26
  marked-thrombocytopenia: 0.75
  neutropenia: 0.15
  pallor: 0.75
  palpitations: 0.15
  petechiae: 0.55
  positive-coombs: 0.95
  purpura: 0.4
  reticulocytosis: 0.85
  severe-anemia: 0.55
  spherocytes: 0.55
  splenomegaly: 0.3
  steroid-responsive: 0.75
  tachycardia: 0.3
  thrombocytopenia: 0.95
  unconjugated-hyperbilirubinemia: 0.75
  lethargy: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  muscle-weakness: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  syncope: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
