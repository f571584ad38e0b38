# yaml-language-server: $schema=../../schema/disease.json
name: Primary sclerosing cholangitis
synonyms: [PSC, sclerosing cholangitis]
mondo: MONDO:0013433
icd10cm: [K83.01]
icd9cm: [{code: "576.1", share: 0.12}]
expected: 0.000012
ages: {"<15": 0.2, 15-44: 1.3, 45-64: 1, 65+: 0.45}
sexes: {male: 1, female: 0.5}
urgency: routine
course: chronic
causes:
  acute-cholangitis: 0.1
  cirrhosis: 0.15
risks:
  family-inflammatory-bowel-disease: 4
  known-crohn-disease: 25
  known-inflammatory-bowel-disease: 75
  known-ulcerative-colitis: 130
  prior-bowel-resection: 2
  smoking: 0.5
findings:
  ana-positive: 0.2
  anemia: 0.025
  anorexia: 0.2
  anti-smooth-muscle: 0.025
  ascites: 0.025
  bile-duct-beading: 0.985
  bile-duct-dilation: 0.2
  biliary-stricture: 0.5
  bilirubinuria: 0.2
  bloody-diarrhea: 0.2
  chills: 0.2
  chronic-diarrhea: 0.2
  cirrhosis-on-biopsy: 0.2
  conjugated-hyperbilirubinemia: 0.5
  continuous-colitis-from-rectum: 0.2
  course-days: 0.2
  course-months: 0.8
  course-weeks: 0.2
  crypt-abscesses: 0.025
  dark-urine: 0.2
  diarrhea: 0.2
  episodic-course: 0.2
  erythema-nodosum: 0.025
  esophageal-varices: 0.025
  excoriations: 0.2
  fatigue: 0.8
  fecal-occult-blood: 0.025
  fever: 0.2
  gradual-onset: 0.5
  hepatomegaly: 0.5
  high-alkaline-phosphatase: 0.985
  high-ca-19-9: 0.025
  high-cholesterol: 0.2
  high-esr: 0.2
  high-ggt: 0.985
  high-igg: 0.2
  high-igm: 0.2
  high-transaminases: 0.8
  hyperbilirubinemia: 0.5
  hyperpigmentation: 0.025
  hypoalbuminemia: 0.2
  incidental-presentation: 0.2
  jaundice: 0.5
  joint-pain: 0.025
  low-bone-density: 0.025
  low-vitamin-d: 0.2
  malaise: 0.025
  marked-alkaline-phosphatase: 0.8
  marked-transaminases: 0.025
  nausea: 0.2
  night-sweats: 0.025
  nodular-liver: 0.025
  p-anca: 0.8
  pale-stools: 0.2
  periductal-fibrosis: 0.2
  portal-hypertension: 0.025
  prolonged-pt: 0.025
  pruritus: 0.5
  recurrent-jaundice: 0.2
  ruq-pain: 0.5
  ruq-tenderness: 0.2
  spider-angiomas: 0.025
  splenomegaly: 0.2
  steatorrhea: 0.025
  sulfasalazine-use: 0.5
  tenesmus: 0.025
  thrombocytopenia: 0.025
  weight-loss: 0.2
