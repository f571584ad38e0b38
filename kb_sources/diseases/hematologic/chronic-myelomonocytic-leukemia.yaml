# yaml-language-server: $schema=../../schema/disease.json
name: Chronic myelomonocytic leukemia
synonyms: [CMML, chronic myelomonocytic leukaemia, myelodysplastic/myeloproliferative neoplasm with monocytosis]
mondo: MONDO:0020311
icd10cm: [C93.1]
expected: 0.000025
ages: {"<15": 0.005, 15-44: 0.04, 45-64: 0.6, 65+: 5}
usual_ages: {from: 54, to: 88}
sexes: {male: 2, female: 1}
urgency: routine
course: chronic
broader: leukemia
risks:
  chemotherapy: 3
findings:
  anemia: 0.72
  anorexia: 0.2
  bruising: 0.25
  cd68-positive: 0.3
  circulating-blasts: 0.28
  clonal-myeloid-mutation: 0.9
  course-days: 0.04
  course-months: 0.8
  course-weeks: 0.16
  dizziness: 0.14
  dysplastic-cells: 0.82
  early-satiety: 0.14
  epistaxis: 0.07
  exertional-dyspnea: 0.28
  fatigue: 0.62
  fever: 0.14
  generalized-weakness: 0.3
  hepatomegaly: 0.15
  high-b12: 0.3
  high-creatinine: 0.22
  high-crp: 0.35
  high-ldh: 0.45
  hypercellular-marrow: 0.85
  hyperuricemia: 0.3
  immature-granulocytes: 0.45
  incidental-presentation: 0.35
  joint-pain: 0.12
  kras-mutation: 0.22
  leukocytosis: 0.62
  luq-pain: 0.12
  lymphadenopathy: 0.1
  macrocytosis: 0.25
  malaise: 0.22
  marked-leukocytosis: 0.25
  marrow-fibrosis: 0.15
  massive-splenomegaly: 0.1
  monocytosis: 0.95
  myeloblasts: 0.28
  myelodysplastic-karyotype: 0.1
  neutrophilia: 0.42
  night-sweats: 0.2
  pallor: 0.38
  petechiae: 0.1
  pleural-effusion: 0.08
  polyclonal-gammopathy: 0.3
  rash: 0.1
  recurrent-infections: 0.17
  skin-nodule: 0.05
  splenomegaly: 0.38
  thrombocytopenia: 0.58
  transfusion-dependence: 0.2
  weight-loss: 0.28
