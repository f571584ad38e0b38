# yaml-language-server: $schema=../../schema/disease.json
name: Aspergilloma
synonyms:
  - pulmonary aspergilloma
  - fungus ball
  - fungal ball of the lung
  - chronic pulmonary aspergillosis
  - chronic cavitary pulmonary aspergillosis
mondo: MONDO:0000266
icd10cm: [B44.1]
expected: 0.000015
ages: {"<15": 0.03, 15-44: 0.6, 45-64: 1.6, 65+: 1.6}
usual_ages: {from: 29, to: 76}
sexes: {male: 1.8, female: 1}
urgency: urgent
course: chronic
risks:
  known-bronchiectasis: 10
  known-copd: 4
  known-diabetes: 1.6
  known-immunocompromise: 2
  known-sarcoidosis: 12
  prior-lung-surgery: 5
  prior-tuberculosis: 70
  smoking: 1.8
findings:
  anemia: 0.28
  anorexia: 0.18
  aspergillus: 0.55
  aspergillus-antibodies: 0.85
  beta-d-glucan: 0.2
  bronchial-dilation: 0.3
  chest-pain: 0.25
  chronic-cough: 0.55
  clubbing: 0.1
  cough: 0.78
  course-days: 0.12
  course-hours: 0.05
  course-months: 0.6
  course-weeks: 0.23
  crackles: 0.28
  decreased-breath-sounds: 0.2
  dyspnea: 0.38
  emphysema-on-imaging: 0.25
  fatigue: 0.38
  fever: 0.2
  galactomannan: 0.35
  hemoptysis: 0.72
  high-crp: 0.45
  high-esr: 0.45
  high-ige: 0.2
  intracavitary-ball: 0.88
  leukocytosis: 0.2
  low-grade-fever: 0.14
  lung-cavity: 0.92
  lung-mass: 0.15
  lung-nodule: 0.2
  malaise: 0.2
  massive-hemoptysis: 0.18
  night-sweats: 0.12
  pleural-thickening: 0.45
  productive-cough: 0.45
  septate-hyphae: 0.55
  upper-lobe-cavity: 0.75
  upper-lobe-opacity: 0.8
  weight-loss: 0.35
