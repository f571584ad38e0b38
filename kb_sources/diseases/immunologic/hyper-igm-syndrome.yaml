# yaml-language-server: $schema=../../schema/disease.json
name: Hyper-IgM syndrome
synonyms: [HIGM, CD40 ligand deficiency, X-linked hyper-IgM syndrome, immunoglobulin class switch recombination deficiency]
mondo: MONDO:0003947
icd10cm: [D80.5]
expected: 0.0000006
ages: {"<15": 9, 15-44: 0.4, 45-64: 0.03, 65+: 0.01}
usual_ages: {from: 0.3, to: 9}
sexes: {male: 5, female: 1}
urgency: urgent
course: chronic
causes:
  pneumocystis-pneumonia: 0.35
  cryptosporidiosis: 0.12
risks:
  family-immunodeficiency: 60
  family-affected-males: 50
  family-early-death: 10
  consanguinity: 6
findings:
  absent-cd40-ligand: 0.72
  anemia: 0.25
  anorexia: 0.19
  bilateral-infiltrates: 0.35
  bile-duct-beading: 0.08
  bronchial-dilation: 0.14
  chronic-diarrhea: 0.35
  chronic-sinusitis: 0.28
  cough: 0.52
  course-days: 0.15
  course-hours: 0.02
  course-months: 0.61
  course-weeks: 0.22
  cryptococcus: 0.04
  cryptosporidium: 0.14
  cyanosis: 0.14
  dyspnea: 0.35
  enlarged-tonsils: 0.14
  failure-to-thrive: 0.42
  fever: 0.55
  ground-glass-opacities: 0.28
  hepatomegaly: 0.22
  high-ggt: 0.14
  high-igm: 0.62
  high-transaminases: 0.17
  hypoxemia: 0.3
  joint-pain: 0.08
  low-iga: 0.88
  low-igg: 0.95
  low-memory-b-cells: 0.8
  lymphadenopathy: 0.25
  neutropenia: 0.45
  opportunistic-infection: 0.45
  oral-thrush: 0.18
  oral-ulcers: 0.3
  pneumocystis: 0.35
  poor-vaccine-response: 0.85
  recurrent-ear-infections: 0.42
  recurrent-infections: 0.9
  recurrent-respiratory-infections: 0.8
  recurrent-skin-infections: 0.17
  respiratory-distress: 0.25
  splenomegaly: 0.2
  symptoms-since-childhood: 0.5
  tachypnea: 0.35
  thrombocytopenia: 0.08
