# yaml-language-server: $schema=../../schema/disease.json
name: Myelofibrosis
synonyms:
  - agnogenic myeloid metaplasia
  - myelofibrosis with myeloid metaplasia
  - primary myelofibrosis
mondo: MONDO:0044903
icd10cm: [D75.81, D47.4]
icd9cm: ["238.76", "289.83"]
urgency: routine
course: chronic
causes:
  acute-myeloid-leukemia: 0.02
  gout: 0.05
risks:
  known-myeloid-disorder: 220
findings:
  abdominal-distension: 0.2
  abdominal-mass: 0.025
  anemia: 0.8
  anisopoikilocytosis: 0.5
  anorexia: 0.2
  ascites: 0.025
  basophilia: 0.025
  bloating: 0.2
  blood-transfusion: 0.025
  bone-pain: 0.2
  bruising: 0.2
  cachexia: 0.2
  circulating-blasts: 0.2
  conjunctival-pallor: 0.5
  course-months: 0.985
  course-weeks: 0.025
  dizziness: 0.2
  dry-tap: 0.8
  dysplastic-cells: 0.025
  early-satiety: 0.5
  epistaxis: 0.025
  esophageal-varices: 0.025
  exercise-intolerance: 0.2
  exertional-dyspnea: 0.5
  extramedullary-hematopoiesis: 0.5
  fatigue: 0.8
  fever: 0.2
  flow-murmur: 0.025
  generalized-weakness: 0.5
  gradual-onset: 0.5
  hepatomegaly: 0.5
  high-alkaline-phosphatase: 0.2
  high-ldh: 0.8
  high-rdw: 0.2
  hydroxyurea-use: 0.025
  hypercellular-marrow: 0.2
  hyperuricemia: 0.5
  hypocellular-marrow: 0.2
  immature-granulocytes: 0.8
  incidental-presentation: 0.2
  increased-megakaryocytes: 0.5
  jak2-mutation: 0.5
  known-gout: 0.025
  large-platelets: 0.2
  left-shift: 0.2
  leg-edema: 0.025
  lethargy: 0.025
  leukocytosis: 0.2
  leukoerythroblastosis: 0.8
  leukopenia: 0.2
  low-grade-fever: 0.2
  luq-pain: 0.5
  luq-tenderness: 0.025
  lymphadenopathy: 0.025
  malaise: 0.2
  marrow-fibrosis: 0.985
  massive-splenomegaly: 0.5
  night-sweats: 0.5
  pallor: 0.5
  palpitations: 0.025
  petechiae: 0.025
  podagra: 0.025
  portal-hypertension: 0.025
  pruritus: 0.2
  recurrent-infections: 0.025
  reticulocytosis: 0.025
  severe-anemia: 0.2
  splenic-infarct: 0.025
  splenomegaly: 0.8
  tachycardia: 0.2
  teardrop-cells: 0.8
  thrombocytopenia: 0.5
  thrombocytosis: 0.2
  transfusion-dependence: 0.025
  weight-loss: 0.5
