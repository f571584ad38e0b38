# yaml-language-server: $schema=../../schema/disease.json
name: MCAD deficiency
synonyms: [MCADD, medium-chain acyl-CoA dehydrogenase deficiency, fatty acid oxidation disorder]
mondo: MONDO:0008721
icd10cm: [E71.311]
expected: 0.000001
ages: {"<15": 10, 15-44: 0.2, 45-64: 0.03, 65+: 0.01}
usual_ages: {from: 0.005, to: 4}
urgency: emergency
course: relapsing
risks:
  fasting: 25
  recent-viral-illness: 6
  recent-diarrheal-illness: 6
  family-early-death: 30
  consanguinity: 6
findings:
  abnormal-newborn-screen: 0.55
  abnormal-organic-acids: 0.85
  cardiac-arrest: 0.07
  cerebral-edema: 0.08
  coma: 0.22
  course-days: 0.22
  course-hours: 0.75
  course-months: 0.01
  course-weeks: 0.02
  decreased-activity: 0.45
  dehydration: 0.3
  diarrhea: 0.22
  episodic-course: 0.3
  fasting-symptoms: 0.72
  fatty-liver: 0.25
  fever: 0.3
  fussiness: 0.2
  hepatomegaly: 0.42
  high-ammonia: 0.45
  high-anion-gap: 0.38
  high-ck: 0.32
  high-lactate: 0.3
  high-transaminases: 0.62
  hyperuricemia: 0.45
  hypoglycemia: 0.88
  hypothermia: 0.08
  hypotonia: 0.35
  infant-apnea: 0.07
  lethargy: 0.85
  low-bicarbonate: 0.42
  microvesicular-steatosis: 0.55
  newborn: 0.2
  pallor: 0.3
  poor-feeding: 0.48
  relief-with-sugar: 0.65
  seizure: 0.3
  sweating: 0.2
  tachycardia: 0.35
  tachypnea: 0.2
  vomiting: 0.68
  fatigable-weakness: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  proximal-weakness: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  ataxia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  cachexia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  cardiomegaly: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  fatigue: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  generalized-seizure: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  macrocephaly: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  muscle-atrophy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  muscle-cramps: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  speech-delay: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
