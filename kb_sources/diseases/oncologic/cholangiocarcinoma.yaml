# yaml-language-server: $schema=../../schema/disease.json
name: Cholangiocarcinoma
synonyms: [bile duct cancer, Klatskin tumor, intrahepatic cholangiocarcinoma, hilar cholangiocarcinoma, bile duct carcinoma, extrahepatic cholangiocarcinoma]
mondo: MONDO:0019087
icd10cm: [C22.1, C24.0]
expected: 0.00009
ages: {"<15": 0.002, 15-44: 0.12, 45-64: 1.2, 65+: 3.6}
usual_ages: {from: 45, to: 85}
sexes: {male: 1.2, female: 1}
urgency: urgent
course: chronic
causes:
  acute-cholangitis: 0.13
risks:
  known-sclerosing-cholangitis: 100
  known-ulcerative-colitis: 4
  known-cirrhosis: 5
  known-viral-hepatitis: 3
  raw-freshwater-food: 5
  southeast-asia-stay: 4
  known-gallstones: 1.6
findings:
  abdominal-lymphadenopathy: 0.35
  adenocarcinoma-histology: 0.85
  anemia: 0.32
  anorexia: 0.42
  ascites: 0.09
  bile-duct-dilation: 0.78
  biliary-stricture: 0.62
  chills: 0.08
  ck7-positive: 0.85
  conjugated-hyperbilirubinemia: 0.68
  course-days: 0.13
  course-hours: 0.01
  course-months: 0.4
  course-weeks: 0.46
  cytokeratin-positive: 0.88
  dark-urine: 0.5
  desmoplastic-stroma: 0.6
  distant-metastases: 0.12
  distended-gallbladder: 0.18
  epigastric-pain: 0.2
  excoriations: 0.15
  fatigue: 0.45
  fdg-avid-lesion: 0.7
  fever: 0.15
  generalized-weakness: 0.2
  hepatomegaly: 0.28
  heterogeneous-mass: 0.3
  high-alkaline-phosphatase: 0.85
  high-ca-125: 0.3
  high-ca-19-9: 0.75
  high-cea: 0.32
  high-crp: 0.45
  high-ggt: 0.85
  high-mitotic-activity: 0.2
  high-transaminases: 0.62
  hilar-biliary-mass: 0.52
  hypoalbuminemia: 0.32
  idh-mutation: 0.08
  infiltrative-mass: 0.2
  jaundice: 0.65
  leukocytosis: 0.2
  liver-delayed-enhancement: 0.35
  liver-mass: 0.45
  liver-metastases: 0.18
  local-invasion: 0.32
  lymphovascular-invasion: 0.12
  malaise: 0.16
  marked-alkaline-phosphatase: 0.55
  nausea: 0.22
  night-sweats: 0.06
  nodal-metastases: 0.35
  nuclear-pleomorphism: 0.2
  painless-jaundice: 0.42
  pale-stools: 0.4
  palpable-gallbladder: 0.12
  perineural-invasion: 0.45
  peritoneal-nodules: 0.08
  portal-vein-thrombosis: 0.1
  prolonged-pt: 0.18
  pruritus: 0.42
  restricted-diffusion: 0.08
  ruq-pain: 0.4
  ruq-tenderness: 0.22
  steatorrhea: 0.06
  tumor-necrosis: 0.17
  vomiting: 0.12
  weight-loss: 0.55
