# yaml-language-server: $schema=../../schema/disease.json
name: Insulinoma
synonyms: [insulin-secreting tumor, pancreatic beta cell tumor]
mondo: MONDO:0024677
icd10cm: [D13.7]
icd9cm: ["211.7", {code: "251.1", share: 0.3}, {code: "251.2", share: 0.02}]
expected: 0.000004
ages: {"<15": 0.1, 15-44: 0.8, 45-64: 1, 65+: 0.7}
sexes: {male: 1, female: 1.3}
urgency: urgent
course: relapsing
risks:
  family-endocrine-tumor: 25
  known-endocrine-neoplasia: 80
findings:
  agitation: 0.025
  anxiety: 0.2
  blurred-vision: 0.2
  coma: 0.025
  confusion: 0.8
  course-hours: 0.025
  course-months: 0.8
  course-weeks: 0.2
  diplopia: 0.2
  dizziness: 0.5
  dysarthria: 0.025
  episodic-course: 0.8
  exertional-symptoms: 0.025
  fasting: 0.2
  fasting-symptoms: 0.8
  fatigue: 0.2
  gait-disturbance: 0.025
  generalized-weakness: 0.5
  headache: 0.2
  hemiparesis: 0.025
  high-c-peptide: 0.985
  high-insulin: 0.985
  hypercalcemia: 0.025
  hypoglycemia: 0.985
  increased-appetite: 0.5
  irritability: 0.2
  lasting-minutes: 0.2
  lethargy: 0.2
  memory-loss: 0.2
  nausea: 0.025
  neuroendocrine-tumor: 0.8
  obesity: 0.2
  overweight: 0.2
  pallor: 0.2
  palpitations: 0.5
  pancreatic-mass: 0.8
  paresthesia: 0.025
  personality-change: 0.2
  poor-concentration: 0.2
  positive-supervised-fast: 0.8
  postictal-state: 0.025
  presyncope: 0.2
  relief-with-sugar: 0.8
  seizure: 0.2
  strenuous-exercise: 0.025
  sudden-onset: 0.2
  sweating: 0.8
  symptoms-resolved: 0.5
  syncope: 0.2
  tachycardia: 0.2
  transient-deficit: 0.025
  tremor: 0.5
  weight-gain: 0.5
  worse-in-morning: 0.2
