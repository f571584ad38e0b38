# yaml-language-server: $schema=../../schema/disease.json
name: Acute liver failure
synonyms: [acute hepatic failure, acute hepatic necrosis, ALF, fulminant hepatic failure, fulminant hepatitis, fulminant liver failure]
mondo: MONDO:0019542
icd10cm: [K72.0, K71.1]
icd9cm: ["570"]
expected: 0.00005
ages: {"<15": 0.4, 15-44: 1.4, 45-64: 1.1, 65+: 0.6}
usual_ages: {from: 14, to: 71}
sexes: {male: 1, female: 1.6}
urgency: emergency
course: acute
causes:
  acute-respiratory-distress-syndrome: 0.08
  acute-tubular-necrosis: 0.3
  disseminated-intravascular-coagulation: 0.1
  hepatic-encephalopathy: 0.85
  hepatorenal-syndrome: 0.12
  sepsis: 0.15
risks:
  acetaminophen-overdose: 1000
  acetaminophen-use: 3
  anticonvulsant-use: 2.5
  antituberculous-drug-use: 30
  drug-overdose: 40
  heavy-alcohol-use: 2.5
  herbal-supplement-use: 5
  injection-drug-use: 3
  known-depression: 1.7
  known-viral-hepatitis: 3
  new-medication: 2.5
  pregnancy: 2
  recent-hypotension: 10
  stimulant-use: 1.7
  suicide-attempt: 8
  toxic-ingestion: 10
  tropical-travel: 2.5
  wild-mushrooms: 200
findings:
  abdominal-pain: 0.42
  acidemia: 0.17
  acute-confusion: 0.55
  agitation: 0.17
  altered-mental-status: 0.88
  anorexia: 0.42
  ascites: 0.17
  asterixis: 0.42
  bleeding-tendency: 0.42
  bruising: 0.17
  cerebral-edema: 0.17
  coma: 0.17
  confusion: 0.66
  conjugated-hyperbilirubinemia: 0.42
  course-days: 0.58
  course-hours: 0.15
  course-months: 0.02
  course-weeks: 0.25
  dark-urine: 0.32
  epistaxis: 0.03
  extreme-transaminases: 0.66
  fatigue: 0.58
  fetor-hepaticus: 0.17
  fever: 0.17
  generalized-weakness: 0.35
  hbsag-positive: 0.06
  hbv-dna: 0.06
  headache: 0.1
  hepatic-encephalopathy: 0.66
  hepatitis-b-core-igm: 0.03
  hepatocyte-necrosis: 0.35
  hepatomegaly: 0.17
  high-acetaminophen-level: 0.25
  high-alkaline-phosphatase: 0.42
  high-ammonia: 0.66
  high-anion-gap: 0.17
  high-bun: 0.17
  high-creatinine: 0.42
  high-lactate: 0.42
  high-ldh: 0.42
  high-transaminases: 0.95
  hyperbilirubinemia: 0.92
  hyperreflexia: 0.03
  hypoalbuminemia: 0.17
  hypoglycemia: 0.28
  hyponatremia: 0.17
  hypophosphatemia: 0.17
  hypotension: 0.17
  ill-appearance: 0.42
  jaundice: 0.78
  lethargy: 0.42
  leukocytosis: 0.17
  low-bicarbonate: 0.17
  low-fibrinogen: 0.17
  malaise: 0.66
  marked-transaminases: 0.66
  microvesicular-steatosis: 0.04
  nausea: 0.66
  oliguria: 0.17
  papilledema: 0.03
  personality-change: 0.03
  prolonged-pt: 0.95
  prolonged-ptt: 0.42
  pruritus: 0.1
  rapid-progression: 0.35
  ruq-pain: 0.42
  ruq-tenderness: 0.42
  seizure: 0.03
  shrunken-liver: 0.17
  suicidal-ideation: 0.17
  tachycardia: 0.42
  tachypnea: 0.17
  tender-liver: 0.17
  thrombocytopenia: 0.42
  very-high-inr: 0.35
  very-high-lactate: 0.15
  vomiting: 0.66
  diarrhea: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  emotional-lability: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  ataxia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
