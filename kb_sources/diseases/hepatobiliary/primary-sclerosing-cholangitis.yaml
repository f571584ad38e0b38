# yaml-language-server: $schema=../../schema/disease.json
name: Primary sclerosing cholangitis
synonyms: [PSC, sclerosing cholangitis]
mondo: MONDO:0013433
icd10cm: [K83.01]
icd9cm: [{code: "576.1", share: 0.12}]
expected: 0.000012
ages: {"<15": 0.2, 15-44: 1.4, 45-64: 1.2, 65+: 0.6}
usual_ages: {from: 16, to: 69}
sexes: {male: 2, female: 1}
urgency: routine
course: chronic
causes:
  acute-cholangitis: 0.1
  cholangiocarcinoma: 0.04
  cirrhosis: 0.15
risks:
  family-inflammatory-bowel-disease: 4
  known-crohn-disease: 25
  known-inflammatory-bowel-disease: 75
  known-sclerosing-cholangitis: 200
  known-ulcerative-colitis: 130
  prior-bowel-resection: 2
  smoking: 0.5
findings:
  ana-positive: 0.17
  anemia: 0.03
  anorexia: 0.17
  anti-smooth-muscle: 0.03
  ascites: 0.03
  bile-duct-beading: 0.92
  bile-duct-dilation: 0.17
  biliary-stricture: 0.42
  bilirubinuria: 0.17
  bloody-diarrhea: 0.17
  chills: 0.17
  chronic-diarrhea: 0.17
  cirrhosis-on-biopsy: 0.17
  conjugated-hyperbilirubinemia: 0.42
  continuous-colitis-from-rectum: 0.17
  course-days: 0.1
  course-hours: 0.02
  course-months: 0.71
  course-weeks: 0.17
  crypt-abscesses: 0.03
  dark-urine: 0.17
  diarrhea: 0.17
  episodic-course: 0.17
  erythema-nodosum: 0.03
  esophageal-varices: 0.03
  excoriations: 0.17
  fatigue: 0.66
  fecal-occult-blood: 0.03
  fever: 0.17
  generalized-pruritus: 0.3
  generalized-weakness: 0.3
  gradual-onset: 0.42
  hepatomegaly: 0.42
  high-alkaline-phosphatase: 0.92
  high-bile-acids: 0.25
  high-ca-19-9: 0.03
  high-cholesterol: 0.17
  high-esr: 0.17
  high-ggt: 0.88
  high-igg: 0.17
  high-igg4: 0.1
  high-igm: 0.17
  high-liver-stiffness: 0.25
  high-transaminases: 0.66
  hyperbilirubinemia: 0.42
  hyperpigmentation: 0.03
  hypoalbuminemia: 0.17
  incidental-presentation: 0.33
  jaundice: 0.42
  joint-pain: 0.03
  low-bone-density: 0.03
  low-vitamin-d: 0.17
  malaise: 0.03
  marked-alkaline-phosphatase: 0.66
  marked-transaminases: 0.03
  nausea: 0.17
  night-sweats: 0.03
  nodular-liver: 0.03
  p-anca: 0.66
  pale-stools: 0.17
  periductal-fibrosis: 0.17
  portal-hypertension: 0.03
  prolonged-pt: 0.03
  pruritus: 0.42
  recurrent-jaundice: 0.17
  ruq-pain: 0.42
  ruq-tenderness: 0.17
  spider-angiomas: 0.03
  splenomegaly: 0.17
  steatorrhea: 0.03
  sulfasalazine-use: 0.42
  tenesmus: 0.03
  thrombocytopenia: 0.03
  weight-loss: 0.17
  gallstones: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  pleural-effusion: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
