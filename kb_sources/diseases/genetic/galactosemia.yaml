# yaml-language-server: $schema=../../schema/disease.json
name: Galactosemia
synonyms: [classic galactosemia, GALT deficiency, galactose-1-phosphate uridylyltransferase deficiency]
mondo: MONDO:0018116
icd10cm: [E74.21]
expected: 0.000001
ages: {"<15": 10, 15-44: 0.05, 45-64: 0.01, 65+: 0.01}
usual_ages: {from: 0.008, to: 0.15}
urgency: emergency
course: chronic
causes:
  neonatal-sepsis: 0.12
risks:
  consanguinity: 15
  family-early-death: 20
  breastfed: 5
findings:
  abdominal-distension: 0.25
  abnormal-newborn-screen: 0.62
  aminoaciduria: 0.35
  anemia: 0.22
  ascites: 0.14
  bleeding-tendency: 0.12
  cataract: 0.35
  conjugated-hyperbilirubinemia: 0.58
  course-days: 0.58
  course-hours: 0.08
  course-months: 0.08
  course-weeks: 0.26
  dehydration: 0.2
  developmental-delay: 0.14
  diarrhea: 0.25
  escherichia-coli: 0.12
  failure-to-thrive: 0.58
  feeding-intolerance: 0.35
  fever: 0.12
  fussiness: 0.25
  hepatomegaly: 0.65
  high-alkaline-phosphatase: 0.35
  high-transaminases: 0.75
  hypoalbuminemia: 0.3
  hypoglycemia: 0.3
  hypotonia: 0.35
  jaundice: 0.78
  lethargy: 0.52
  low-galt: 0.95
  newborn: 0.82
  normal-gap-acidosis: 0.2
  poor-feeding: 0.75
  positive-blood-culture: 0.13
  prolonged-neonatal-jaundice: 0.38
  prolonged-pt: 0.52
  prolonged-ptt: 0.35
  seizure: 0.07
  splenomegaly: 0.15
  unconjugated-hyperbilirubinemia: 0.4
  urine-reducing-substances: 0.78
  vomiting: 0.58
  weight-loss: 0.35
