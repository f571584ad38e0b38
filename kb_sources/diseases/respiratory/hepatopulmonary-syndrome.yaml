# yaml-language-server: $schema=../../schema/disease.json
name: Hepatopulmonary syndrome
synonyms:
  - intrapulmonary vascular dilatation of cirrhosis
  - liver-related hypoxemia
  - hepato-pulmonary shunting
mondo: MONDO:0004694
icd10cm: [K76.81]
expected: 0.00001
ages: {"<15": 0.3, 15-44: 0.5, 45-64: 2, 65+: 1.2}
usual_ages: {from: 27, to: 71}
sexes: {male: 1.2, female: 1}
urgency: urgent
course: chronic
risks:
  heavy-alcohol-use: 3
  known-cirrhosis: 80
  known-viral-hepatitis: 8
findings:
  abdominal-distension: 0.38
  alkalemia: 0.35
  ascites: 0.51
  bilateral-leg-edema: 0.34
  bloating: 0.23
  caput-medusae: 0.12
  clubbing: 0.52
  course-days: 0.06
  course-hours: 0.01
  course-months: 0.75
  course-weeks: 0.18
  cyanosis: 0.45
  dark-urine: 0.21
  dizziness: 0.1
  dyspnea: 0.9
  dyspnea-worse-upright: 0.58
  erythrocytosis: 0.1
  esophageal-varices: 0.55
  exercise-intolerance: 0.52
  exertional-desaturation: 0.68
  exertional-dyspnea: 0.82
  fatigue: 0.58
  generalized-weakness: 0.26
  gradual-onset: 0.65
  hepatomegaly: 0.2
  high-aa-gradient: 0.95
  high-transaminases: 0.47
  hyperbilirubinemia: 0.6
  hypoalbuminemia: 0.64
  hypocapnia: 0.55
  hypoxemia: 0.92
  jaundice: 0.38
  known-liver-disease: 0.88
  low-dlco: 0.82
  malaise: 0.2
  nodular-liver: 0.55
  palmar-erythema: 0.21
  portal-hypertension: 0.55
  progressive-course: 0.33
  progressive-dyspnea: 0.62
  prolonged-pt: 0.6
  refractory-hypoxemia: 0.2
  right-to-left-shunt: 0.92
  severe-hypoxemia: 0.35
  spider-angiomas: 0.62
  splenomegaly: 0.38
  tachypnea: 0.32
  telangiectasias: 0.25
  thrombocytopenia: 0.6
