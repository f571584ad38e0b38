# yaml-language-server: $schema=../../schema/disease.json
name: Acute promyelocytic leukemia
synonyms: [APL, APML, AML M3, promyelocytic leukemia]
mondo: MONDO:0012883
icd10cm: [C92.4]
expected: 0.00001
ages: {"<15": 0.25, 15-44: 1.2, 45-64: 1.3, 65+: 1.1}
usual_ages: {from: 14, to: 73}
urgency: emergency
course: chronic
broader: acute-myeloid-leukemia
causes:
  disseminated-intravascular-coagulation: 0.7
  intracerebral-hemorrhage: 0.06
risks:
  chemotherapy: 4
findings:
  abnormal-promyelocytes: 0.92
  anemia: 0.88
  anorexia: 0.15
  auer-rods: 0.8
  bleeding-tendency: 0.85
  blurred-vision: 0.06
  bone-pain: 0.12
  bruising: 0.7
  circulating-blasts: 0.75
  course-days: 0.5
  course-hours: 0.06
  course-months: 0.04
  course-weeks: 0.4
  dizziness: 0.18
  dog1-kit-positive: 0.4
  epistaxis: 0.3
  exertional-dyspnea: 0.3
  fatigue: 0.72
  fever: 0.42
  generalized-weakness: 0.3
  gi-bleeding: 0.08
  gum-bleeding: 0.48
  headache: 0.17
  hematuria: 0.12
  high-crp: 0.45
  high-d-dimer: 0.93
  high-ldh: 0.68
  hypercellular-marrow: 0.88
  intracranial-hemorrhage: 0.07
  leukocytosis: 0.25
  leukopenia: 0.55
  low-fibrinogen: 0.65
  malaise: 0.25
  marked-thrombocytopenia: 0.72
  menorrhagia: 0.35
  neutropenia: 0.62
  pallor: 0.55
  pancytopenia: 0.5
  petechiae: 0.5
  pml-rara: 0.95
  prolonged-bleeding: 0.2
  prolonged-pt: 0.7
  prolonged-ptt: 0.22
  puncture-site-oozing: 0.22
  purpura: 0.35
  retinal-hemorrhages: 0.12
  schistocytes: 0.14
  severe-anemia: 0.3
  severe-thrombocytopenia: 0.35
  sore-throat: 0.1
  splenomegaly: 0.06
  tachycardia: 0.38
  thrombocytopenia: 0.93
  venous-thrombus-on-imaging: 0.04
  weight-loss: 0.12
  wet-purpura: 0.15
  muscle-weakness: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  vertigo: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  abdominal-pain: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  gingival-hyperplasia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  lymphadenopathy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  productive-cough: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
