# yaml-language-server: $schema=../../schema/disease.json
name: Acute liver failure
synonyms:
  - acute hepatic failure
  - acute hepatic necrosis
  - fulminant hepatic failure
  - fulminant hepatitis
  - fulminant liver failure
mondo: MONDO:0019542
icd10cm: [K72.0, K71.1]
icd9cm: ["570"]
urgency: emergency
course: acute
causes:
  acute-respiratory-distress-syndrome: 0.08
  acute-tubular-necrosis: 0.3
  disseminated-intravascular-coagulation: 0.1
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
  tropical-travel: 2.5
  wild-mushrooms: 200
findings:
  abdominal-pain: 0.5
  acidemia: 0.2
  agitation: 0.2
  altered-mental-status: 0.985
  anorexia: 0.5
  ascites: 0.2
  asterixis: 0.5
  bleeding-tendency: 0.5
  bruising: 0.2
  cerebral-edema: 0.2
  coma: 0.2
  confusion: 0.8
  conjugated-hyperbilirubinemia: 0.5
  course-days: 0.8
  course-hours: 0.2
  course-weeks: 0.2
  dark-urine: 0.2
  epistaxis: 0.025
  extreme-transaminases: 0.8
  fatigue: 0.5
  fetor-hepaticus: 0.2
  fever: 0.2
  hbsag-positive: 0.025
  hepatic-encephalopathy: 0.8
  hepatitis-b-core-igm: 0.025
  hepatocyte-necrosis: 0.8
  hepatomegaly: 0.2
  high-alkaline-phosphatase: 0.5
  high-ammonia: 0.8
  high-anion-gap: 0.2
  high-bun: 0.2
  high-creatinine: 0.5
  high-lactate: 0.5
  high-ldh: 0.5
  high-transaminases: 0.985
  hyperbilirubinemia: 0.985
  hyperreflexia: 0.025
  hypoalbuminemia: 0.2
  hypoglycemia: 0.5
  hyponatremia: 0.2
  hypophosphatemia: 0.2
  hypotension: 0.2
  ill-appearance: 0.5
  jaundice: 0.8
  lethargy: 0.5
  leukocytosis: 0.2
  low-bicarbonate: 0.2
  low-fibrinogen: 0.2
  malaise: 0.8
  marked-transaminases: 0.8
  nausea: 0.8
  oliguria: 0.2
  papilledema: 0.025
  personality-change: 0.025
  prolonged-pt: 0.985
  prolonged-ptt: 0.5
  ruq-pain: 0.5
  ruq-tenderness: 0.5
  seizure: 0.025
  shrunken-liver: 0.2
  suicidal-ideation: 0.2
  tachycardia: 0.5
  tachypnea: 0.2
  tender-liver: 0.2
  thrombocytopenia: 0.5
  vomiting: 0.8
