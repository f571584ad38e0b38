# yaml-language-server: $schema=../../schema/disease.json
name: Diamond-Blackfan anemia
synonyms: [DBA, congenital pure red cell aplasia, congenital hypoplastic anemia, Blackfan-Diamond syndrome]
mondo: MONDO:0015253
icd10cm: [D61.01]
expected: 0.0000015
ages: {"<15": 10, 15-44: 0.15, 45-64: 0.02, 65+: 0.005}
usual_ages: {from: 0.02, to: 1.5}
urgency: urgent
course: chronic
broader: pure-red-cell-aplasia
risks:
  family-anemia: 8
  low-birth-weight: 3
findings:
  absent-erythroid-precursors: 0.92
  anemia: 0.95
  cleft-palate: 0.06
  congenital-anomalies: 0.3
  conjunctival-pallor: 0.55
  course-days: 0.1
  course-months: 0.45
  course-weeks: 0.45
  developmental-delay: 0.1
  dysmorphic-features: 0.27
  echo-ventricular-shunt: 0.07
  failure-to-thrive: 0.28
  fatigue: 0.35
  flat-nasal-bridge: 0.12
  fussiness: 0.25
  heart-murmur: 0.35
  hepatomegaly: 0.15
  high-arched-palate: 0.08
  high-erythrocyte-ada: 0.78
  high-erythropoietin: 0.8
  high-ferritin: 0.4
  hypertelorism: 0.1
  lethargy: 0.28
  macrocytosis: 0.75
  microcephaly: 0.1
  neutropenia: 0.17
  pallor: 0.88
  poor-feeding: 0.38
  raised-hemoglobin-f: 0.65
  renal-malformation: 0.1
  reticulocytopenia: 0.93
  ribosomal-protein-mutation: 0.7
  severe-anemia: 0.8
  short-stature: 0.28
  small-chin: 0.07
  steroid-responsive: 0.55
  tachycardia: 0.5
  tachypnea: 0.25
  thrombocytosis: 0.17
  thumb-anomaly: 0.17
  tiring-with-feeds: 0.17
  transfusion-dependence: 0.45
  webbed-neck: 0.05
  hypospadias: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  leukopenia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
