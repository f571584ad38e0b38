# yaml-language-server: $schema=../../schema/disease.json
name: Sideroblastic anemia
synonyms: [X-linked sideroblastic anemia, congenital sideroblastic anemia, acquired sideroblastic anemia, sideroachrestic anemia]
mondo: MONDO:0015194
icd10cm: [D64.0, D64.1, D64.2, D64.3]
expected: 0.000006
ages: {"<15": 0.6, 15-44: 0.6, 45-64: 1, 65+: 2.5}
usual_ages: {from: 12, to: 84}
sexes: {male: 1.6, female: 1}
urgency: routine
course: chronic
broader: anemia
risks:
  heavy-alcohol-use: 5
  antituberculous-drug-use: 30
  lead-exposure: 15
  zinc-excess: 25
  family-anemia: 5
findings:
  anemia: 0.95
  anisopoikilocytosis: 0.5
  basophilic-stippling: 0.42
  bronze-skin: 0.07
  conjunctival-pallor: 0.45
  course-days: 0.04
  course-months: 0.72
  course-weeks: 0.24
  dizziness: 0.2
  dysplastic-cells: 0.25
  erythroid-hyperplasia: 0.62
  exertional-dyspnea: 0.45
  fatigue: 0.78
  flow-murmur: 0.14
  generalized-weakness: 0.35
  hepatic-iron-overload: 0.2
  hepatomegaly: 0.18
  high-ferritin: 0.82
  high-lead-level: 0.04
  high-rdw: 0.72
  high-serum-iron: 0.68
  high-transaminases: 0.2
  high-transferrin-saturation: 0.75
  hypercellular-marrow: 0.5
  hyperglycemia: 0.12
  hypochromia: 0.55
  iron-refractory-anemia: 0.35
  low-copper: 0.07
  low-vitamin-b6: 0.18
  macrocytosis: 0.25
  malaise: 0.27
  microcytosis: 0.52
  neutropenia: 0.12
  pallor: 0.65
  palpitations: 0.16
  pappenheimer-bodies: 0.55
  peripheral-neuropathy: 0.08
  reticulocytopenia: 0.35
  ring-sideroblasts: 0.95
  severe-anemia: 0.35
  sf3b1-mutation: 0.5
  splenomegaly: 0.18
  tachycardia: 0.2
  target-cells: 0.2
  thrombocytopenia: 0.12
  transfusion-dependence: 0.25
  unconjugated-hyperbilirubinemia: 0.17
  vacuolated-marrow-precursors: 0.14
