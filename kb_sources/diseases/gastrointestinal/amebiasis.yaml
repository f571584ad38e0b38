# yaml-language-server: $schema=../../schema/disease.json
name: Amebiasis
synonyms:
  - amebic colitis
  - amebic dysentery
  - amebic liver abscess
  - amoebiasis
  - Entamoeba histolytica infection
mondo: MONDO:0005644
icd10cm: [A06.0, A06.1, A06.2, A06.3, A06.9]
# The survey has no record under 006, so it borrows a share of a neighbouring code.
icd9cm: [{code: "007", share: 0.1}]
urgency: urgent
course: acute
causes:
  toxic-megacolon: 0.005
risks:
  africa-travel: 25
  high-risk-sex: 1.5
  immigrant: 15
  known-hiv: 3
  sex-between-men: 4
  suspect-food: 4
  tropical-travel: 55
  untreated-water: 20
findings:
  abdominal-pain: 0.8
  abdominal-tenderness: 0.8
  anemia: 0.2
  anorexia: 0.5
  bloody-diarrhea: 0.5
  chills: 0.2
  chronic-diarrhea: 0.2
  colonic-wall-thickening: 0.025
  cough: 0.025
  course-days: 0.5
  course-months: 0.2
  course-weeks: 0.5
  crampy-abdominal-pain: 0.5
  dehydration: 0.2
  diarrhea: 0.8
  entamoeba: 0.985
  fatigue: 0.2
  fecal-leukocytes: 0.2
  fecal-occult-blood: 0.8
  fecal-urgency: 0.025
  fever: 0.5
  flask-shaped-ulcers: 0.5
  flatulence: 0.025
  foul-smelling-stool: 0.025
  friable-colonic-mucosa: 0.2
  gradual-onset: 0.5
  hepatomegaly: 0.5
  high-alkaline-phosphatase: 0.2
  high-crp: 0.5
  high-esr: 0.5
  high-fever: 0.2
  high-ggt: 0.2
  high-transaminases: 0.2
  hyperbilirubinemia: 0.025
  hypoalbuminemia: 0.2
  ill-appearance: 0.2
  jaundice: 0.025
  left-shift: 0.025
  leukocytosis: 0.5
  liver-abscess: 0.5
  liver-cysts: 0.2
  liver-mass: 0.2
  lower-abdominal-pain: 0.2
  lower-abdominal-tenderness: 0.2
  malaise: 0.5
  mucus-in-stool: 0.5
  nausea: 0.2
  neutrophilia: 0.2
  night-sweats: 0.2
  pain-radiating-to-right-shoulder: 0.025
  pleural-effusion: 0.025
  pleuritic-chest-pain: 0.025
  recent-diarrheal-illness: 0.2
  rectal-pain: 0.025
  rlq-mass: 0.025
  rlq-pain: 0.025
  ruq-pain: 0.5
  ruq-tenderness: 0.5
  shoulder-pain: 0.025
  stool-parasites: 0.5
  tachycardia: 0.2
  tender-hepatomegaly: 0.2
  tender-liver: 0.5
  tenesmus: 0.2
  unilateral-decreased-breath-sounds: 0.025
  vomiting: 0.025
  watery-diarrhea: 0.2
  weight-loss: 0.5
