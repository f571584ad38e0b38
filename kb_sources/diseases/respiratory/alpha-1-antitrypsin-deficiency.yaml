# yaml-language-server: $schema=../../schema/disease.json
name: Alpha-1 antitrypsin deficiency
synonyms:
  - A1AT deficiency
  - AATD
  - alpha-1 proteinase inhibitor deficiency
  - alpha-1-antitrypsin deficiency
mondo: MONDO:0013282
icd10cm: [E88.01]
icd9cm: ["273.4"]
urgency: routine
course: chronic
causes:
  bronchiectasis: 0.15
  chronic-obstructive-pulmonary-disease: 0.65
  cirrhosis: 0.1
risks:
  family-liver-disease: 20
  family-lung-disease: 30
  family-similar-illness: 3
  northern-european-ancestry: 2.8
  smoking: 1.5
findings:
  abdominal-distension: 0.025
  ascites: 0.025
  barrel-chest: 0.5
  basal-emphysema: 0.8
  bronchial-dilation: 0.2
  chronic-cough: 0.5
  cirrhosis-on-biopsy: 0.2
  clubbing: 0.025
  cough: 0.5
  course-days: 0.025
  course-months: 0.985
  course-weeks: 0.025
  crackles: 0.025
  cyanosis: 0.025
  decreased-breath-sounds: 0.5
  dry-cough: 0.2
  dyspnea: 0.8
  exercise-intolerance: 0.5
  exertional-desaturation: 0.025
  exertional-dyspnea: 0.8
  fatigue: 0.5
  fever: 0.025
  fixed-obstruction: 0.5
  gradual-onset: 0.5
  growth-delay: 0.025
  hepatomegaly: 0.2
  high-alkaline-phosphatase: 0.2
  high-transaminases: 0.5
  hyperbilirubinemia: 0.2
  hyperresonance: 0.5
  hypoalbuminemia: 0.025
  hypoxemia: 0.2
  increased-lung-volumes: 0.5
  inhaler-use: 0.2
  jaundice: 0.2
  known-asthma: 0.2
  known-cirrhosis: 0.025
  known-copd: 0.2
  known-liver-disease: 0.2
  leg-edema: 0.025
  low-alpha-1-antitrypsin: 0.985
  low-dlco: 0.8
  lung-hyperinflation: 0.8
  neonatal-jaundice: 0.025
  nodular-liver: 0.025
  obstructive-spirometry: 0.8
  palmar-erythema: 0.025
  pas-positive-liver-globules: 0.5
  pneumothorax-on-imaging: 0.025
  portal-hypertension: 0.025
  productive-cough: 0.5
  progressive-dyspnea: 0.8
  prolonged-expiration: 0.5
  prolonged-pt: 0.025
  pursed-lip-breathing: 0.2
  purulent-sputum: 0.2
  recurrent-respiratory-infections: 0.2
  respiratory-distress: 0.025
  spider-angiomas: 0.025
  splenomegaly: 0.025
  subcutaneous-nodules: 0.025
  tachypnea: 0.2
  thin-habitus: 0.2
  thrombocytopenia: 0.025
  underweight: 0.025
  weight-loss: 0.2
  wheezing: 0.5
