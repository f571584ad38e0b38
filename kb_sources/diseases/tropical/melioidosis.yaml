# yaml-language-server: $schema=../../schema/disease.json
name: Melioidosis
synonyms:
  - Burkholderia pseudomallei infection
  - Whitmore disease
  - Whitmore's disease
mondo: MONDO:0017775
icd10cm: [A24.1, A24.2, A24.3, A24.9]
expected: 0.0000005
ages: {"<15": 0.25, 15-44: 0.8, 45-64: 1.8, 65+: 1.2}
usual_ages: {from: 18, to: 74}
sexes: {male: 2.3, female: 1}
urgency: urgent
course: acute
causes:
  sepsis: 0.4
risks:
  freshwater-exposure: 15
  heavy-alcohol-use: 4
  known-diabetes: 4.8
  known-kidney-disease: 2.5
  rural-residence: 4
  soil-exposure: 25
  south-asia-stay: 25
  southeast-asia-stay: 70
  tropical-travel: 50
findings:
  abdominal-pain: 0.27
  abscess-on-imaging: 0.5
  altered-mental-status: 0.18
  anemia: 0.48
  anorexia: 0.38
  antibiotic-failure: 0.42
  burkholderia-pseudomallei: 0.95
  chills: 0.48
  cough: 0.55
  course-days: 0.5
  course-hours: 0.08
  course-months: 0.12
  course-weeks: 0.3
  crackles: 0.35
  dyspnea: 0.42
  dysuria: 0.09
  fatigue: 0.45
  fever: 0.92
  fluctuant-swelling: 0.15
  generalized-weakness: 0.2
  gram-negative-rods: 0.62
  headache: 0.17
  hepatomegaly: 0.17
  hepatosplenic-microabscesses: 0.27
  high-creatinine: 0.32
  high-crp: 0.93
  high-esr: 0.7
  high-fever: 0.48
  high-hba1c: 0.5
  high-transaminases: 0.45
  hyperglycemia: 0.58
  hyponatremia: 0.45
  hypotension: 0.25
  hypoxemia: 0.28
  jaundice: 0.12
  joint-pain: 0.18
  leukocytosis: 0.68
  liver-abscess: 0.17
  lobar-consolidation: 0.42
  lung-cavity: 0.17
  lymphadenopathy: 0.12
  malaise: 0.48
  monoarthritis: 0.1
  multiple-lung-nodules: 0.25
  myalgia: 0.15
  necrotizing-granulomas: 0.06
  neutrophilia: 0.65
  night-sweats: 0.17
  pleural-effusion: 0.17
  pleuritic-chest-pain: 0.2
  positive-blood-culture: 0.58
  positive-wound-culture: 0.22
  productive-cough: 0.42
  prolonged-fever: 0.42
  shock: 0.18
  skin-ulcer: 0.1
  splenic-lesions: 0.25
  splenomegaly: 0.17
  tachycardia: 0.62
  tachypnea: 0.4
  tender-prostate: 0.08
  thrombocytopenia: 0.25
  upper-lobe-opacity: 0.22
  vomiting: 0.18
  weight-loss: 0.33
