# yaml-language-server: $schema=../../schema/disease.json
name: Obstructive sleep apnea
synonyms:
  - obstructive sleep apnea syndrome
  - obstructive sleep apnea-hypopnea syndrome
  - OSA
  - sleep apnea
mondo: MONDO:0007147
icd10cm: [G47.33, G47.30]
icd9cm: ["327.23", "780.53", "780.57"]
urgency: routine
course: chronic
causes:
  atrial-fibrillation: 0.03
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
  abnormal-sleep-study: 0.985
  agitation: 0.025
  anxiety: 0.025
  bilateral-leg-edema: 0.025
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
  known-hypertension: 0.5
  known-sleep-apnea: 0.2
  large-neck: 0.8
  loud-p2: 0.025
  low-libido: 0.2
  macroglossia: 0.025
  memory-loss: 0.2
  morning-headache: 0.5
  nasal-congestion: 0.2
  night-sweats: 0.025
  nocturia: 0.2
  otitis-media: 0.025
  palpitations: 0.025
  paroxysmal-nocturnal-dyspnea: 0.025
  poor-concentration: 0.5
  pulmonary-hypertension: 0.025
  recent-trauma: 0.025
  recurrent-headache: 0.2
  resistant-hypertension: 0.2
  snoring: 0.985
  unrefreshing-sleep: 0.8
  urinary-incontinence: 0.025
  weight-gain: 0.2
  witnessed-apnea: 0.8
  worse-in-morning: 0.2
