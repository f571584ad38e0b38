# yaml-language-server: $schema=../../schema/disease.json
name: Myelodysplastic syndrome
synonyms: [MDS, myelodysplasia, myelodysplastic neoplasm, refractory anemia]
mondo: MONDO:0018881
icd10cm: [D46]
icd9cm: ["238.72", "238.73", "238.74", "238.75"]
expected: 0.00008
ages: {"<15": 0.03, 15-44: 0.07, 45-64: 0.4, 65+: 2.2}
sexes: {male: 1, female: 0.65}
urgency: routine
course: chronic
causes:
  acute-myeloid-leukemia: 0.04
risks:
  chemotherapy: 8
  known-blood-cancer: 5
  known-cancer: 2.3
  known-myeloid-disorder: 60
  radiation-therapy: 5
  solvent-exposure: 4
findings:
  anemia: 0.8
  anisopoikilocytosis: 0.2
  anorexia: 0.025
  basophilic-stippling: 0.025
  blood-transfusion: 0.2
  bruising: 0.5
  circulating-blasts: 0.2
  conjunctival-pallor: 0.5
  course-months: 0.8
  course-weeks: 0.2
  dizziness: 0.2
  dysplastic-cells: 0.985
  epistaxis: 0.2
  exercise-intolerance: 0.2
  exertional-dyspnea: 0.5
  fatigue: 0.8
  fever: 0.2
  flow-murmur: 0.025
  generalized-weakness: 0.5
  gradual-onset: 0.5
  gum-bleeding: 0.2
  hepatomegaly: 0.025
  high-erythropoietin: 0.2
  high-ferritin: 0.2
  high-ldh: 0.2
  high-rdw: 0.5
  high-serum-iron: 0.025
  high-transferrin-saturation: 0.025
  hypercellular-marrow: 0.8
  hypocellular-marrow: 0.025
  hypochromia: 0.025
  immature-granulocytes: 0.025
  incidental-presentation: 0.2
  iron-refractory-anemia: 0.025
  known-anemia: 0.2
  large-platelets: 0.025
  lethargy: 0.025
  leukopenia: 0.5
  macro-ovalocytes: 0.2
  macrocytosis: 0.8
  malaise: 0.2
  marked-thrombocytopenia: 0.2
  megaloblastic-marrow: 0.2
  microcytosis: 0.025
  monocytosis: 0.025
  myeloblasts: 0.2
  myelodysplastic-karyotype: 0.5
  neutropenia: 0.5
  nucleated-red-cells: 0.025
  oral-ulcers: 0.025
  pallor: 0.8
  palpitations: 0.025
  petechiae: 0.2
  purpura: 0.025
  recent-pneumonia: 0.025
  recurrent-infections: 0.2
  recurrent-respiratory-infections: 0.2
  reticulocytopenia: 0.8
  ring-sideroblasts: 0.2
  severe-anemia: 0.5
  splenomegaly: 0.025
  tachycardia: 0.2
  thrombocytopenia: 0.5
  thrombocytosis: 0.025
  transfusion-dependence: 0.2
  weight-loss: 0.2
