# yaml-language-server: $schema=../../schema/disease.json
name: Beckwith-Wiedemann syndrome
synonyms: [Beckwith-Wiedemann spectrum, exomphalos-macroglossia-gigantism syndrome, Wiedemann-Beckwith syndrome]
mondo: MONDO:0007534
icd10cm: [Q87.3]
expected: 0.0000007
ages: {"<15": 6, 15-44: 0.1, 45-64: 0.01, 65+: 0.005}
usual_ages: {from: 0, to: 9}
urgency: routine
course: chronic
causes:
  neonatal-hypoglycemia: 0.42
  omphalocele: 0.25
  wilms-tumor: 0.06
risks:
  fertility-treatment: 5
findings:
  abdominal-mass: 0.13
  course-days: 0.15
  course-hours: 0.32
  course-months: 0.43
  course-weeks: 0.1
  covered-umbilical-defect: 0.27
  dysmorphic-features: 0.48
  enlarged-kidneys: 0.35
  germline-variant: 0.35
  hepatomegaly: 0.35
  high-afp: 0.2
  high-insulin: 0.25
  hypoglycemia: 0.48
  large-fetus: 0.58
  leg-length-difference: 0.2
  limb-overgrowth: 0.48
  macroglossia: 0.88
  newborn: 0.55
  onset-at-birth: 0.68
  polyhydramnios: 0.32
  poor-feeding: 0.22
  port-wine-stain: 0.32
  premature-birth: 0.38
  prenatal-detection: 0.27
  protruding-tongue: 0.48
  rapid-growth: 0.27
  respiratory-distress: 0.17
  umbilical-bulge: 0.45
  undescended-testis: 0.12
  tall-stature: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  advanced-bone-age: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  coarse-facial-features: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hypercalciuria: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  nephrocalcinosis: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  obesity: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  prognathism: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  proptosis: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  cardiomegaly: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  erythrocytosis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  large-fontanelle: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  multiple-renal-cysts: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  splenomegaly: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
