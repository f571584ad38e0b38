# yaml-language-server: $schema=../../schema/disease.json
name: Gaucher disease
synonyms: [glucocerebrosidase deficiency, Gaucher disease type 1, acid beta-glucosidase deficiency, Gaucher's disease]
mondo: MONDO:0018150
icd10cm: [E75.22]
prior: 0.000002
ages: {"<15": 2, 15-44: 1.2, 45-64: 0.6, 65+: 0.3}
urgency: routine
course: chronic
risks:
  ashkenazi-ancestry: 25
  consanguinity: 10
  family-similar-illness: 4
findings:
  course-months: 0.95
  low-glucocerebrosidase: 0.95
  gba-mutation: 0.94
  splenomegaly: 0.92
  high-chitotriosidase: 0.88
  gaucher-cells: 0.88
  thrombocytopenia: 0.8
  hepatomegaly: 0.7
  high-ferritin: 0.65
  anemia: 0.62
  fatigue: 0.58
  bone-pain: 0.48
  low-bone-density: 0.48
  high-ace: 0.48
  massive-splenomegaly: 0.45
  abdominal-distension: 0.42
  bruising: 0.42
  erlenmeyer-deformity: 0.42
  pallor: 0.32
  leukopenia: 0.3
  epistaxis: 0.27
  growth-delay: 0.27
  polyclonal-gammopathy: 0.27
  early-satiety: 0.22
  pancytopenia: 0.22
  luq-pain: 0.18
  avascular-necrosis: 0.17
  splenic-lesions: 0.17
  pain-crisis: 0.15
  pathologic-fracture: 0.1
  abnormal-saccades: 0.1
  course-weeks: 0.05
