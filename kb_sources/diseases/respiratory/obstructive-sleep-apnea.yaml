# yaml-language-server: $schema=../../schema/disease.json
name: Obstructive sleep apnea
synonyms:
  - obstructive sleep apnea syndrome
  - obstructive sleep apnea-hypopnea syndrome
  - OSA
  - OSAS
  - sleep apnea
  - sleep apnoea
mondo: MONDO:0007147
icd10cm: [G47.33, G47.30]
icd9cm: ["327.23", "780.53", "780.57"]
expected: 0.0005
ages: {"<15": 0.3, 15-44: 0.7, 45-64: 1.7, 65+: 1.2}
usual_ages: {from: 27, to: 74}
sexes: {male: 2.3, female: 1}
urgency: routine
course: chronic
causes:
  atrial-fibrillation: 0.03
  cor-pulmonale: 0.03
  essential-hypertension: 0.3
risks:
  alcohol-use: 1.1
  central-obesity: 3.5
  known-down-syndrome: 7
  known-hypothyroidism: 1.3
  known-type-2-diabetes: 1.4
  obesity: 3.5
  sedative-use: 1.4
  sedentary: 1.3
  severe-obesity: 8
  smoking: 1.1
findings:
  abnormal-sleep-study: 0.95
  anxiety: 0.03
  bedwetting: 0.03
  bilateral-leg-edema: 0.03
  bruxism: 0.1
  central-apneas: 0.015
  chronic-nasal-obstruction: 0.14
  course-days: 0.01
  course-months: 0.95
  course-weeks: 0.04
  crowded-oropharynx: 0.42
  daytime-sleepiness: 0.75
  depressed-mood: 0.17
  dry-mouth: 0.45
  elevated-blood-pressure: 0.42
  enlarged-adenoids: 0.05
  enlarged-tonsils: 0.17
  erectile-dysfunction: 0.17
  erythrocytosis: 0.03
  exertional-dyspnea: 0.03
  fatigue: 0.66
  fragmented-sleep: 0.5
  functional-impairment: 0.17
  generalized-weakness: 0.3
  gradual-onset: 0.3
  headache: 0.38
  heartburn: 0.15
  high-bicarbonate: 0.03
  hypercapnia: 0.03
  hypersomnia: 0.17
  hypoxemia: 0.03
  incidental-presentation: 0.17
  insomnia: 0.5
  irritability: 0.28
  jugular-venous-distension: 0.03
  known-atrial-fibrillation: 0.03
  known-depression: 0.03
  known-hypertension: 0.42
  known-sleep-apnea: 0.17
  large-neck: 0.66
  loud-p2: 0.03
  low-libido: 0.17
  macroglossia: 0.15
  malaise: 0.23
  memory-loss: 0.17
  morning-headache: 0.35
  mouth-breathing: 0.3
  nasal-congestion: 0.17
  night-sweats: 0.12
  nocturia: 0.4
  overweight: 0.85
  palpitations: 0.03
  paroxysmal-nocturnal-dyspnea: 0.15
  poor-concentration: 0.42
  pulmonary-hypertension: 0.03
  recurrent-headache: 0.17
  resistant-hypertension: 0.17
  road-accident: 0.03
  septal-deviation: 0.1
  sleep-attacks: 0.12
  small-chin: 0.1
  snoring: 0.92
  sore-throat: 0.1
  unrefreshing-sleep: 0.66
  weight-gain: 0.17
  witnessed-apnea: 0.66
  worse-in-morning: 0.17
