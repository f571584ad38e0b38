# yaml-language-server: $schema=../../schema/disease.json
name: Colorectal cancer
synonyms: [bowel cancer, colon adenocarcinoma, colon cancer, colonic adenocarcinoma, colorectal adenocarcinoma, colorectal carcinoma, CRC, rectal adenocarcinoma, rectal cancer, sigmoid colon cancer]
mondo: MONDO:0005575
icd10cm: [C18, C19, C20]
icd9cm: ["153", "154.0", "154.1"]
expected: 0.0012
ages: {"<15": 0.002, 15-44: 0.15, 45-64: 1.4, 65+: 3.3}
usual_ages: {from: 41, to: 87}
sexes: {male: 1.3, female: 1}
urgency: urgent
course: chronic
causes:
  deep-vein-thrombosis: 0.02
  intestinal-perforation: 0.03
  iron-deficiency-anemia: 0.4
  large-bowel-obstruction: 0.1
  liver-metastases: 0.18
  peritoneal-carcinomatosis: 0.05
  pulmonary-metastases: 0.06
  small-bowel-obstruction: 0.02
risks:
  chemotherapy: 4
  family-cancer: 1.3
  family-colorectal-cancer: 3.5
  heavy-alcohol-use: 1.4
  heavy-smoking: 1.4
  iron-supplement-use: 2.5
  known-anemia: 2
  known-colorectal-cancer: 15
  known-inflammatory-bowel-disease: 3
  obesity: 1.3
  pelvic-radiation: 2
  prior-colon-polyps: 3
  rich-diet: 1.4
  smoking: 1.2
findings:
  abdominal-distension: 0.17
  abdominal-lymphadenopathy: 0.03
  abdominal-mass: 0.17
  abdominal-pain: 0.42
  abdominal-tenderness: 0.17
  adenocarcinoma-histology: 0.88
  adenomatous-histology: 0.15
  alternating-bowel-habit: 0.17
  anemia: 0.5
  anorexia: 0.28
  ascites: 0.03
  bloating: 0.25
  bowel-perforation-seen: 0.03
  cdx2-positive: 0.25
  change-in-bowel-habit: 0.52
  ck20-positive: 0.25
  colonic-cutoff: 0.1
  colonic-mass: 0.93
  colonic-polyps: 0.17
  colonic-stricture: 0.17
  colonic-wall-thickening: 0.17
  conjunctival-pallor: 0.17
  constipation: 0.42
  course-days: 0.07
  course-hours: 0.03
  course-months: 0.68
  course-weeks: 0.22
  crampy-abdominal-pain: 0.17
  desmoplastic-stroma: 0.3
  diarrhea: 0.25
  distant-metastases: 0.22
  dizziness: 0.1
  exercise-intolerance: 0.15
  exertional-dyspnea: 0.17
  fatigue: 0.42
  fdg-avid-lesion: 0.2
  fecal-occult-blood: 0.66
  fecal-urgency: 0.12
  flatulence: 0.1
  generalized-weakness: 0.17
  gradual-onset: 0.42
  hematochezia: 0.52
  hepatomegaly: 0.08
  high-alkaline-phosphatase: 0.17
  high-cea: 0.42
  high-transaminases: 0.17
  incidental-presentation: 0.17
  kras-mutation: 0.25
  liver-metastases: 0.17
  llq-mass: 0.03
  llq-pain: 0.14
  local-invasion: 0.15
  low-ferritin: 0.42
  low-serum-iron: 0.42
  low-transferrin-saturation: 0.17
  lower-abdominal-pain: 0.28
  lung-metastases: 0.07
  melena: 0.1
  microcytosis: 0.42
  mismatch-repair-deficiency: 0.12
  mucus-in-stool: 0.12
  narrow-stools: 0.17
  nausea: 0.12
  nodal-metastases: 0.35
  obstipation: 0.03
  painless-rectal-bleeding: 0.28
  pallor: 0.42
  peritoneal-nodules: 0.06
  progressive-course: 0.3
  rectal-mass: 0.17
  rectal-pain: 0.06
  recurrent-abdominal-pain: 0.18
  rlq-mass: 0.07
  rlq-pain: 0.09
  ruq-pain: 0.03
  signet-ring-cells: 0.02
  tenesmus: 0.17
  thrombocytosis: 0.15
  vomiting: 0.07
  weight-loss: 0.48
