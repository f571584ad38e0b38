# yaml-language-server: $schema=../../schema/disease.json
name: Common variable immunodeficiency
synonyms: [CVID, common variable immune deficiency, acquired hypogammaglobulinemia, common variable hypogammaglobulinemia]
mondo: MONDO:0015517
icd10cm: [D83]
expected: 0.000025
ages: {"<15": 0.5, 15-44: 1.4, 45-64: 1.1, 65+: 0.7}
usual_ages: {from: 6, to: 62}
urgency: routine
course: chronic
causes:
  bronchiectasis: 0.28
  chronic-sinusitis: 0.4
  immune-thrombocytopenic-purpura: 0.1
  autoimmune-hemolytic-anemia: 0.05
  giardiasis: 0.08
risks:
  family-immunodeficiency: 20
  known-autoimmune-disease: 3
  known-bronchiectasis: 15
findings:
  abdominal-pain: 0.2
  anemia: 0.24
  bloating: 0.17
  bronchial-dilation: 0.35
  chronic-cough: 0.45
  chronic-diarrhea: 0.32
  chronic-sinusitis: 0.62
  clubbing: 0.08
  course-days: 0.08
  course-hours: 0.01
  course-months: 0.81
  course-weeks: 0.1
  crackles: 0.25
  dyspnea: 0.28
  fatigue: 0.5
  fever: 0.32
  generalized-weakness: 0.23
  giardia: 0.1
  ground-glass-opacities: 0.14
  haemophilus-or-moraxella: 0.22
  hepatomegaly: 0.12
  high-alkaline-phosphatase: 0.17
  high-crp: 0.35
  hilar-lymphadenopathy: 0.17
  intraepithelial-lymphocytosis: 0.14
  joint-pain: 0.15
  low-b12: 0.09
  low-cd4-count: 0.2
  low-iga: 0.88
  low-igg: 0.95
  low-igm: 0.7
  low-memory-b-cells: 0.72
  low-total-protein: 0.38
  lymphadenopathy: 0.23
  lymphopenia: 0.2
  malaise: 0.17
  multiple-lung-nodules: 0.14
  nasal-congestion: 0.35
  noncaseating-granulomas: 0.12
  obstructive-spirometry: 0.25
  petechiae: 0.07
  pneumococcus: 0.18
  poor-vaccine-response: 0.9
  positive-coombs: 0.07
  productive-cough: 0.45
  pulmonary-infiltrate: 0.3
  purulent-nasal-discharge: 0.28
  purulent-sputum: 0.28
  reactive-lymphoid-hyperplasia: 0.17
  recurrent-ear-infections: 0.38
  recurrent-infections: 0.92
  recurrent-respiratory-infections: 0.87
  sinus-opacification: 0.4
  splenomegaly: 0.27
  steatorrhea: 0.08
  symptoms-since-childhood: 0.25
  thrombocytopenia: 0.16
  villous-atrophy: 0.09
  vitiligo: 0.04
  weight-loss: 0.22
  wheezing: 0.17
