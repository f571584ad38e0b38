# yaml-language-server: $schema=../../schema/disease.json
name: Methylmalonic acidemia
synonyms: [methylmalonic aciduria, methylmalonyl-CoA mutase deficiency, cobalamin C disease]
mondo: MONDO:0002012
icd10cm: [E71.120]
expected: 0.000001
ages: {"<15": 10, 15-44: 0.3, 45-64: 0.03, 65+: 0.01}
usual_ages: {from: 0.005, to: 6}
urgency: emergency
course: relapsing
risks:
  consanguinity: 20
  family-early-death: 25
  newborn: 25
  recent-infection: 2
findings:
  abnormal-newborn-screen: 0.45
  abnormal-organic-acids: 0.95
  acidemia: 0.68
  anemia: 0.48
  basal-ganglia-signal: 0.32
  cerebral-atrophy: 0.2
  coma: 0.2
  course-days: 0.38
  course-hours: 0.25
  course-months: 0.25
  course-weeks: 0.12
  dehydration: 0.45
  developmental-delay: 0.52
  dystonia: 0.17
  episodic-course: 0.35
  failure-to-thrive: 0.52
  fever: 0.2
  hepatomegaly: 0.22
  high-ammonia: 0.65
  high-anion-gap: 0.75
  high-creatinine: 0.22
  high-homocysteine: 0.38
  high-ketones: 0.55
  high-lactate: 0.48
  high-methylmalonic-acid: 0.95
  hyperuricemia: 0.3
  hypocapnia: 0.45
  hypoglycemia: 0.22
  hypothermia: 0.12
  hypotonia: 0.58
  intellectual-disability: 0.25
  ketonuria: 0.62
  kussmaul-respiration: 0.2
  lethargy: 0.72
  low-bicarbonate: 0.75
  neutropenia: 0.32
  pancytopenia: 0.18
  poor-feeding: 0.68
  proteinuria: 0.15
  respiratory-distress: 0.25
  seizure: 0.32
  tachypnea: 0.42
  thrombocytopenia: 0.27
  very-low-bicarbonate: 0.45
  vomiting: 0.68
