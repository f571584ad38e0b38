# yaml-language-server: $schema=../../schema/disease.json
name: Lemmel syndrome
synonyms: [Lemmel's syndrome, periampullary diverticulum syndrome, juxtapapillary diverticulum with biliary obstruction]
icd10cm: [K83.1]
expected: 0.0000005
ages: {"<15": 0.01, 15-44: 0.08, 45-64: 0.7, 65+: 3}
usual_ages: {from: 48, to: 91}
urgency: urgent
course: acute
causes:
  acute-cholangitis: 0.38
  acute-pancreatitis: 0.15
findings:
  bile-duct-dilation: 0.9
  chills: 0.2
  conjugated-hyperbilirubinemia: 0.72
  course-days: 0.5
  course-hours: 0.17
  course-months: 0.13
  course-weeks: 0.2
  dark-urine: 0.27
  distended-gallbladder: 0.22
  epigastric-pain: 0.5
  fever: 0.38
  high-alkaline-phosphatase: 0.75
  high-crp: 0.52
  high-ggt: 0.62
  high-pancreatic-enzymes: 0.22
  high-transaminases: 0.72
  jaundice: 0.65
  leukocytosis: 0.45
  nausea: 0.48
  pale-stools: 0.12
  pancreatic-duct-dilation: 0.22
  periampullary-diverticulum: 0.95
  prior-cholecystectomy: 0.25
  pruritus: 0.1
  recurrent-abdominal-pain: 0.22
  ruq-pain: 0.55
  ruq-tenderness: 0.42
  vomiting: 0.42
  weight-loss: 0.13
