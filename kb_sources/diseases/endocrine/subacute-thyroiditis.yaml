# yaml-language-server: $schema=../../schema/disease.json
name: Subacute thyroiditis
synonyms: [de Quervain thyroiditis, de Quervain's thyroiditis, painful thyroiditis, subacute granulomatous thyroiditis]
mondo: MONDO:0006982
icd10cm: [E06.1]
icd9cm: ["245.1", "245.9"]
expected: 0.00003
ages: {"<15": 0.04, 15-44: 1.3, 45-64: 1.5, 65+: 0.4}
usual_ages: {from: 26, to: 65}
sexes: {male: 1, female: 4}
urgency: routine
course: acute
broader: thyroiditis
causes:
  hyperthyroidism: 0.5
risks:
  recent-covid: 5
  recent-respiratory-infection: 10
  recent-sore-throat: 10
  recent-viral-illness: 7
findings:
  agitation: 0.03
  anemia: 0.17
  anterior-neck-tenderness: 0.85
  antibiotic-failure: 0.15
  anxiety: 0.42
  chills: 0.08
  cold-intolerance: 0.03
  course-days: 0.35
  course-hours: 0.03
  course-months: 0.08
  course-weeks: 0.54
  diarrhea: 0.17
  diffuse-goiter: 0.42
  dysphagia: 0.25
  ear-pain: 0.3
  elevated-blood-pressure: 0.17
  fatigue: 0.55
  fever: 0.42
  flu-like-illness: 0.17
  flushing: 0.03
  generalized-weakness: 0.19
  goiter: 0.66
  granulomatous-thyroiditis: 0.8
  headache: 0.12
  heat-intolerance: 0.42
  heterogeneous-thyroid: 0.75
  high-alkaline-phosphatase: 0.03
  high-crp: 0.85
  high-esr: 0.88
  high-thyroglobulin: 0.4
  high-thyroid-hormone: 0.66
  high-tsh: 0.03
  hoarseness: 0.08
  hyperreflexia: 0.17
  increased-appetite: 0.03
  insomnia: 0.17
  irritability: 0.17
  jaw-pain: 0.32
  leukocytosis: 0.17
  lid-lag: 0.03
  low-grade-fever: 0.42
  low-radioiodine-uptake: 0.88
  low-thyroid-hormone: 0.03
  low-tsh: 0.78
  malaise: 0.42
  marked-esr: 0.66
  marked-tachycardia: 0.03
  multinucleated-giant-cells: 0.6
  myalgia: 0.17
  neck-mass: 0.5
  neck-pain: 0.88
  night-sweats: 0.03
  nsaid-response: 0.35
  odynophagia: 0.35
  palpitations: 0.42
  postural-tremor: 0.17
  prolonged-fever: 0.2
  sore-throat: 0.3
  steroid-responsive: 0.4
  sweating: 0.42
  tachycardia: 0.45
  tender-neck-swelling: 0.5
  tender-thyroid: 0.88
  thyroid-nodule: 0.03
  tremor: 0.42
  warm-moist-skin: 0.42
  weight-loss: 0.25
  wide-pulse-pressure: 0.03
