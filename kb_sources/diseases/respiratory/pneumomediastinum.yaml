# yaml-language-server: $schema=../../schema/disease.json
name: Pneumomediastinum
synonyms:
  - spontaneous pneumomediastinum
  - mediastinal emphysema
  - Hamman syndrome
icd10cm: [J98.2]
expected: 0.00005
ages: {"<15": 0.8, 15-44: 2.3, 45-64: 0.35, 65+: 0.3}
usual_ages: {from: 12, to: 55}
sexes: {male: 3, female: 1}
urgency: urgent
course: acute
risks:
  air-pressure-change: 8
  cannabis-use: 3
  chest-trauma: 6
  cocaine-use: 6
  in-labor: 8
  known-asthma: 3.5
  known-interstitial-lung-disease: 8
  mechanical-ventilation: 8
  recent-covid: 3
  recent-respiratory-infection: 2.5
  smoking: 1.4
  strenuous-exercise: 4
  vaping: 4
findings:
  anxiety: 0.18
  back-pain: 0.12
  chest-pain: 0.8
  chest-pain-radiating-to-back: 0.14
  chest-tightness: 0.25
  cough: 0.38
  course-days: 0.19
  course-hours: 0.8
  course-weeks: 0.01
  dysphagia: 0.2
  dyspnea: 0.55
  facial-swelling: 0.08
  globus: 0.1
  hamman-sign: 0.28
  high-crp: 0.2
  hoarseness: 0.14
  hyponasal-voice: 0.07
  hypoxemia: 0.08
  leukocytosis: 0.35
  low-grade-fever: 0.1
  muffled-heart-sounds: 0.06
  nausea: 0.22
  neck-pain: 0.42
  odynophagia: 0.28
  pain-worse-supine: 0.15
  pleuritic-chest-pain: 0.55
  pneumomediastinum: 0.95
  pneumothorax-on-imaging: 0.1
  retching: 0.18
  sharp-chest-pain: 0.42
  soft-tissue-gas: 0.5
  sore-throat: 0.25
  subcutaneous-emphysema: 0.65
  substernal-chest-pain: 0.6
  sudden-chest-pain: 0.6
  sudden-dyspnea: 0.32
  symptoms-after-vomiting: 0.14
  tachycardia: 0.32
  tachypnea: 0.25
  tall-thin-habitus: 0.22
  tender-neck-swelling: 0.2
  throat-tightness: 0.15
  vomiting: 0.22
  wheezing: 0.16
