# yaml-language-server: $schema=../../schema/disease.json
name: Myelofibrosis
synonyms: [agnogenic myeloid metaplasia, myelofibrosis with myeloid metaplasia, post-polycythemia vera myelofibrosis, primary myelofibrosis]
mondo: MONDO:0044903
icd10cm: [D75.81, D47.4]
icd9cm: ["238.76", "289.83"]
expected: 0.000015
ages: {"<15": 0.01, 15-44: 0.1, 45-64: 1.1, 65+: 3.7}
usual_ages: {from: 44, to: 83}
sexes: {male: 1.3, female: 1}
urgency: routine
course: chronic
broader: myeloproliferative-neoplasm
causes:
  acute-myeloid-leukemia: 0.02
  gout: 0.05
  portal-vein-thrombosis: 0.04
  splenic-infarction: 0.05
risks:
  known-myeloid-disorder: 220
findings:
  abdominal-distension: 0.17
  abdominal-mass: 0.2
  anemia: 0.66
  anisopoikilocytosis: 0.42
  anorexia: 0.17
  ascites: 0.03
  basophilia: 0.03
  bloating: 0.17
  blood-transfusion: 0.03
  bone-pain: 0.17
  bruising: 0.17
  cachexia: 0.17
  circulating-blasts: 0.17
  clonal-myeloid-mutation: 0.4
  conjunctival-pallor: 0.42
  course-days: 0.01
  course-months: 0.92
  course-weeks: 0.07
  diffuse-osteosclerosis: 0.12
  dizziness: 0.17
  dry-tap: 0.66
  dysplastic-cells: 0.03
  early-satiety: 0.42
  epistaxis: 0.03
  esophageal-varices: 0.03
  exercise-intolerance: 0.17
  exertional-dyspnea: 0.42
  extramedullary-hematopoiesis: 0.42
  fatigue: 0.66
  fever: 0.17
  generalized-weakness: 0.42
  gradual-onset: 0.42
  hepatomegaly: 0.42
  high-alkaline-phosphatase: 0.17
  high-ldh: 0.85
  high-rdw: 0.17
  hydroxyurea-use: 0.03
  hypercellular-marrow: 0.4
  hyperuricemia: 0.42
  hypocellular-marrow: 0.17
  immature-granulocytes: 0.66
  incidental-presentation: 0.17
  increased-megakaryocytes: 0.75
  jak2-mutation: 0.82
  known-gout: 0.03
  large-platelets: 0.17
  left-shift: 0.17
  leg-edema: 0.03
  leukocytosis: 0.17
  leukoerythroblastosis: 0.66
  leukopenia: 0.17
  low-grade-fever: 0.17
  luq-mass: 0.2
  luq-pain: 0.42
  luq-tenderness: 0.03
  lymphadenopathy: 0.03
  malaise: 0.17
  marked-ldh: 0.22
  marrow-fibrosis: 0.95
  massive-splenomegaly: 0.42
  night-sweats: 0.42
  nucleated-red-cells: 0.66
  pallor: 0.42
  palpitations: 0.03
  pancytopenia: 0.15
  petechiae: 0.03
  podagra: 0.03
  portal-hypertension: 0.03
  pruritus: 0.17
  recurrent-infections: 0.03
  reticulocytosis: 0.03
  severe-anemia: 0.17
  splenic-infarct: 0.03
  splenomegaly: 0.85
  tachycardia: 0.17
  teardrop-cells: 0.66
  thrombocytopenia: 0.42
  thrombocytosis: 0.17
  transfusion-dependence: 0.03
  weight-loss: 0.42
