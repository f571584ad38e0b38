# yaml-language-server: $schema=../../schema/disease.json
name: Methemoglobinemia
synonyms: [acquired methemoglobinemia, toxic methemoglobinemia, congenital methemoglobinemia, methaemoglobinaemia]
mondo: MONDO:0001117
icd10cm: [D74]
expected: 0.000008
ages: {"<15": 2, 15-44: 1, 45-64: 0.8, 65+: 0.8}
usual_ages: {from: 0.2, to: 76}
urgency: emergency
course: acute
risks:
  oxidant-drug-use: 40
  recent-endoscopy: 8
  toxic-ingestion: 8
  antimalarial-use: 6
  sulfonamide-use: 4
  pesticide-exposure: 6
findings:
  acidemia: 0.2
  acrocyanosis: 0.45
  agitation: 0.1
  anemia: 0.22
  anxiety: 0.15
  chest-pain: 0.08
  chocolate-brown-blood: 0.62
  coma: 0.07
  confusion: 0.2
  course-days: 0.15
  course-hours: 0.75
  course-months: 0.07
  course-weeks: 0.03
  cyanosis: 0.88
  dark-urine: 0.08
  diarrhea: 0.08
  dizziness: 0.35
  dyspnea: 0.58
  erythrocytosis: 0.04
  exertional-dyspnea: 0.2
  fatigue: 0.35
  fussiness: 0.07
  generalized-weakness: 0.25
  headache: 0.32
  heinz-bodies: 0.1
  high-lactate: 0.35
  high-ldh: 0.14
  high-methemoglobin: 0.95
  hypocapnia: 0.25
  hypotension: 0.13
  hypoxemia: 0.9
  lethargy: 0.2
  local-anesthetic-given: 0.12
  low-bicarbonate: 0.25
  low-g6pd: 0.05
  nausea: 0.2
  oxidizing-agent-exposure: 0.72
  pallor: 0.2
  palpitations: 0.12
  refractory-hypoxemia: 0.75
  respiratory-distress: 0.25
  saturation-gap: 0.8
  seizure: 0.05
  sudden-onset: 0.45
  syncope: 0.08
  tachycardia: 0.58
  tachypnea: 0.45
  unconjugated-hyperbilirubinemia: 0.1
  vomiting: 0.15
