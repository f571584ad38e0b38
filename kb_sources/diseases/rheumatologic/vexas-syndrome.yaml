# yaml-language-server: $schema=../../schema/disease.json
name: VEXAS syndrome
synonyms: [VEXAS, UBA1-related autoinflammatory disease, vacuoles E1 enzyme X-linked autoinflammatory somatic syndrome]
mondo: MONDO:0026777
icd10cm: [M04.8]
expected: 0.000001
ages: {"<15": 0.001, 15-44: 0.02, 45-64: 1, 65+: 4}
usual_ages: {from: 54, to: 82}
sexes: {male: 30, female: 1}
urgency: urgent
course: chronic
findings:
  anemia: 0.9
  anorexia: 0.28
  antibiotic-failure: 0.45
  chills: 0.22
  course-days: 0.03
  course-months: 0.8
  course-weeks: 0.17
  dizziness: 0.18
  dysplastic-cells: 0.45
  dyspnea: 0.2
  exertional-dyspnea: 0.23
  fatigue: 0.75
  fever: 0.75
  generalized-weakness: 0.34
  headache: 0.15
  high-crp: 0.95
  high-esr: 0.9
  high-ferritin: 0.75
  hypercellular-marrow: 0.55
  joint-pain: 0.45
  leukocytoclastic-vasculitis: 0.2
  lymphadenopathy: 0.2
  lymphopenia: 0.35
  macrocytosis: 0.9
  malaise: 0.38
  myalgia: 0.12
  neutrophilic-dermal-infiltrate: 0.55
  night-sweats: 0.35
  pallor: 0.41
  periorbital-edema: 0.2
  pulmonary-infiltrate: 0.45
  rash: 0.75
  red-swollen-auricle: 0.35
  scleritis: 0.2
  steroid-responsive: 0.9
  tender-edematous-plaques: 0.45
  thrombocytopenia: 0.45
  uba1-mutation: 0.95
  vacuolated-marrow-precursors: 0.9
  venous-thrombus-on-imaging: 0.35
  weight-loss: 0.55
