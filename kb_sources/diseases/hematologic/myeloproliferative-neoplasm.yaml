# yaml-language-server: $schema=../../schema/disease.json
# Its numbers are a weighted mean of its subtypes', adjusted for patients who are of none of them.
name: Myeloproliferative neoplasm
synonyms: [MPN, myeloproliferative disorder, chronic myeloproliferative disease]
mondo: MONDO:0020076
icd10cm: [D47.1]
expected: 0.0000024
ages: {"<15": 0.015, 15-44: 0.26, 45-64: 1.1, 65+: 2.6}
usual_ages: {from: 28, to: 84}
urgency: routine
course: chronic
risks:
  family-blood-cancer: 2.2
  hydroxyurea-use: 8.8
  known-myeloid-disorder: 75
findings:
  anemia: 0.18
  anisopoikilocytosis: 0.11
  aquagenic-pruritus: 0.16
  basophilia: 0.085
  blurred-vision: 0.098
  bone-pain: 0.1
  bruising: 0.14
  clonal-myeloid-mutation: 0.11
  conjunctival-pallor: 0.11
  course-months: 0.84
  course-weeks: 0.11
  distal-paresthesia: 0.069
  dizziness: 0.27
  dry-tap: 0.18
  dyspnea: 0.067
  early-satiety: 0.19
  elevated-blood-pressure: 0.16
  engorged-retinal-veins: 0.067
  epistaxis: 0.13
  erythrocytosis: 0.37
  erythromelalgia: 0.12
  exertional-dyspnea: 0.11
  extramedullary-hematopoiesis: 0.11
  facial-plethora: 0.2
  fatigue: 0.45
  flushing: 0.067
  foot-pain: 0.069
  generalized-pruritus: 0.12
  generalized-weakness: 0.18
  gradual-onset: 0.11
  headache: 0.34
  hepatomegaly: 0.19
  high-b12: 0.078
  high-ldh: 0.3
  hypercellular-marrow: 0.36
  hyperuricemia: 0.34
  hyperviscosity: 0.067
  immature-granulocytes: 0.19
  incidental-presentation: 0.25
  increased-megakaryocytes: 0.56
  insomnia: 0.1
  jak2-mutation: 0.87
  known-gout: 0.075
  known-hypertension: 0.067
  large-platelets: 0.2
  leukocytosis: 0.27
  leukoerythroblastosis: 0.18
  low-erythropoietin: 0.31
  low-ferritin: 0.067
  luq-pain: 0.19
  malaise: 0.12
  marrow-fibrosis: 0.27
  massive-splenomegaly: 0.11
  microcytosis: 0.067
  neutrophilia: 0.067
  night-sweats: 0.19
  nucleated-red-cells: 0.18
  pallor: 0.11
  paresthesia: 0.067
  poor-concentration: 0.078
  prior-venous-thromboembolism: 0.12
  pruritus: 0.22
  red-eye: 0.067
  skin-erythema: 0.12
  splenomegaly: 0.45
  teardrop-cells: 0.18
  thrombocytopenia: 0.11
  thrombocytosis: 0.53
  tinnitus: 0.096
  weight-loss: 0.18
