# yaml-language-server: $schema=../../schema/disease.json
name: Anemia of chronic disease
synonyms: [anemia of chronic inflammation, anemia of inflammation]
mondo: MONDO:0020725
icd10cm: [D63]
icd9cm: ["285.22", "285.29"]
expected: 0.00035
ages: {"<15": 0.08, 15-44: 0.3, 45-64: 0.9, 65+: 1.8}
urgency: routine
course: chronic
risks:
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
  anemia: 0.985
  anorexia: 0.2
  conjunctival-pallor: 0.5
  course-months: 0.8
  course-weeks: 0.2
  dizziness: 0.2
  exercise-intolerance: 0.2
  exertional-dyspnea: 0.5
  extensor-nodules: 0.025
  fatigue: 0.8
  flow-murmur: 0.025
  generalized-weakness: 0.5
  gradual-onset: 0.2
  hand-joint-pain: 0.025
  high-bun: 0.2
  high-creatinine: 0.2
  high-crp: 0.8
  high-esr: 0.8
  high-ferritin: 0.5
  hypoalbuminemia: 0.2
  hypochromia: 0.2
  incidental-presentation: 0.2
  iron-refractory-anemia: 0.2
  joint-pain: 0.2
  joint-swelling: 0.2
  lethargy: 0.025
  low-erythropoietin: 0.2
  low-gfr: 0.2
  low-grade-fever: 0.025
  low-serum-iron: 0.8
  low-tibc: 0.8
  low-transferrin-saturation: 0.5
  malaise: 0.2
  marked-esr: 0.2
  mcp-arthritis: 0.025
  microcytosis: 0.2
  morning-stiffness: 0.2
  night-sweats: 0.025
  pallor: 0.5
  palpitations: 0.025
  pip-arthritis: 0.025
  reticulocytopenia: 0.5
  rheumatoid-deformities: 0.025
  rheumatoid-factor: 0.025
  severe-anemia: 0.025
  symmetric-polyarthritis: 0.025
  tachycardia: 0.2
  thrombocytosis: 0.2
  weight-loss: 0.2
