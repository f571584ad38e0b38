# yaml-language-server: $schema=../../schema/disease.json
name: Paroxysmal nocturnal hemoglobinuria
synonyms: [PNH, Marchiafava-Micheli syndrome, paroxysmal nocturnal haemoglobinuria]
mondo: MONDO:0100244
icd10cm: [D59.5]
expected: 0.000005
ages: {"<15": 0.1, 15-44: 1.5, 45-64: 1.1, 65+: 0.8}
usual_ages: {from: 18, to: 73}
urgency: urgent
course: relapsing
broader: hemolytic-anemia
causes:
  budd-chiari-syndrome: 0.08
  portal-vein-thrombosis: 0.05
  cerebral-venous-sinus-thrombosis: 0.03
  iron-deficiency-anemia: 0.25
risks:
  known-anemia: 6
  prior-venous-thromboembolism: 4
findings:
  abdominal-pain: 0.4
  anemia: 0.92
  ascites: 0.08
  back-pain: 0.14
  bruising: 0.14
  chest-pain: 0.12
  cola-colored-urine: 0.4
  course-days: 0.12
  course-hours: 0.03
  course-months: 0.65
  course-weeks: 0.2
  dark-urine: 0.58
  dizziness: 0.25
  dural-sinus-occlusion: 0.03
  dysphagia: 0.17
  episodic-course: 0.38
  erectile-dysfunction: 0.3
  erythroid-hyperplasia: 0.5
  exertional-dyspnea: 0.5
  fatigue: 0.8
  fever: 0.1
  generalized-weakness: 0.4
  gross-hematuria: 0.35
  headache: 0.3
  heme-positive-urine-without-red-cells: 0.45
  hemoglobinemia: 0.45
  hemoglobinuria: 0.58
  hepatic-vein-occlusion: 0.08
  hepatomegaly: 0.12
  high-creatinine: 0.2
  high-d-dimer: 0.45
  high-ldh: 0.93
  high-transaminases: 0.4
  hypocellular-marrow: 0.28
  jaundice: 0.38
  leukopenia: 0.42
  low-ferritin: 0.32
  low-haptoglobin: 0.88
  low-lap-score: 0.4
  macrocytosis: 0.32
  malaise: 0.28
  marked-ldh: 0.58
  neutropenia: 0.3
  pallor: 0.55
  palpitations: 0.17
  pancytopenia: 0.35
  petechiae: 0.1
  pnh-clone: 0.95
  portal-vein-thrombosis: 0.05
  proteinuria: 0.25
  pulmonary-hypertension: 0.12
  recurrent-thrombosis: 0.1
  reticulocytosis: 0.72
  severe-anemia: 0.35
  splenomegaly: 0.14
  tachycardia: 0.22
  thrombocytopenia: 0.52
  thrombosis-at-unusual-site: 0.17
  transfusion-dependence: 0.3
  unconjugated-hyperbilirubinemia: 0.68
  venous-thrombus-on-imaging: 0.07
  worse-in-morning: 0.25
  erythromelalgia: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  low-serum-iron: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  recurrent-abdominal-pain: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  arterial-thrombosis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  lethargy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  odynophagia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
