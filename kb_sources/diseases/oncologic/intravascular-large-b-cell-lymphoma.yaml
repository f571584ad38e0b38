# yaml-language-server: $schema=../../schema/disease.json
name: Intravascular large B-cell lymphoma
synonyms: [intravascular lymphoma, IVLBCL, angiotropic lymphoma, intravascular lymphomatosis]
mondo: MONDO:0020324
icd10cm: []
prior: 0.000001
ages: {"<15": 0.002, 15-44: 0.1, 45-64: 1.1, 65+: 3.9}
urgency: urgent
course: chronic
broader: non-hodgkin-lymphoma
causes:
  hemophagocytic-lymphohistiocytosis: 0.25
  ischemic-stroke: 0.18
risks:
  asian-ancestry: 2
findings:
  adrenal-enlargement: 0.11
  anemia: 0.72
  antibiotic-failure: 0.42
  cd20-positive: 0.95
  confusion: 0.35
  course-days: 0.1
  course-hours: 0.01
  course-months: 0.42
  course-weeks: 0.47
  csf-high-protein: 0.4
  dyspnea: 0.35
  edema: 0.24
  fatigue: 0.68
  fever: 0.72
  focal-deficit: 0.28
  ground-glass-opacities: 0.24
  hemophagocytosis: 0.28
  hepatomegaly: 0.3
  high-crp: 0.82
  high-ferritin: 0.72
  high-ldh: 0.93
  high-soluble-il2-receptor: 0.9
  hypoalbuminemia: 0.62
  hypoxemia: 0.32
  intravascular-lymphoid-cells: 0.95
  large-b-cell-histology: 0.72
  leg-weakness: 0.17
  leukopenia: 0.25
  marked-ldh: 0.48
  multifocal-infarcts: 0.28
  myd88-mutation: 0.42
  night-sweats: 0.3
  prolonged-fever: 0.55
  rapid-cognitive-decline: 0.25
  seizure: 0.09
  skin-plaques: 0.16
  splenomegaly: 0.48
  telangiectasias: 0.1
  thrombocytopenia: 0.55
  violaceous-lesions: 0.16
  weight-loss: 0.45
