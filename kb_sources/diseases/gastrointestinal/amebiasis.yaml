# yaml-language-server: $schema=../../schema/disease.json
name: Amebiasis
synonyms: [amebic colitis, amebic dysentery, amoebiasis, Entamoeba histolytica infection, intestinal amebiasis]
mondo: MONDO:0005644
icd10cm: [A06.0, A06.1, A06.2, A06.3, A06.9]
# The survey has no record under 006, so it borrows a share of a neighbouring code.
icd9cm: [{code: "007", share: 0.1}]
expected: 0.000015
ages: {"<15": 0.7, 15-44: 1.4, 45-64: 1, 65+: 0.5}
usual_ages: {from: 4, to: 66}
sexes: {male: 1.5, female: 1}
urgency: urgent
course: acute
causes:
  amebic-liver-abscess: 0.06
  toxic-megacolon: 0.005
risks:
  africa-travel: 25
  anal-intercourse: 3
  high-risk-sex: 1.5
  immigrant: 15
  known-hiv: 3
  latin-america-stay: 4
  sex-between-men: 4
  south-asia-stay: 6
  suspect-food: 4
  tropical-travel: 55
  untreated-water: 20
findings:
  abdominal-pain: 0.66
  abdominal-tenderness: 0.66
  anemia: 0.17
  anorexia: 0.42
  bloating: 0.18
  bloody-diarrhea: 0.6
  chills: 0.17
  chronic-diarrhea: 0.17
  colonic-mass: 0.03
  colonic-ulcers: 0.55
  colonic-wall-thickening: 0.03
  cough: 0.03
  course-days: 0.37
  course-hours: 0.03
  course-months: 0.17
  course-weeks: 0.43
  crampy-abdominal-pain: 0.42
  dehydration: 0.17
  diarrhea: 0.85
  entamoeba: 0.88
  fatigue: 0.3
  fecal-leukocytes: 0.17
  fecal-occult-blood: 0.66
  fecal-urgency: 0.2
  fever: 0.3
  flask-shaped-ulcers: 0.42
  flatulence: 0.2
  foul-smelling-stool: 0.03
  friable-colonic-mucosa: 0.17
  gradual-onset: 0.42
  hepatomegaly: 0.08
  high-alkaline-phosphatase: 0.08
  high-crp: 0.42
  high-esr: 0.42
  high-fever: 0.17
  high-ggt: 0.08
  high-transaminases: 0.17
  hyperbilirubinemia: 0.03
  hypoalbuminemia: 0.17
  ileocecal-thickening: 0.15
  ill-appearance: 0.17
  jaundice: 0.03
  left-shift: 0.03
  leukocytosis: 0.42
  liver-abscess: 0.08
  liver-cysts: 0.02
  liver-mass: 0.03
  lower-abdominal-pain: 0.17
  lower-abdominal-tenderness: 0.17
  malaise: 0.42
  mucus-in-stool: 0.42
  nausea: 0.17
  neutrophilia: 0.17
  night-sweats: 0.17
  pain-radiating-to-right-shoulder: 0.03
  pleural-effusion: 0.03
  pleuritic-chest-pain: 0.03
  proctitis-on-endoscopy: 0.15
  recent-diarrheal-illness: 0.17
  rectal-pain: 0.03
  rlq-mass: 0.03
  rlq-pain: 0.03
  ruq-pain: 0.1
  ruq-tenderness: 0.1
  shoulder-pain: 0.03
  stool-parasites: 0.42
  tachycardia: 0.17
  tender-hepatomegaly: 0.06
  tender-liver: 0.07
  tenesmus: 0.35
  unilateral-decreased-breath-sounds: 0.03
  vomiting: 0.1
  watery-diarrhea: 0.17
  weight-loss: 0.42
