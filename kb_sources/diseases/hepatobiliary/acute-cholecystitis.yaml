# yaml-language-server: $schema=../../schema/disease.json
name: Acute cholecystitis
synonyms: [acalculous cholecystitis, acute calculous cholecystitis, cholecystitis]
mondo: MONDO:0043994
icd10cm: [K81.0, K81.2, K81.9, K80.0, K80.12]
icd9cm:
  - "574.0"
  - {code: "574.1", share: 0.5}
  - {code: "574.3", share: 0.5}
  - "574.6"
  - "574.8"
  - "575.0"
  - "575.10"
  - "575.12"
urgency: emergency
course: acute
causes:
  sepsis: 0.05
risks:
  burns: 5
  estrogen-use: 1.4
  family-gallstones: 2.5
  fasting: 2
  known-diabetes: 1.3
  known-gallstones: 12
  known-sickle-cell: 4
  multiparity: 1.8
  obesity: 2
  parenteral-nutrition: 6
  pregnancy: 1.4
  prior-cholecystectomy: 0.02
  prior-gastric-surgery: 3
  recent-hospitalization: 1.3
  recent-surgery: 1.7
findings:
  abdominal-distension: 0.025
  abdominal-guarding: 0.5
  abdominal-mass: 0.025
  abdominal-pain: 0.985
  abdominal-tenderness: 0.985
  acute-distress: 0.2
  anorexia: 0.5
  biliary-colic: 0.5
  bilious-vomiting: 0.025
  bloating: 0.025
  chills: 0.2
  colicky-pain: 0.025
  confusion: 0.025
  conjugated-hyperbilirubinemia: 0.2
  course-days: 0.5
  course-hours: 0.8
  cystic-duct-obstruction: 0.8
  decreased-bowel-sounds: 0.2
  distended-gallbladder: 0.5
  dyspepsia: 0.025
  epigastric-pain: 0.5
  epigastric-tenderness: 0.2
  episodic-course: 0.2
  fever: 0.5
  gallbladder-wall-thickening: 0.8
  gallstones: 0.8
  high-alkaline-phosphatase: 0.2
  high-crp: 0.8
  high-esr: 0.2
  high-fever: 0.025
  high-ggt: 0.2
  high-pancreatic-enzymes: 0.025
  high-transaminases: 0.2
  hyperbilirubinemia: 0.2
  hypotension: 0.025
  ill-appearance: 0.2
  jaundice: 0.2
  left-shift: 0.2
  leukocytosis: 0.8
  low-grade-fever: 0.5
  murphy-sign: 0.8
  nausea: 0.8
  neutrophilia: 0.5
  overweight: 0.5
  pain-after-fatty-meals: 0.5
  pain-radiating-to-back: 0.2
  pain-radiating-to-right-shoulder: 0.5
  palpable-gallbladder: 0.025
  pleuritic-chest-pain: 0.025
  postprandial-pain: 0.5
  rebound-tenderness: 0.2
  recurrent-abdominal-pain: 0.2
  respiratory-failure: 0.025
  ruq-pain: 0.8
  ruq-tenderness: 0.985
  severe-abdominal-pain: 0.5
  shoulder-pain: 0.2
  sudden-abdominal-pain: 0.2
  sudden-onset: 0.2
  sweating: 0.025
  tachycardia: 0.5
  tachypnea: 0.025
  upper-abdominal-pain: 0.985
  vomiting: 0.8
