# yaml-language-server: $schema=../../schema/disease.json
name: Subacute thyroiditis
synonyms: [de Quervain thyroiditis, painful thyroiditis, subacute granulomatous thyroiditis]
mondo: MONDO:0006982
icd10cm: [E06.1]
icd9cm: ["245.1", "245.9"]
urgency: routine
course: acute
causes:
  hyperthyroidism: 0.5
risks:
  recent-respiratory-infection: 10
  recent-sore-throat: 10
findings:
  agitation: 0.025
  anemia: 0.2
  anxiety: 0.5
  chest-pain-radiating-to-arm-or-jaw: 0.2
  chills: 0.025
  cold-intolerance: 0.025
  course-days: 0.5
  course-months: 0.025
  course-weeks: 0.5
  diarrhea: 0.2
  diffuse-goiter: 0.5
  dysphagia: 0.2
  ear-pain: 0.2
  elevated-blood-pressure: 0.2
  fatigue: 0.5
  fever: 0.5
  flu-like-illness: 0.2
  flushing: 0.025
  goiter: 0.8
  granulomatous-thyroiditis: 0.8
  headache: 0.025
  heat-intolerance: 0.5
  high-alkaline-phosphatase: 0.025
  high-crp: 0.8
  high-esr: 0.985
  high-thyroid-hormone: 0.8
  high-tsh: 0.025
  hoarseness: 0.025
  hyperreflexia: 0.2
  increased-appetite: 0.025
  insomnia: 0.2
  irritability: 0.2
  jaw-pain: 0.2
  leukocytosis: 0.2
  lid-lag: 0.025
  low-grade-fever: 0.5
  low-radioiodine-uptake: 0.985
  low-thyroid-hormone: 0.025
  low-tsh: 0.8
  malaise: 0.5
  marked-esr: 0.8
  marked-tachycardia: 0.025
  myalgia: 0.2
  neck-mass: 0.2
  neck-pain: 0.985
  night-sweats: 0.025
  nsaid-response: 0.2
  odynophagia: 0.2
  palpitations: 0.5
  postural-tremor: 0.2
  sore-throat: 0.2
  sweating: 0.5
  tachycardia: 0.8
  tender-thyroid: 0.985
  thyroid-nodule: 0.025
  tremor: 0.5
  warm-moist-skin: 0.5
  weight-loss: 0.2
  wide-pulse-pressure: 0.025
