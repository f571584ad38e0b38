# yaml-language-server: $schema=../../schema/disease.json
name: MCAD deficiency
synonyms: [MCADD, medium-chain acyl-CoA dehydrogenase deficiency, fatty acid oxidation disorder]
mondo: MONDO:0008721
icd10cm: [E71.311]
prior: 0.000001
ages: {"<15": 10, 15-44: 0.2, 45-64: 0.03, 65+: 0.01}
urgency: emergency
course: relapsing
risks:
  fasting: 25
  recent-viral-illness: 6
  recent-diarrheal-illness: 6
  family-early-death: 30
  consanguinity: 6
findings:
  hypoglycemia: 0.88
  lethargy: 0.85
  abnormal-organic-acids: 0.85
  course-hours: 0.75
  fasting-symptoms: 0.72
  vomiting: 0.68
  relief-with-sugar: 0.65
  high-transaminases: 0.62
  abnormal-newborn-screen: 0.55
  microvesicular-steatosis: 0.55
  poor-feeding: 0.48
  high-ammonia: 0.45
  hyperuricemia: 0.45
  hepatomegaly: 0.42
  high-anion-gap: 0.38
  hypotonia: 0.35
  high-ck: 0.32
  seizure: 0.3
  pallor: 0.3
  fever: 0.3
  episodic-course: 0.3
  course-days: 0.22
  coma: 0.22
  diarrhea: 0.22
  sweating: 0.2
  cardiac-arrest: 0.07
  course-weeks: 0.02
  course-months: 0.01
