# yaml-language-server: $schema=../../schema/disease.json
name: Anemia of chronic disease
synonyms: [anemia of chronic inflammation, anemia of inflammation, inflammatory anemia, anemia of chronic kidney disease]
mondo: MONDO:0020725
icd10cm: [D63]
icd9cm: ["285.22", "285.29"]
expected: 0.0006
ages: {"<15": 0.1, 15-44: 0.4, 45-64: 1.1, 65+: 3}
usual_ages: {from: 32, to: 89}
urgency: routine
course: chronic
broader: anemia
risks:
  frailty: 2
  known-autoimmune-disease: 3
  known-cancer: 4
  known-diabetes: 1.3
  known-heart-failure: 2.5
  known-hiv: 4
  known-inflammatory-bowel-disease: 4
  known-kidney-disease: 5
  known-lupus: 8
  known-rheumatoid-arthritis: 12
  prior-tuberculosis: 2
findings:
  anemia: 0.95
  anorexia: 0.17
  cold-intolerance: 0.06
  conjunctival-pallor: 0.42
  course-days: 0.03
  course-months: 0.77
  course-weeks: 0.2
  dizziness: 0.17
  exercise-intolerance: 0.17
  exertional-dyspnea: 0.42
  extensor-nodules: 0.03
  fatigue: 0.66
  flow-murmur: 0.03
  generalized-weakness: 0.42
  gradual-onset: 0.17
  hand-joint-pain: 0.03
  headache: 0.08
  high-bun: 0.17
  high-creatinine: 0.17
  high-crp: 0.8
  high-esr: 0.78
  high-ferritin: 0.6
  high-il-6: 0.2
  hypoalbuminemia: 0.17
  hypochromia: 0.17
  incidental-presentation: 0.3
  iron-refractory-anemia: 0.17
  joint-pain: 0.17
  joint-swelling: 0.17
  lethargy: 0.03
  low-erythropoietin: 0.17
  low-gfr: 0.17
  low-grade-fever: 0.08
  low-serum-iron: 0.8
  low-tibc: 0.66
  low-transferrin-saturation: 0.42
  malaise: 0.17
  marked-esr: 0.17
  mcp-arthritis: 0.03
  microcytosis: 0.17
  morning-stiffness: 0.17
  night-sweats: 0.06
  pallor: 0.42
  palpitations: 0.08
  pip-arthritis: 0.03
  polyclonal-gammopathy: 0.12
  poor-concentration: 0.07
  reticulocytopenia: 0.42
  rheumatoid-deformities: 0.03
  rheumatoid-factor: 0.03
  severe-anemia: 0.05
  symmetric-polyarthritis: 0.03
  tachycardia: 0.17
  thrombocytosis: 0.17
  weight-loss: 0.17
