# yaml-language-server: $schema=../../schema/disease.json
name: Hereditary spherocytosis
synonyms: [congenital spherocytosis, familial spherocytosis, Minkowski-Chauffard syndrome]
mondo: MONDO:0019350
icd10cm: [D58.0]
icd9cm: ["282.0"]
expected: 0.000012
ages: {"<15": 3.5, 15-44: 1, 45-64: 0.3, 65+: 0.15}
usual_ages: {from: 0.01, to: 45}
urgency: routine
course: chronic
broader: hemolytic-anemia
causes:
  acute-cholecystitis: 0.04
  biliary-colic: 0.12
  choledocholithiasis: 0.04
  folate-deficiency: 0.04
  neonatal-jaundice: 0.12
risks:
  family-anemia: 45
  family-gallstones: 5
  family-jaundice: 40
  family-similar-illness: 6
  family-splenectomy: 200
  northern-european-ancestry: 2.2
  recent-respiratory-infection: 2.5
findings:
  anemia: 0.66
  anisopoikilocytosis: 0.17
  biliary-colic: 0.17
  blood-transfusion: 0.03
  conjunctival-pallor: 0.42
  course-days: 0.17
  course-hours: 0.02
  course-months: 0.7
  course-weeks: 0.11
  dark-urine: 0.17
  dizziness: 0.03
  dyspnea: 0.17
  early-neonatal-jaundice: 0.1
  early-satiety: 0.17
  episodic-course: 0.17
  erythroid-hyperplasia: 0.42
  exercise-intolerance: 0.17
  exertional-dyspnea: 0.17
  fatigue: 0.42
  fever: 0.17
  flow-murmur: 0.03
  gallbladder-sludge: 0.08
  gallstones: 0.42
  generalized-weakness: 0.17
  growth-delay: 0.03
  hepatomegaly: 0.03
  high-ldh: 0.42
  high-mchc: 0.66
  high-rdw: 0.42
  howell-jolly-bodies: 0.03
  incidental-presentation: 0.12
  irritability: 0.03
  jaundice: 0.55
  known-anemia: 0.17
  known-gallstones: 0.17
  lethargy: 0.03
  low-haptoglobin: 0.6
  luq-mass: 0.08
  luq-pain: 0.1
  malaise: 0.17
  microcytosis: 0.17
  murphy-sign: 0.03
  nausea: 0.03
  neonatal-jaundice: 0.42
  nucleated-red-cells: 0.03
  osmotic-fragility: 0.88
  pallor: 0.42
  palpitations: 0.03
  parvovirus-test: 0.07
  postprandial-pain: 0.03
  prior-cholecystectomy: 0.03
  prior-splenectomy: 0.03
  prolonged-neonatal-jaundice: 0.1
  recurrent-abdominal-pain: 0.03
  recurrent-jaundice: 0.17
  reticulocytopenia: 0.03
  reticulocytosis: 0.88
  ruq-pain: 0.17
  ruq-tenderness: 0.03
  severe-anemia: 0.17
  skin-ulcer: 0.03
  spherocytes: 0.94
  splenomegaly: 0.66
  symptoms-since-childhood: 0.17
  tachycardia: 0.17
  unconjugated-hyperbilirubinemia: 0.66
  urobilinogen-high: 0.42
  muscle-weakness: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  ataxia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  chills: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  extramedullary-hematopoiesis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  myalgia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
