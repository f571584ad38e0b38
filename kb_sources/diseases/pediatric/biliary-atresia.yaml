# yaml-language-server: $schema=../../schema/disease.json
name: Biliary atresia
synonyms: [extrahepatic biliary atresia, congenital bile duct atresia, obliterative cholangiopathy of infancy]
mondo: MONDO:0008867
icd10cm: [Q44.2]
expected: 0.000005
ages: {"<15": 1, 15-44: 0.001, 45-64: 0.001, 65+: 0.001}
usual_ages: {from: 0.04, to: 0.3}
sexes: {male: 1, female: 1.3}
urgency: urgent
course: chronic
risks:
  newborn: 25
findings:
  abdominal-distension: 0.27
  absent-biliary-excretion: 0.9
  anemia: 0.25
  ascites: 0.08
  bilirubinuria: 0.65
  bruising: 0.06
  canalicular-cholestasis: 0.78
  cirrhosis-on-biopsy: 0.25
  conjugated-hyperbilirubinemia: 0.95
  course-days: 0.07
  course-months: 0.25
  course-weeks: 0.68
  dark-urine: 0.72
  failure-to-thrive: 0.3
  hepatomegaly: 0.72
  high-alkaline-phosphatase: 0.82
  high-bile-acids: 0.85
  high-ggt: 0.9
  high-liver-stiffness: 0.52
  high-transaminases: 0.88
  hypoalbuminemia: 0.15
  intracranial-hemorrhage: 0.02
  jaundice: 0.95
  low-vitamin-a: 0.3
  low-vitamin-d: 0.45
  nodular-liver: 0.25
  pale-stools: 0.82
  periportal-fibrosis: 0.58
  poor-feeding: 0.15
  portal-hypertension: 0.15
  prolonged-neonatal-jaundice: 0.88
  prolonged-pt: 0.18
  pruritus: 0.06
  situs-inversus: 0.04
  splenomegaly: 0.32
  dysmorphic-features: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  ophthalmoplegia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  seizure: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
