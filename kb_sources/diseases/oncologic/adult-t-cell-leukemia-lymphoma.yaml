# yaml-language-server: $schema=../../schema/disease.json
name: Adult T-cell leukemia/lymphoma
synonyms: [ATLL, adult T-cell leukemia, HTLV-1-associated lymphoma, adult T-cell lymphoma]
mondo: MONDO:0019471
icd10cm: [C91.5]
expected: 0.000002
ages: {"<15": 0.005, 15-44: 0.4, 45-64: 1.7, 65+: 2.2}
usual_ages: {from: 36, to: 81}
urgency: urgent
course: chronic
broader: non-hodgkin-lymphoma
causes:
  hypercalcemia-of-malignancy: 0.4
risks:
  immigrant: 6
  asian-ancestry: 4
  african-ancestry: 3
  latin-america-stay: 5
findings:
  abdominal-pain: 0.2
  anemia: 0.3
  anorexia: 0.3
  atypical-lymphocytes: 0.62
  atypical-t-cell-infiltrate: 0.8
  bone-pain: 0.12
  cd3-positive: 0.88
  cd30-positive: 0.25
  cervical-lymphadenopathy: 0.45
  clonal-t-cell-receptor: 0.88
  confusion: 0.18
  constipation: 0.15
  cough: 0.17
  course-days: 0.15
  course-hours: 0.01
  course-months: 0.38
  course-weeks: 0.46
  dyspnea: 0.15
  eosinophilia: 0.15
  epidermotropism: 0.2
  erythroderma: 0.08
  fatigue: 0.62
  fdg-avid-lesion: 0.7
  fever: 0.35
  flower-cells: 0.62
  generalized-lymphadenopathy: 0.62
  generalized-weakness: 0.28
  hepatomegaly: 0.35
  high-alkaline-phosphatase: 0.3
  high-creatinine: 0.25
  high-ldh: 0.82
  high-pthrp: 0.25
  high-soluble-il2-receptor: 0.9
  high-transaminases: 0.25
  htlv-1: 0.95
  hypercalcemia: 0.52
  hypoalbuminemia: 0.35
  lethargy: 0.17
  leukocytosis: 0.65
  low-pth: 0.35
  lymphadenopathy: 0.78
  lymphocytosis: 0.6
  lytic-bone-lesions: 0.18
  malaise: 0.22
  marked-leukocytosis: 0.3
  marrow-infiltration: 0.38
  nausea: 0.17
  night-sweats: 0.25
  opportunistic-infection: 0.18
  papules: 0.22
  pleural-effusion: 0.12
  pruritus: 0.25
  rash: 0.48
  severe-hypercalcemia: 0.28
  skin-nodule: 0.2
  skin-plaques: 0.25
  splenomegaly: 0.38
  strongyloides: 0.09
  thrombocytopenia: 0.2
  weight-loss: 0.38
