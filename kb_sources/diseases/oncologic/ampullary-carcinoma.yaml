# yaml-language-server: $schema=../../schema/disease.json
name: Ampullary carcinoma
synonyms: [ampullary cancer, carcinoma of the ampulla of Vater, ampullary adenocarcinoma, periampullary carcinoma]
mondo: MONDO:0017590
icd10cm: [C24.1]
expected: 0.00002
ages: {"<15": 0.002, 15-44: 0.12, 45-64: 1.2, 65+: 3.5}
usual_ages: {from: 45, to: 84}
sexes: {male: 1.4, female: 1}
urgency: urgent
course: chronic
causes:
  acute-cholangitis: 0.14
  acute-pancreatitis: 0.07
risks:
  prior-colon-polyps: 2
  family-colorectal-cancer: 1.5
findings:
  abdominal-tenderness: 0.2
  adenocarcinoma-histology: 0.9
  adenomatous-histology: 0.25
  ampullary-mass: 0.88
  anemia: 0.4
  anorexia: 0.38
  back-pain: 0.08
  bile-duct-dilation: 0.9
  biliary-stricture: 0.3
  cdx2-positive: 0.45
  chills: 0.08
  ck20-positive: 0.35
  ck7-positive: 0.55
  conjugated-hyperbilirubinemia: 0.75
  course-days: 0.18
  course-hours: 0.02
  course-months: 0.3
  course-weeks: 0.5
  cytokeratin-positive: 0.85
  dark-urine: 0.55
  distant-metastases: 0.12
  distended-gallbladder: 0.42
  double-duct-sign: 0.52
  duodenal-mass: 0.35
  epigastric-pain: 0.25
  fatigue: 0.35
  fdg-avid-lesion: 0.3
  fecal-occult-blood: 0.32
  fever: 0.15
  hepatomegaly: 0.12
  heterogeneous-mass: 0.2
  high-alkaline-phosphatase: 0.85
  high-ca-19-9: 0.55
  high-cea: 0.18
  high-ggt: 0.85
  high-mitotic-activity: 0.2
  high-pancreatic-enzymes: 0.22
  high-transaminases: 0.68
  infiltrative-mass: 0.2
  jaundice: 0.75
  kras-mutation: 0.35
  liver-metastases: 0.08
  local-invasion: 0.2
  lymphovascular-invasion: 0.12
  marked-alkaline-phosphatase: 0.55
  melena: 0.1
  nausea: 0.25
  nodal-metastases: 0.35
  nuclear-pleomorphism: 0.2
  painless-jaundice: 0.48
  pale-stools: 0.42
  palpable-gallbladder: 0.22
  pancreatic-duct-dilation: 0.55
  pancreatic-mass: 0.12
  pruritus: 0.38
  restricted-diffusion: 0.08
  ruq-pain: 0.22
  steatorrhea: 0.08
  tumor-necrosis: 0.17
  upper-abdominal-pain: 0.4
  vomiting: 0.15
  weight-loss: 0.52
