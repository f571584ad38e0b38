# yaml-language-server: $schema=../../schema/disease.json
name: Hepatosplenic T-cell lymphoma
synonyms: [hepatosplenic gamma-delta T-cell lymphoma, HSTCL, hepatosplenic lymphoma]
mondo: MONDO:0019474
icd10cm: [C86.1]
expected: 0.00000025
ages: {"<15": 0.4, 15-44: 2, 45-64: 0.7, 65+: 0.3}
usual_ages: {from: 12, to: 67}
sexes: {male: 2.5, female: 1}
urgency: urgent
course: chronic
broader: non-hodgkin-lymphoma
causes:
  hemophagocytic-lymphohistiocytosis: 0.17
risks:
  immunosuppressant-use: 6
  known-crohn-disease: 8
  prior-transplant: 5
  tnf-inhibitor-use: 6
findings:
  abdominal-distension: 0.28
  abdominal-pain: 0.45
  anemia: 0.78
  atypical-lymphocytes: 0.28
  atypical-t-cell-infiltrate: 0.82
  cd3-positive: 0.9
  cd56-positive: 0.58
  clonal-t-cell-receptor: 0.62
  course-days: 0.1
  course-months: 0.4
  course-weeks: 0.5
  cytotoxic-markers: 0.48
  fatigue: 0.58
  fdg-avid-lesion: 0.35
  fever: 0.68
  hemophagocytosis: 0.18
  hepatomegaly: 0.78
  high-ferritin: 0.32
  high-ldh: 0.72
  high-transaminases: 0.52
  intravascular-lymphoid-cells: 0.55
  jaundice: 0.27
  leukopenia: 0.48
  marrow-infiltration: 0.72
  massive-splenomegaly: 0.58
  night-sweats: 0.42
  pancytopenia: 0.48
  splenomegaly: 0.95
  thrombocytopenia: 0.88
  weight-loss: 0.52
