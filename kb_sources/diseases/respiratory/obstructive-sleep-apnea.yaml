# yaml-language-server: $schema=../../schema/disease.json
name: Obstructive sleep apnea
synonyms:
  - obstructive sleep apnea syndrome
  - obstructive sleep apnea-hypopnea syndrome
  - OSA
  - sleep apnea
icd9cm: ["327.23", "780.53", "780.57"]
findings:
  abnormal-sleep-study: 0.985
  agitation: 0.025
  alcohol-use: 0.2
  anxiety: 0.025
  bilateral-leg-edema: 0.025
  central-obesity: 0.2
  course-months: 0.985
  course-weeks: 0.025
  crowded-oropharynx: 0.5
  daytime-sleepiness: 0.8
  depressed-mood: 0.2
  dry-mouth: 0.2
  elevated-blood-pressure: 0.5
  enlarged-tonsils: 0.2
  erectile-dysfunction: 0.2
  erythrocytosis: 0.025
  exertional-dyspnea: 0.025
  fatigue: 0.8
  functional-impairment: 0.2
  headache: 0.2
  heartburn: 0.025
  high-bicarbonate: 0.025
  hypercapnia: 0.025
  hypersomnia: 0.2
  hypoxemia: 0.025
  incidental-presentation: 0.2
  insomnia: 0.2
  irritability: 0.2
  jugular-venous-distension: 0.025
  known-atrial-fibrillation: 0.025
  known-depression: 0.025
  known-hyperlipidemia: 0.2
  known-hypertension: 0.5
  known-sleep-apnea: 0.2
  known-type-2-diabetes: 0.2
  large-neck: 0.8
  loud-p2: 0.025
  low-libido: 0.2
  macroglossia: 0.025
  memory-loss: 0.2
  morning-headache: 0.5
  nasal-congestion: 0.2
  night-sweats: 0.025
  nocturia: 0.2
  obesity: 0.8
  otitis-media: 0.025
  palpitations: 0.025
  paroxysmal-nocturnal-dyspnea: 0.025
  poor-concentration: 0.5
  pulmonary-hypertension: 0.025
  recent-trauma: 0.025
  recurrent-headache: 0.2
  resistant-hypertension: 0.2
  sedative-use: 0.025
  sedentary: 0.2
  severe-obesity: 0.5
  smoking: 0.2
  snoring: 0.985
  unrefreshing-sleep: 0.8
  urinary-incontinence: 0.025
  weight-gain: 0.2
  witnessed-apnea: 0.8
  worse-in-morning: 0.2
