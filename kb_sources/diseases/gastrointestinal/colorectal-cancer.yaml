# yaml-language-server: $schema=../../schema/disease.json
name: Colorectal cancer
synonyms:
  - bowel cancer
  - colon adenocarcinoma
  - colon cancer
  - colonic adenocarcinoma
  - colorectal carcinoma
  - rectal cancer
mondo: MONDO:0005575
icd10cm: [C18, C19, C20]
icd9cm: ["153", "154.0", "154.1"]
urgency: urgent
course: chronic
causes:
  deep-vein-thrombosis: 0.02
  iron-deficiency-anemia: 0.4
  small-bowel-obstruction: 0.02
risks:
  family-cancer: 1.3
  family-colorectal-cancer: 3.5
  heavy-alcohol-use: 1.4
  heavy-smoking: 1.4
  known-inflammatory-bowel-disease: 3
  obesity: 1.3
  prior-colon-polyps: 3
  rich-diet: 1.4
  smoking: 1.2
findings:
  abdominal-distension: 0.2
  abdominal-lymphadenopathy: 0.025
  abdominal-mass: 0.2
  abdominal-pain: 0.5
  abdominal-tenderness: 0.2
  alternating-bowel-habit: 0.2
  anemia: 0.8
  anorexia: 0.2
  ascites: 0.025
  bloating: 0.2
  cachexia: 0.025
  change-in-bowel-habit: 0.5
  colonic-mass: 0.985
  colonic-polyps: 0.2
  colonic-stricture: 0.2
  colonic-wall-thickening: 0.2
  conjunctival-pallor: 0.2
  constipation: 0.5
  course-days: 0.2
  course-months: 0.8
  course-weeks: 0.2
  crampy-abdominal-pain: 0.2
  diarrhea: 0.2
  dilated-colon: 0.025
  early-satiety: 0.025
  exertional-dyspnea: 0.2
  fatigue: 0.5
  fecal-occult-blood: 0.8
  fecal-urgency: 0.025
  flow-murmur: 0.025
  generalized-weakness: 0.2
  gradual-onset: 0.5
  hematochezia: 0.5
  hepatomegaly: 0.2
  high-alkaline-phosphatase: 0.2
  high-cea: 0.5
  high-rdw: 0.2
  high-tibc: 0.2
  high-transaminases: 0.2
  hypochromia: 0.2
  incidental-presentation: 0.2
  jaundice: 0.025
  koilonychia: 0.025
  liver-metastases: 0.2
  llq-mass: 0.025
  llq-pain: 0.025
  low-ferritin: 0.5
  low-serum-iron: 0.5
  low-transferrin-saturation: 0.2
  lower-abdominal-pain: 0.2
  melena: 0.2
  microcytosis: 0.5
  mucus-in-stool: 0.025
  multiple-lung-nodules: 0.025
  narrow-stools: 0.2
  night-sweats: 0.025
  obstipation: 0.025
  pallor: 0.5
  pica: 0.025
  positive-blood-culture: 0.025
  rectal-mass: 0.2
  rectal-pain: 0.025
  rlq-mass: 0.025
  rlq-pain: 0.025
  ruq-pain: 0.025
  ruq-tenderness: 0.025
  tenesmus: 0.2
  thrombocytosis: 0.025
  valve-vegetation: 0.025
  viridans-or-enterococcus: 0.025
  vomiting: 0.025
  weight-loss: 0.5
