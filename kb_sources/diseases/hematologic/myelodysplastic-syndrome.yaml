# yaml-language-server: $schema=../../schema/disease.json
name: Myelodysplastic syndrome
synonyms: [MDS, myelodysplasia, myelodysplastic neoplasm, myelodysplastic syndromes, refractory anemia]
mondo: MONDO:0018881
icd10cm: [D46]
icd9cm: ["238.72", "238.73", "238.74", "238.75"]
expected: 0.0001
ages: {"<15": 0.02, 15-44: 0.07, 45-64: 0.6, 65+: 4.7}
usual_ages: {from: 50, to: 89}
sexes: {male: 1.6, female: 1}
urgency: routine
course: chronic
causes:
  acute-myeloid-leukemia: 0.04
  febrile-neutropenia: 0.06
  sweet-syndrome: 0.01
risks:
  chemotherapy: 8
  known-blood-cancer: 5
  known-cancer: 2.3
  known-myeloid-disorder: 60
  radiation-therapy: 5
  solvent-exposure: 4
findings:
  anemia: 0.88
  anisopoikilocytosis: 0.17
  anorexia: 0.1
  basophilic-stippling: 0.03
  blood-transfusion: 0.17
  bruising: 0.25
  circulating-blasts: 0.17
  clonal-myeloid-mutation: 0.8
  conjunctival-pallor: 0.42
  course-days: 0.03
  course-months: 0.79
  course-weeks: 0.18
  dizziness: 0.2
  dysplastic-cells: 0.92
  epistaxis: 0.17
  erythroid-hyperplasia: 0.35
  exercise-intolerance: 0.17
  exertional-dyspnea: 0.42
  fatigue: 0.66
  fever: 0.17
  flow-murmur: 0.03
  generalized-weakness: 0.42
  gradual-onset: 0.42
  gum-bleeding: 0.17
  hepatomegaly: 0.03
  high-erythropoietin: 0.17
  high-ferritin: 0.17
  high-ldh: 0.17
  high-rdw: 0.42
  high-serum-iron: 0.03
  high-transferrin-saturation: 0.03
  hypercellular-marrow: 0.66
  hypocellular-marrow: 0.1
  hypochromia: 0.03
  immature-granulocytes: 0.03
  incidental-presentation: 0.3
  iron-refractory-anemia: 0.03
  known-anemia: 0.17
  large-platelets: 0.03
  lethargy: 0.03
  leukopenia: 0.42
  macro-ovalocytes: 0.17
  macrocytosis: 0.66
  malaise: 0.17
  marked-thrombocytopenia: 0.17
  megaloblastic-marrow: 0.17
  microcytosis: 0.03
  monocytosis: 0.03
  myeloblasts: 0.17
  myelodysplastic-karyotype: 0.42
  neutropenia: 0.42
  nucleated-red-cells: 0.03
  oral-ulcers: 0.03
  pallor: 0.66
  palpitations: 0.1
  pancytopenia: 0.33
  petechiae: 0.17
  purpura: 0.03
  recent-pneumonia: 0.03
  recurrent-infections: 0.17
  recurrent-respiratory-infections: 0.17
  reticulocytopenia: 0.66
  ring-sideroblasts: 0.17
  severe-anemia: 0.3
  severe-neutropenia: 0.12
  sf3b1-mutation: 0.2
  splenomegaly: 0.06
  tachycardia: 0.17
  thrombocytopenia: 0.42
  thrombocytosis: 0.03
  tp53-mutation: 0.09
  transfusion-dependence: 0.17
  vacuolated-marrow-precursors: 0.04
  weight-loss: 0.17
