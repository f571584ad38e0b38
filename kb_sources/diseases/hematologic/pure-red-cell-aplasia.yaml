# yaml-language-server: $schema=../../schema/disease.json
name: Pure red cell aplasia
synonyms: [PRCA, acquired pure red cell aplasia, erythroblastopenia, transient erythroblastopenia of childhood, transient aplastic crisis]
mondo: MONDO:0001705
icd10cm: [D60]
expected: 0.000005
ages: {"<15": 0.8, 15-44: 0.6, 45-64: 1.1, 65+: 2}
usual_ages: {from: 17, to: 81}
urgency: urgent
course: chronic
risks:
  known-blood-cancer: 10
  prior-transplant: 15
  known-autoimmune-disease: 3
  known-kidney-disease: 3
  known-hiv: 5
  known-sickle-cell: 15
  immunosuppressant-use: 4
findings:
  absent-erythroid-precursors: 0.93
  ana-positive: 0.17
  anemia: 0.95
  anorexia: 0.15
  anterior-mediastinal-mass: 0.12
  chest-pain: 0.08
  clonal-t-cell-receptor: 0.14
  conjunctival-pallor: 0.6
  course-days: 0.15
  course-hours: 0.01
  course-months: 0.42
  course-weeks: 0.42
  dizziness: 0.35
  exertional-dyspnea: 0.6
  fatigue: 0.85
  fever: 0.1
  flow-murmur: 0.22
  generalized-weakness: 0.4
  headache: 0.17
  high-erythropoietin: 0.75
  high-ferritin: 0.6
  high-serum-iron: 0.55
  high-transferrin-saturation: 0.62
  iron-refractory-anemia: 0.2
  large-granular-lymphocytes: 0.12
  leg-edema: 0.1
  lethargy: 0.2
  macrocytosis: 0.2
  malaise: 0.3
  monoclonal-protein: 0.08
  pallor: 0.8
  palpitations: 0.28
  parvovirus-test: 0.22
  reticulocytopenia: 0.95
  severe-anemia: 0.8
  syncope: 0.05
  tachycardia: 0.42
  thymic-mass: 0.12
  transfusion-dependence: 0.6
