# yaml-language-server: $schema=../../schema/disease.json
name: Pulmonary tuberculosis
synonyms:
  - active tuberculosis
  - miliary tuberculosis
  - reactivation tuberculosis
  - TB
  - tuberculosis
mondo: MONDO:0006052
icd10cm: [A15.0, A15.5, A15.6, A15.7, A15.9]
icd9cm: ["010", "011", "012", "018"]
urgency: urgent
course: chronic
causes:
  anemia-of-chronic-disease: 0.3
  bronchiectasis: 0.08
  spontaneous-pneumothorax: 0.01
  syndrome-of-inappropriate-antidiuresis: 0.05
risks:
  africa-travel: 6
  asian-ancestry: 4
  crowded-living: 4
  healthcare-worker: 1.7
  heavy-alcohol-use: 2.3
  homeless-or-prison: 11
  immigrant: 20
  injection-drug-use: 3
  known-diabetes: 1.6
  known-hiv: 14
  known-immunocompromise: 4
  prior-tuberculosis: 20
  silica-exposure: 7
  smoking: 1.4
  tnf-inhibitor-use: 9
  tropical-travel: 3.5
  tuberculosis-contact: 80
findings:
  acid-fast-bacilli: 0.8
  anemia: 0.5
  anorexia: 0.5
  antibiotic-failure: 0.2
  bilateral-infiltrates: 0.025
  cachexia: 0.2
  calcified-granuloma: 0.2
  caseating-granulomas: 0.8
  cervical-lymphadenopathy: 0.2
  chest-dullness: 0.2
  chills: 0.2
  choroidal-tubercles: 0.025
  chronic-cough: 0.8
  clubbing: 0.025
  consolidation-signs: 0.025
  cough: 0.8
  course-months: 0.8
  course-weeks: 0.5
  crackles: 0.5
  decreased-breath-sounds: 0.2
  dry-cough: 0.2
  dyspnea: 0.2
  erythema-nodosum: 0.025
  exertional-dyspnea: 0.2
  exudative-effusion: 0.2
  fatigue: 0.8
  fever: 0.8
  focal-crackles: 0.2
  generalized-lymphadenopathy: 0.025
  gradual-onset: 0.5
  hemoptysis: 0.5
  hepatomegaly: 0.025
  high-crp: 0.5
  high-esr: 0.8
  hilar-lymphadenopathy: 0.2
  hyponatremia: 0.2
  leukocytosis: 0.2
  lobar-consolidation: 0.2
  low-grade-fever: 0.5
  lung-cavity: 0.5
  lung-granulomas: 0.5
  lung-nodule: 0.2
  malaise: 0.5
  miliary-pattern: 0.2
  multiple-lung-nodules: 0.025
  night-sweats: 0.8
  pallor: 0.2
  pleural-effusion: 0.2
  pleuritic-chest-pain: 0.2
  positive-tuberculin-test: 0.8
  productive-cough: 0.8
  pulmonary-infiltrate: 0.8
  purulent-sputum: 0.2
  splenomegaly: 0.025
  tachycardia: 0.2
  tachypnea: 0.2
  thin-habitus: 0.2
  underweight: 0.2
  unilateral-chest-pain: 0.025
  unilateral-decreased-breath-sounds: 0.2
  upper-lobe-cavity: 0.5
  upper-lobe-opacity: 0.8
  weight-loss: 0.8
