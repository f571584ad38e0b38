# yaml-language-server: $schema=../../schema/disease.json
name: Galactosemia
synonyms: [classic galactosemia, GALT deficiency, galactose-1-phosphate uridylyltransferase deficiency]
mondo: MONDO:0018116
icd10cm: [E74.21]
prior: 0.000001
ages: {"<15": 10, 15-44: 0.05, 45-64: 0.01, 65+: 0.01}
urgency: emergency
course: chronic
causes:
  neonatal-sepsis: 0.12
risks:
  consanguinity: 15
  family-early-death: 20
  breastfed: 5
findings:
  low-galt: 0.95
  newborn: 0.82
  urine-reducing-substances: 0.78
  jaundice: 0.78
  poor-feeding: 0.75
  high-transaminases: 0.75
  hepatomegaly: 0.65
  abnormal-newborn-screen: 0.62
  course-days: 0.58
  vomiting: 0.58
  failure-to-thrive: 0.58
  conjugated-hyperbilirubinemia: 0.58
  lethargy: 0.52
  prolonged-pt: 0.52
  unconjugated-hyperbilirubinemia: 0.4
  prolonged-neonatal-jaundice: 0.38
  hypotonia: 0.35
  cataract: 0.35
  aminoaciduria: 0.35
  hypoglycemia: 0.3
  course-weeks: 0.26
  diarrhea: 0.25
  ascites: 0.14
  developmental-delay: 0.14
  escherichia-coli: 0.12
  bleeding-tendency: 0.12
  course-hours: 0.08
  course-months: 0.08
  seizure: 0.07
