# yaml-language-server: $schema=../../schema/disease.json
name: Primary biliary cholangitis
synonyms: [PBC, primary biliary cirrhosis]
mondo: MONDO:0005388
icd10cm: [K74.3]
icd9cm: ["571.6"]
expected: 0.00002
ages: {"<15": 0.002, 15-44: 0.45, 45-64: 1.9, 65+: 1.6}
usual_ages: {from: 36, to: 77}
sexes: {male: 1, female: 9}
urgency: routine
course: chronic
causes:
  cirrhosis: 0.15
  esophageal-varices: 0.07
  malabsorption: 0.05
  osteoporosis: 0.2
risks:
  family-autoimmune-disease: 3
  known-autoimmune-disease: 5
  known-celiac-disease: 5
  known-hashimoto: 9
  known-hypothyroidism: 2.5
  known-rheumatoid-arthritis: 4
  known-sjogren-or-scleroderma: 50
  smoking: 1.3
findings:
  ana-positive: 0.42
  anorexia: 0.03
  anti-smooth-muscle: 0.03
  anticentromere: 0.17
  antimitochondrial-antibody: 0.92
  ascites: 0.03
  bile-duct-paucity: 0.12
  bilirubinuria: 0.03
  bone-pain: 0.03
  bruising: 0.03
  cirrhosis-on-biopsy: 0.17
  conjugated-hyperbilirubinemia: 0.17
  course-days: 0.01
  course-months: 0.92
  course-weeks: 0.07
  dark-urine: 0.17
  daytime-sleepiness: 0.15
  depressed-mood: 0.03
  dry-eyes: 0.28
  dry-mouth: 0.28
  dry-skin: 0.17
  esophageal-varices: 0.03
  excoriations: 0.42
  fatigue: 0.66
  florid-duct-lesion: 0.45
  fragility-fracture: 0.03
  generalized-pruritus: 0.45
  generalized-weakness: 0.17
  gradual-onset: 0.66
  granulomatous-inflammation: 0.22
  hepatomegaly: 0.42
  high-alkaline-phosphatase: 0.94
  high-bile-acids: 0.35
  high-cholesterol: 0.66
  high-esr: 0.17
  high-ggt: 0.88
  high-igg: 0.03
  high-igm: 0.66
  high-liver-stiffness: 0.3
  high-total-protein: 0.03
  high-transaminases: 0.66
  hyperbilirubinemia: 0.25
  hyperpigmentation: 0.17
  hypoalbuminemia: 0.03
  incidental-presentation: 0.4
  insomnia: 0.1
  interface-hepatitis: 0.03
  jaundice: 0.22
  joint-pain: 0.17
  known-hyperlipidemia: 0.17
  known-osteoporosis: 0.17
  leg-edema: 0.03
  low-bone-density: 0.17
  low-vitamin-d: 0.17
  malaise: 0.03
  marked-alkaline-phosphatase: 0.66
  nausea: 0.03
  nocturnal-pruritus: 0.22
  nodular-liver: 0.03
  pale-stools: 0.17
  palmar-erythema: 0.03
  portal-hypertension: 0.03
  progressive-course: 0.33
  prolonged-pt: 0.03
  pruritus: 0.66
  raynaud-phenomenon: 0.1
  ruq-pain: 0.17
  ruq-tenderness: 0.03
  sclerodactyly: 0.03
  spider-angiomas: 0.03
  splenomegaly: 0.17
  steatorrhea: 0.03
  thrombocytopenia: 0.03
  weight-loss: 0.17
  xanthomas: 0.17
  yellow-eyelid-plaques: 0.12
  orthostatic-hypotension: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  abdominal-distension: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hepatic-encephalopathy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
