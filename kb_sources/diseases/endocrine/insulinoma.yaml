# yaml-language-server: $schema=../../schema/disease.json
name: Insulinoma
synonyms: [insulin-secreting tumor, pancreatic beta cell tumor]
mondo: MONDO:0024677
icd10cm: [D13.7]
icd9cm: ["211.7", {code: "251.1", share: 0.3}, {code: "251.2", share: 0.02}]
expected: 0.000005
ages: {"<15": 0.1, 15-44: 1, 45-64: 1.5, 65+: 1}
usual_ages: {from: 20, to: 76}
sexes: {male: 1, female: 1.4}
urgency: urgent
course: relapsing
broader: pancreatic-neuroendocrine-tumor
risks:
  family-endocrine-tumor: 25
  known-endocrine-neoplasia: 80
findings:
  acute-confusion: 0.35
  agitation: 0.03
  anxiety: 0.17
  blurred-vision: 0.17
  coma: 0.03
  confusion: 0.66
  course-days: 0.05
  course-hours: 0.08
  course-months: 0.75
  course-weeks: 0.12
  diplopia: 0.17
  disorganized-behavior: 0.12
  dizziness: 0.42
  dysarthria: 0.12
  episodic-course: 0.85
  exertional-symptoms: 0.25
  fasting: 0.17
  fasting-symptoms: 0.66
  fatigue: 0.17
  gait-disturbance: 0.03
  generalized-seizure: 0.12
  generalized-weakness: 0.42
  headache: 0.17
  hemiparesis: 0.03
  high-c-peptide: 0.88
  high-chromogranin: 0.2
  high-insulin: 0.88
  hypercalcemia: 0.03
  hypervascular-pancreatic-mass: 0.6
  hypoglycemia: 0.95
  increased-appetite: 0.42
  irritability: 0.17
  lasting-minutes: 0.17
  lethargy: 0.17
  memory-loss: 0.17
  men1-mutation: 0.05
  nausea: 0.03
  neuroendocrine-markers: 0.55
  neuroendocrine-tumor: 0.66
  obesity: 0.17
  organoid-nests: 0.25
  overweight: 0.17
  pallor: 0.17
  palpitations: 0.42
  pancreatic-mass: 0.66
  paresthesia: 0.03
  personality-change: 0.17
  poor-concentration: 0.17
  positive-supervised-fast: 0.88
  postictal-state: 0.03
  presyncope: 0.17
  relief-with-sugar: 0.8
  seizure: 0.17
  somatostatin-receptor-uptake: 0.35
  sudden-onset: 0.17
  sweating: 0.66
  symptoms-resolved: 0.42
  syncope: 0.17
  tachycardia: 0.17
  transient-deficit: 0.03
  tremor: 0.42
  weight-gain: 0.42
  worse-in-morning: 0.35
