# yaml-language-server: $schema=../../schema/disease.json
name: Methylmalonic acidemia
synonyms: [methylmalonic aciduria, methylmalonyl-CoA mutase deficiency, cobalamin C disease]
mondo: MONDO:0002012
icd10cm: [E71.120]
prior: 0.000001
ages: {"<15": 10, 15-44: 0.3, 45-64: 0.03, 65+: 0.01}
urgency: emergency
course: relapsing
risks:
  consanguinity: 20
  family-early-death: 25
  newborn: 25
  recent-infection: 2
findings:
  high-methylmalonic-acid: 0.95
  abnormal-organic-acids: 0.95
  high-anion-gap: 0.75
  low-bicarbonate: 0.75
  lethargy: 0.72
  acidemia: 0.68
  vomiting: 0.68
  poor-feeding: 0.68
  high-ammonia: 0.65
  ketonuria: 0.62
  hypotonia: 0.58
  failure-to-thrive: 0.52
  developmental-delay: 0.52
  high-lactate: 0.48
  anemia: 0.48
  dehydration: 0.45
  abnormal-newborn-screen: 0.45
  tachypnea: 0.42
  course-days: 0.38
  high-homocysteine: 0.38
  seizure: 0.32
  neutropenia: 0.32
  basal-ganglia-signal: 0.32
  thrombocytopenia: 0.27
  course-hours: 0.25
  course-months: 0.25
  hypoglycemia: 0.22
  hepatomegaly: 0.22
  high-creatinine: 0.22
  coma: 0.2
  dystonia: 0.17
  course-weeks: 0.12
