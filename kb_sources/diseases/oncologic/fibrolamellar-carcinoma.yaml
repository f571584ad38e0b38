# yaml-language-server: $schema=../../schema/disease.json
name: Fibrolamellar carcinoma
synonyms: [fibrolamellar hepatocellular carcinoma, fibrolamellar HCC, FL-HCC]
mondo: MONDO:0006210
icd10cm: [C22.0]
expected: 0.0000005
ages: {"<15": 0.8, 15-44: 2.5, 45-64: 0.15, 65+: 0.04}
usual_ages: {from: 12, to: 42}
urgency: urgent
course: chronic
broader: hepatocellular-carcinoma
findings:
  abdominal-lymphadenopathy: 0.45
  abdominal-mass: 0.45
  abdominal-pain: 0.65
  anorexia: 0.23
  calcified-mass: 0.45
  cd68-positive: 0.85
  ck7-positive: 0.85
  course-days: 0.05
  course-months: 0.65
  course-weeks: 0.3
  distant-metastases: 0.12
  fatigue: 0.3
  fdg-avid-lesion: 0.25
  fibrolamellar-pattern: 0.95
  gynecomastia: 0.07
  hepatocellular-histology: 0.85
  hepatomegaly: 0.55
  heterogeneous-mass: 0.65
  high-alkaline-phosphatase: 0.3
  high-ammonia: 0.12
  high-b12: 0.12
  high-mitotic-activity: 0.15
  high-transaminases: 0.45
  hypervascular-mass: 0.55
  infiltrative-mass: 0.2
  jaundice: 0.07
  liver-central-scar: 0.55
  liver-mass: 0.95
  local-invasion: 0.2
  lung-metastases: 0.12
  nausea: 0.3
  nodal-metastases: 0.12
  nuclear-pleomorphism: 0.15
  oncocytic-cells: 0.65
  restricted-diffusion: 0.12
  tumor-necrosis: 0.15
  vomiting: 0.14
  weight-loss: 0.45
